#!/usr/bin/env bash
# Plays the web app in WebKitGTK at the size of a phone, and leaves pictures in
# build/webkit. Run `npm install` first. It is too slow for .ci/run.
set -euo pipefail
# shellcheck source=scripts/prepare.sh
source "$(dirname "$(readlink -f "$0")")/../../scripts/prepare.sh"

need_program WebKitWebDriver webkit2gtk-driver
need_program Xvfb xvfb
install_missing
"$root/web/serve" --build-only
exec node --test "$root/tests/platforms/webkit.test.js"
