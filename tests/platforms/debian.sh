#!/usr/bin/env bash
# Proves the README's two commands, and the package, each in a new minimal Debian 12. Run it as root.
# Usage: tests/platforms/debian.sh readme | package FILE.deb
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
[[ ${1-} == readme || (${1-} == package && -f ${2-}) ]] || {
    echo "Usage: $0 readme | package FILE.deb" >&2
    exit 2
}
if ((EUID != 0)) || ! command -v debootstrap >/dev/null; then
    echo "This needs root and debootstrap." >&2
    exit 1
fi

system=$(mktemp -d "${TMPDIR:-/var/tmp}/parlour-debian.XXXXXX")
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"
debootstrap --variant=minbase bookworm "$system" >/dev/null
cp /etc/hosts "$system/etc"
printf '#!/bin/sh\nexit 101\n' >"$system/usr/sbin/policy-rc.d" # no package starts a service
chmod +x "$system/usr/sbin/policy-rc.d"

# inside: runs standard input there. Its mounts and processes end with it.
inside() {
    cat >"$system/steps"
    # shellcheck disable=SC2016 # the inner shell expands it
    unshare --mount --pid --fork bash -c 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" &&
        exec env -i HOME=/root PATH=/usr/sbin:/usr/bin chroot "$0" bash -euxo pipefail /steps' "$system" </dev/null
}

if [[ $1 == readme ]]; then
    git clone --quiet "file://$project" "$system/root/parlour"
    inside <<'END'
cd /root/parlour
./run match othello 3 random --games 2
apt-get install -y --no-install-recommends xvfb xauth >/dev/null
PARLOUR_PROBE=/root/probe SDL_AUDIODRIVER=dummy xvfb-run ./run &
until grep -qs '"screen": "home"' /root/probe; do kill -0 $! && sleep 2 || exit; done
./test
END
else
    cp "$2" "$system/parlour.deb"
    inside <<'END'
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y --no-install-recommends /parlour.deb >/dev/null
useradd --create-home player
for game in othello draughts; do
    runuser -u player -- parlour match $game 3 random --games 2
done
apt-get install -y --no-install-recommends curl xvfb xauth libgl1-mesa-dri gcc libc6-dev pkg-config man-db >/dev/null
runuser -u player -- bash <<'PLAYER'
set -euxo pipefail
cd
man parlour-play | grep -- --seats
cc /usr/share/doc/parlour/example.c $(pkg-config --cflags --libs parlour) -o example
./example international
parlour serve --port 8123 &
curl --silent --fail --retry 30 --retry-connrefused --retry-delay 1 http://127.0.0.1:8123/ | grep '<title>'
kill $!
PARLOUR_PROBE=probe SDL_AUDIODRIVER=dummy xvfb-run parlour app batarde &
for _ in {1..60}; do grep -qs '"screen": "game"' probe && exit || sleep 1; done
exit 1
PLAYER
apt-get purge -y parlour >/dev/null
[[ ! -e /usr/lib/parlour ]]
END
fi
echo "It works in a new Debian 12."
