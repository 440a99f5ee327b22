# shellcheck shell=bash
# Sourced by packaging/pi and tests/platforms/pi.sh: sets up build/pi, the cross
# build for a Raspberry Pi.
# shellcheck source=scripts/prepare.sh
source "$(dirname "${BASH_SOURCE[0]}")/prepare.sh"

arm64=$root/build/arm64
arm64_packages=(
    libc6-dev libcap-dev libcmocka-dev libexif-dev libgles-dev libpng-dev libpq-dev libqrencode-dev
    libsdl2-dev libsodium-dev libsqlite3-dev libjpeg-dev libuv1-dev libwebsockets-dev
    libwebsockets-evlib-uv libicu-dev libutf8proc-dev libavdevice-dev libswscale-dev libpango1.0-dev
    liblemon-dev libcjson-dev libespeak-ng-dev libsphinxbase-dev libsndfile1-dev
    libspeexdsp-dev libstdc++-12-dev
)

# With a state of its own and without the system's hooks, apt needs no root and changes nothing else.
download_arm64_packages() {
    mkdir -p "$arm64"/apt/{lists,archives}/partial
    : >"$arm64/apt/status"
    cat >"$arm64/apt/settings" <<END
#clear APT::Architectures;
#clear APT::Update;
APT::Architecture "arm64";
APT::Architectures { "arm64"; };
APT::Sandbox::User "$(id -un)";
Dir::State "$arm64/apt";
Dir::State::status "$arm64/apt/status";
Dir::Cache "$arm64/apt";
END
    local apt=(apt-get --quiet --config-file "$arm64/apt/settings")
    "${apt[@]}" update || echo "Trying the package lists that did come."
    "${apt[@]}" install --yes --download-only --no-install-recommends "${arm64_packages[@]}"
}

# Also gathers which package has which library, for dpkg-shlibdeps.
unpack_arm64_packages() {
    local package link
    for package in "$arm64"/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$arm64/root"
        dpkg-deb --info "$package" shlibs 2>/dev/null || true
    done >"$arm64/shlibs"
    find "$arm64/root" -lname '/*' | while read -r link; do
        ln -sfnr "$arm64/root$(readlink "$link")" "$link"
    done
}

# configure_for_pi CMAKE_OPTION...
configure_for_pi() {
    need_compiler
    need_app_assets
    need_program pkg-config pkg-config
    need_program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
    need_program aarch64-linux-gnu-g++ g++-aarch64-linux-gnu
    need_program qemu-aarch64 qemu-user
    install_missing
    if ! grep -qsxF "${arm64_packages[*]}" "$arm64/unpacked"; then
        rm -rf "$arm64"
        download_arm64_packages </dev/null >&2
        unpack_arm64_packages
        rm -rf "$arm64/apt"
        echo "${arm64_packages[*]}" >"$arm64/unpacked"
    fi
    configure "$root/build/pi" "$@" \
        -DCMAKE_TOOLCHAIN_FILE:FILEPATH="$root/cmake/RaspberryPi.cmake"
}
