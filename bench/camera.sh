#!/usr/bin/env bash
# Measures the figures of docs/camera.md.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/camera.sh [OPTION...] [PART...]

Parts (default: all but the last):
  real      laser videos, projected patterns and photos of boards
  left-out  each laser video, with a model of a dot fitted to the others
  rendered  pointer and laser games, patterns, photos and followed games
  app       whole games in parlour-app, by rendered pointer and laser
  fit       makes src/camera/pointer/dot_weights.c again, from all the videos

Options:
  --footage FOLDER  the real footage, with laser_truth.tsv (default ../shared/camera)
  --labels FILE     the photos' positions (default bench/camera_photos.tsv)
  --seed N          of the first rendered scene (default 20000; lower ones are for tuning)

Run ./test first, which builds camera_trials, laser_trials and the modules.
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
    real | left-out | rendered | app | fit) parts+=("$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#parts[@]} > 0)) || parts=(real left-out rendered app)
rounds=1
# shellcheck source=bench/common.sh
source "$root/bench/common.sh"

# One video is 1280 by 720, but its dots are listed as if at 640 by 480.
list_dots() {
    [[ -d $footage ]] || die "There is no $footage."
    tail -n +2 "$footage/laser_truth.tsv" | awk -v OFS='\t' '
        /highres/ { $3 *= 2; $4 *= 1.5 } { print $1, $3, $4, $5 }' >listed
}

laser_trials() {
    list_dots
    "$(dirname "$parlour")/laser_trials" "$1" listed "$footage"/laser_*.mp4
}

# The list gives each pulse's first place alone, and a pulse may drift; so a dot
# is false if it is over 16 pixels from all of them.
lasers() {
    local video name
    list_dots
    for video in "$footage"/laser_*.mp4; do
        name=$(basename "$video")
        "$parlour" track "$video" --laser --json >dots 2>summary || die "$(<summary)"
        jq -nr --arg name "$name" --slurpfile dots dots \
            --rawfile truth listed --rawfile summary summary '
            def gap($a; $b): pow($a.x - $b.x; 2) + pow($a.y - $b.y; 2) | sqrt;
            [$truth | split("\n")[] | split("\t") | select(.[0] == $name) |
                {x: (.[1] | tonumber), y: (.[2] | tonumber), required: (.[3] == "required")}] as $listed |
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
            "$("$parlour" look "$game" "$footage/$file" --json | jq -r '
                reduce .stacked[] as $i (.rows | join("") | split(""); .[$i] |= ascii_downcase) | join("")')"
    done | awk -F '\t' '{
        cells = length($4); size = sqrt(cells); first = match($4, /[^.]/) - 1; wrong = 0
        for (i = 0; i < cells; i++) {
            if ($2 !~ /othello/ && (int(i / size) + i + int(first / size) + first) % 2) continue
            kind = substr($4, i + 1, 1) == "." ? "empty" : "occupied"
            there = substr($4, i + 1, 1); read = substr($5, i + 1, 1)
            same = toupper(there) == toupper(read)
            kings[$3] += there ~ /[wb]/
            if (read ~ /[wb]/) seen[$3, there ~ /[wb]/]++
            all[$3, kind]++; right[$3, kind] += same; wrong += !same
        }
        boards[$3]++; whole[$3] += !wrong
        if (wrong) print "  " $1 ": " wrong " wrong"
    } END {
        for (set in boards)
            printf "  %s: %d of %d boards whole; right: %d of %d occupied squares, %d of %d empty; " \
                "%d of %d kings seen, and %d false\n",
                set, whole[set], boards[set], right[set, "occupied"], all[set, "occupied"],
                right[set, "empty"], all[set, "empty"], seen[set, 1], kings[set], seen[set, 0]
    }'
}

trial() {
    echo "  $1: $("$(dirname "$parlour")/camera_trials" "$1" "$2" "$seed" 2>&1)"
}

for part in "${parts[@]}"; do
    if [[ $part == real ]]; then
        echo "Real laser videos:" && lasers
        echo "Real projected patterns:" && patterns
        echo "Real photos:" && photos
    elif [[ $part == left-out ]]; then
        echo "Each laser video, left out of the fitting:" && laser_trials left-out
    elif [[ $part == fit ]]; then
        laser_trials fit >weights.c
        clang-format --style="file:$root/.clang-format" weights.c >"$root/src/camera/pointer/dot_weights.c"
    elif [[ $part == app ]]; then
        echo "In the app, from seed $seed:"
        SEED=$seed PATH=$(dirname "$parlour"):$PATH node --test-reporter=tap "$root/bench/camera_app.js" |
            sed -nE 's/^# (.* selections)$/  \1/p; s/^not ok [0-9]+ - /  FAILED: /p'
    else
        echo "Rendered, from seed $seed:"
        trial colour 1000
        trial laser 150
        trial patterns 100
        trial photos 70
        trial follow 500
    fi
done
