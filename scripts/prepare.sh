# shellcheck shell=bash
# Sourced by ./run, ./test and .ci/run: finds what is missing, installs it and
# builds. Says everything on standard error, and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
missing=()
cmake_command=(cmake)

# need_program NAME PACKAGE
need_program() {
    PATH=$PATH:/usr/games command -v "$1" >/dev/null || missing+=("$2")
}

# need_header NAME PACKAGE
need_header() {
    echo "#include <$1>" | "${CC:-cc}" -E - >/dev/null 2>&1 || missing+=("$2")
}

need_compiler() {
    need_program "${CC:-cc}" gcc
    need_header stdio.h libc6-dev
    need_program cmake cmake
    command -v ninja >/dev/null || need_program make ninja-build
    need_header cjson/cJSON.h libcjson-dev
    need_header utf8proc.h libutf8proc-dev
}

# need_font NAME PACKAGE
need_font() {
    [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name "$1.?tf" -print -quit 2>/dev/null) ]] ||
        missing+=("$2")
}

# What the app needs both on the desktop and on the web.
need_app_assets() {
    need_program msgfmt gettext
    need_header stb/stb_truetype.h libstb-dev
    need_header cglm/struct.h libcglm-dev
    need_font Inter-Regular fonts-inter
    need_font Vollkorn-SemiBold fonts-vollkorn
}

# need_package NAME PACKAGE: by pkg-config's name for it.
need_package() {
    pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
}

need_server() {
    need_program msgfmt gettext
    need_program pkg-config pkg-config
    need_header sys/capability.h libcap-dev
    need_package libwebsockets libwebsockets-dev
    need_package libuv libuv1-dev
    need_package libsodium libsodium-dev
    need_package sqlite3 libsqlite3-dev
    need_package libpq libpq-dev
    need_package icu-i18n libicu-dev
    need_program "${CXX:-c++}" g++
    need_package lemon liblemon-dev
    # Debian packs libwebsockets' libuv support apart.
    ! command -v dpkg >/dev/null || dpkg -s libwebsockets-evlib-uv &>/dev/null ||
        missing+=(libwebsockets-evlib-uv)
}

# It starts a server to play nearby.
need_desktop_app() {
    need_app_assets
    need_server
    need_package libqrencode libqrencode-dev
    need_package pangocairo libpango1.0-dev
    need_program sdl2-config libsdl2-dev
    need_header GLES3/gl3.h libgles-dev
}

# need_library FILE PACKAGE: one that a program loads while it runs.
need_library() {
    [[ $(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) == *"$1 "* ]] || missing+=("$2")
}

# The voice's modules. Each adds the option that builds it to $voice_options.
voice_options=()

need_recogniser() {
    voice_options+=(-DPARLOUR_HEARING:BOOL=ON)
    need_program pkg-config pkg-config
    need_package sphinxbase libsphinxbase-dev
    need_package sndfile libsndfile1-dev
    need_package speexdsp libspeexdsp-dev
    local model=share/pocketsphinx/model/en-us/en-us
    [[ -n ${PARLOUR_SPEECH_MODEL-} || -d /usr/$model || -d /usr/local/$model ]] ||
        missing+=(pocketsphinx-en-us)
}

need_speech() {
    voice_options+=(-DPARLOUR_SPEECH:BOOL=ON)
    need_package espeak-ng libespeak-ng-dev
}

need_audio() {
    voice_options+=(-DPARLOUR_AUDIO:BOOL=ON)
    need_program pkg-config pkg-config
    need_package sdl2 libsdl2-dev
}

# A blind player must not have to read which package would make the app speak.
need_app_voice() {
    need_recogniser
    need_speech
    need_audio
}

# need_voice ARGUMENT...: what those arguments of `parlour` listen and speak with.
need_voice() {
    local hears='^play .* --(voice|hands-free|microphone)' speaks='^play .* --speak'
    local words="${1-} . ${*:2}"
    [[ ${1-} != listen && ! $words =~ $hears ]] || need_recogniser
    [[ ! $words =~ $speaks ]] || need_speech
    [[ ! $words =~ $hears|$speaks ]] || need_audio
}

need_photos() {
    need_program pkg-config pkg-config
    need_package libjpeg libjpeg-dev
    need_header png.h libpng-dev
    need_header libexif/exif-data.h libexif-dev
}

need_video() {
    need_photos
    need_header libavdevice/avdevice.h libavdevice-dev
    need_header libswscale/swscale.h libswscale-dev
}

may_use_sudo() {
    local answer
    command -v sudo >/dev/null && { : </dev/tty; } 2>/dev/null &&
        read -rp "Install them with sudo? [Y/n] " answer </dev/tty &&
        [[ $answer =~ ^([Yy]|$) ]]
}

install_missing() {
    ((${#missing[@]} > 0)) || return 0
    echo "Parlour needs these packages (by their Debian names): ${missing[*]}" >&2
    if ! command -v apt-get >/dev/null; then
        echo "Install them with your package manager, and try again." >&2
        exit 1
    fi
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    if ((EUID != 0)); then
        if ! may_use_sudo; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update </dev/null >&2 || echo "Trying the old package lists." >&2
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
    missing=()
}

# configure FOLDER [CMAKE_OPTION...]: does nothing if it was done the same way.
configure() {
    local folder=$1 option generator=() stale=
    shift
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" ||
        [[ ! -f $folder/cmake_install.cmake ]]; then
        rm -f "$folder/CMakeCache.txt" # unfinished, or the project has moved
        command -v ninja >/dev/null && generator=(-G Ninja)
        stale=yes
    fi
    for option in "$@"; do
        grep -qsxF "${option#-D}" "$folder/CMakeCache.txt" || stale=yes
    done
    [[ -z $stale ]] ||
        "${cmake_command[@]}" -S "$root" -B "$folder" "${generator[@]}" "$@" </dev/null >&2
}

# build FOLDER [TARGET...]: silent when there is nothing to do.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" \
        --target "${@:-all}" </dev/null 2>&1 |
        sed -u '/no work to do/d; /Built target/d' >&2
}
