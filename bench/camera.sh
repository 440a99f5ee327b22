#!/usr/bin/env bash
# Measures the figures of docs/camera.md.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/camera.sh [OPTION...] [PART...]

Parts (default: all):
  real      laser videos, projected patterns and photos of boards
  rendered  pointer and laser games, patterns, photos and followed games
  app       whole games in parlour-app, by rendered pointer and laser

Options:
  --footage FOLDER  the real footage, with laser_truth.tsv (default ../shared/camera)
  --labels FILE     the photos' positions (default bench/camera_photos.tsv)
  --seed N          of the first rendered scene (default 20000; lower ones are for tuning)

Run ./test first, which builds camera_trials and the modules.
END
}

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/bin/parlour}
parts=() footage=$root/../shared/camera labels=$root/bench/camera_photos.tsv seed=20000
while (($# > 0)); do
    case $1 in
    --footage) footage=$(realpath "$2") && shift ;;
    --labels) labels=$(realpath "$2") && shift ;;
    --seed) seed=$2 && shift ;;
    real | rendered | app) parts+=("$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#parts[@]} > 0)) || parts=(real rendered app)
rounds=1
# shellcheck source=bench/common.sh
source "$root/bench/common.sh"

# The list gives each pulse's first place alone, and a pulse may drift; so a dot
# is false if it is over 16 pixels from all of them.
lasers() {
    local video name scale
    for video in "$footage"/laser_*.mp4; do
        name=$(basename "$video")
        # This one is 1280 by 720, but its dots are listed as if at 640 by 480.
        [[ $name == *highres* ]] && scale='[2, 1.5]' || scale='[1, 1]'
        "$parlour" track "$video" --laser --json >dots 2>summary || die "$(<summary)"
        jq -nr --arg name "$name" --argjson scale "$scale" --slurpfile dots dots \
            --rawfile truth "$footage/laser_truth.tsv" --rawfile summary summary '
            def gap($a; $b): pow($a.x - $b.x; 2) + pow($a.y - $b.y; 2) | sqrt;
            [$truth | split("\n")[] | split("\t") | select(.[0] == $name) |
                {x: (.[2] | tonumber * $scale[0]), y: (.[3] | tonumber * $scale[1]),
                 required: (.[4] == "required")}] as $listed |
            ($listed | map(select(.required))) as $required |
            ($required | map(select(. as $dot | any($dots[]; gap(.; $dot) <= 5)))) as $found |
            ($dots | map(select(. as $dot | all($listed[]; gap(.; $dot) > 16)))) as $false |
            ($summary | capture("of (?<frames>[0-9]+) frames; (?<ms>[0-9.]+)")) as $run |
            "  \($name): \($found | length) of \($required | length) required dots; " +
            "a false dot in \($false | length) of \($run.frames) frames; \($run.ms) ms a frame"'
    done
}

patterns() {
    local picture
    for picture in "$footage"/projected_*; do
        echo "  $(basename "$picture"): $("$parlour" calibrate "$picture" 2>&1 | sed 's/^parlour: [^:]*: //')"
    done
}

# Only the squares that are played on count, and a board not found is all wrong.
photos() {
    local file game set rows
    grep -v '^#' "$labels" | while IFS=$'\t' read -r file game set rows; do
        printf '%s\t%s\t%s\t%s\t%s\n' "$file" "$game" "$set" "${rows//\//}" \
            "$("$parlour" look "$game" "$footage/$file" --json | jq -r '.rows | join("")')"
    done | awk -F '\t' '{
        cells = length($4); size = sqrt(cells); first = match($4, /[WB]/) - 1; wrong = 0
        for (i = 0; i < cells; i++) {
            if ($2 !~ /othello/ && (int(i / size) + i + int(first / size) + first) % 2) continue
            kind = substr($4, i + 1, 1) == "." ? "empty" : "occupied"
            same = substr($4, i + 1, 1) == substr($5, i + 1, 1)
            all[$3, kind]++; right[$3, kind] += same; wrong += !same
        }
        boards[$3]++; whole[$3] += !wrong
        if (wrong) print "  " $1 ": " wrong " wrong"
    } END {
        for (set in boards)
            printf "  %s: %d of %d boards whole; right: %d of %d occupied squares, %d of %d empty\n",
                set, whole[set], boards[set], right[set, "occupied"], all[set, "occupied"],
                right[set, "empty"], all[set, "empty"]
    }'
}

trial() {
    echo "  $1: $("$(dirname "$parlour")/camera_trials" "$1" "$2" "$seed" 2>&1)"
}

for part in "${parts[@]}"; do
    if [[ $part == real ]]; then
        [[ -d $footage ]] || die "There is no $footage."
        echo "Real laser videos:" && lasers
        echo "Real projected patterns:" && patterns
        echo "Real photos:" && photos
    elif [[ $part == app ]]; then
        echo "In the app, from seed $seed:"
        SEED=$seed PATH=$(dirname "$parlour"):$PATH node --test-reporter=tap "$root/bench/camera_app.js" |
            sed -nE 's/^# (.* selections)$/  \1/p; s/^not ok [0-9]+ - /  FAILED: /p'
    else
        echo "Rendered, from seed $seed:"
        trial colour 1000
        trial laser 1000
        trial patterns 100
        trial photos 200
        trial follow 500
    fi
done
