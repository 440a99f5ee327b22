#!/usr/bin/env bash
# A match against Debian's GRhino.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

if ! command -v gtp-rhino >/dev/null; then
    [[ -z ${CI-} ]] || fail "gtp-rhino is not installed"
    echo "gtp-rhino is not installed."
    exit 77
fi
exits 0 parlour match othello 7 "gtp:gtp-rhino --level=1" --games 10 --random-moves 4 \
    --seed 1 --json
holds 'last | .games == 10 and .forfeits == [0, 0] and .cpu[1] > 0'
holds '.[0:10] | all(.result != "unfinished")'

finish
