#!/usr/bin/env bash
# Real laser videos, patterns and photos, if their folder ($1) is there.
bench=$(realpath "$(dirname "$0")/../../bench/camera.sh")
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

files=$1/camera
PARLOUR=$(command -v parlour)
export PARLOUR
if [[ ! -d $files || ! -f $PARLOUR-photo.so || ! -f $PARLOUR-video.so ]]; then
    echo "This needs $files, and the photo and video modules."
    exit 77
fi

exits 0 "$bench" real --footage "$files"
[[ $(grep -cE ': ([0-9]+) of \1 required dots; a false dot in 0 of' out) == 6 ]] ||
    fail "a video has a missed or a false dot"
[[ $(grep -c '10 by 7 squares' out) == 3 ]] || fail "a pattern was not fitted"
has out "cut off at the left and top"
has out "tuning: 12 of 12 boards whole"
has out "7 of 7 kings seen, and 0 false"

for still in no_interference_no_shot:0 no_interference_one_shot:1 \
    no_interference_two_shots:2 interference_one_shot:1; do
    exits 0 parlour track "$files/laser_${still%:*}.png" --laser --json
    [[ $(jq -s length out) == "${still#*:}" ]] || fail "the shots of $still were miscounted"
done

finish
