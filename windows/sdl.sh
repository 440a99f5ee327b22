# shellcheck shell=bash
# Sourced by packaging/windows: builds SDL2 for Windows from Debian's source,
# once, into the folder $sdl.

windows=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# A change to the recipe starts a new folder.
sdl=${XDG_CACHE_HOME:-$HOME/.cache}/parlour/windows-sdl-$(
    cat "$windows/sdl.sh" "$windows/toolchain.cmake" | sha256sum | head -c 12
)

# compile_sdl SOURCE
compile_sdl() {
    # It asks for a C++ compiler, which only other systems need.
    sed -i 's/^project(SDL2 C CXX)/project(SDL2 C)/' "$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" -G Ninja -Wno-dev --log-level=WARNING \
        --toolchain "$windows/toolchain.cmake" --install-prefix "$sdl" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DSDL_{SHARED,TEST,RENDER,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,VULKAN,OPENGLES}=OFF
    cmake --build "$1/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target install
    cp "$1/debian/copyright" "$sdl/copyright"
}

# build_sdl SCRATCH_FOLDER
build_sdl() {
    [[ ! -f $sdl/copyright ]] || return 0
    echo "Building SDL2 for Windows. This takes a few minutes, once." >&2
    fetch_source libsdl2 "$1" </dev/null >&2
    compile_sdl "$1"/libsdl2-*/ </dev/null >&2
}
