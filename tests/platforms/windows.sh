#!/usr/bin/env bash
# Builds the Windows package, lints its own files, and plays with it under Wine beside
# the Linux programs. It is too slow for .ci/run. See docs/windows.md.
# Usage: tests/platforms/windows.sh [lint | terminal | app | online]...
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/prepare.sh
source "$here/../../scripts/prepare.sh"

parts=("$@")
(($# > 0)) || parts=(lint terminal app online)
for part in "${parts[@]}"; do
    if [[ ! -f $here/windows/${part}_test.sh ]]; then
        echo "Usage: tests/platforms/windows.sh [lint | terminal | app | online]..." >&2
        exit 2
    fi
done

need_compiler
need_server
need_program wine wine
need_program Xvfb xvfb
for program in clang-tidy jq openssl unzip xdotool; do
    need_program $program $program
done
[[ -f /usr/share/i18n/locales/fr_FR ]] || missing+=(locales)
need_library libGLX_mesa.so.0 libglx-mesa0
need_library libGL.so.1 libgl1
install_missing
configure "$root/build" -DPARLOUR_SERVER:BOOL=ON
build "$root/build" parlour parlour-server
package=$("$root/packaging/windows" -DPARLOUR_WERROR:BOOL=ON)

# The user's name and the package's folder have letters of no one old code page.
work=$(mktemp -d)
export WINEPREFIX=$work/wine USER=Zoé-Жук LANG=C.UTF-8
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
unzip -q "$package" -d "$work/Jeux d'été Łódź"
mkdir "$work/bin"
for program in parlour parlour-app reversi; do
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$work"/Jeux*/parlour-*/$program.exe \
        >"$work/bin/$program"
done
chmod +x "$work"/bin/*
ln -s "$root/build/bin/parlour" "$work/bin/linux-parlour"
env -u DISPLAY wineboot --init 2>/dev/null

export PATH=$work/bin:$PATH
export PACKAGE_FOLDER USER_FOLDER=$WINEPREFIX/drive_c/users/$USER
PACKAGE_FOLDER=$(echo "$work"/Jeux*/parlour-*)
for part in "${parts[@]}"; do
    echo "== $part"
    # Wine keeps to the display that it started with.
    wineserver --wait
    "$here/windows/${part}_test.sh"
done
