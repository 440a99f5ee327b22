#!/usr/bin/env bash
# Measures `parlour review`, with its default settings; see docs/review.md. Run
# ./test first; this also needs jq.
# Usage: bench/review.sh [speed] [reasons] [othello] [draughts]
# SEED chooses the games, and GAMES those whose reasons are counted.
# TRIALS names a folder that keeps the planted moves, as
# finding them takes most of the time.
set -euo pipefail
bin=$(cd "$(dirname "$0")/../build/bin" && pwd)
parlour=$bin/parlour
rounds=5
seed=${SEED:-1}
trials=${TRIALS:+$(realpath -m "$TRIALS")}
# shellcheck source=bench/common.sh
source "$(dirname "$0")/common.sh"
trials=${trials:-$scratch}
mkdir -p "$trials"

speed() {
    local seats round
    for seats in 8,8 3,3 random,random; do
        for ((round = 0; round < rounds; round++)); do
            rm -f game.parlour
            "$parlour" play othello --seats "$seats" --seed $((seed * 100 + round)) \
                --save game.parlour >/dev/null </dev/null
            cpu "$seats" "$parlour" review game.parlour --threads 1 --json
            jq -se 'map(select(.move != "pass"))[40:] | all(.exact)' "$seats.out" >/dev/null ||
                die "the last 20 moves are not exact"
        done
        echo "Othello between $seats: median $(median <"$seats.cpu") s of CPU," \
            "most $(sort -g "$seats.cpu" | tail -1) s"
    done
}

# explained GAME GAMES-FOR-EACH-PAIR; TRIALS keeps each mistake, with its reason and lines.
explained() {
    local pair file=$trials/$1-$seed.reasons
    for pair in 2,3 3,4 4,5 5,2; do
        "$parlour" match "$1" "${pair%,*}" "${pair#*,}" --games "$2" --seed "$seed${pair/,/}" \
            --save "$1$pair.parlour" >/dev/null
    done
    "$parlour" review "$1"?,?.parlour --json | jq -r '[.ply, .move, .loss] +
        if .grade == "mistake" or .grade == "blunder" then [.best_line, .played_line] | map(join(" "))
        else ["", ""] end | join("|")' | "$bin/review_reasons" "$1" >"$file"
    awk -F '|' -v game="$1" '{ given += $1 != ""; control += $2 != "" } END {
        printf "%s: a reason for %d of %d mistakes and blunders (%.0f%%); with the lines swapped %.0f%%\n",
            game, given, NR, 100 * given / NR, 100 * control / NR }' "$file"
}

reasons() {
    for game in ${GAMES:-othello international brazilian russian english}; do
        explained "$game" "$([[ $game == othello ]] && echo 4 || echo 2)"
    done
}

# trial TITLE GAME COUNT FEWEST-MOVES MOST-MOVES DEPTH NODES LEAST-LOSS MOST-LOSS
trial() {
    local file=$trials/$2-$4-$seed.parlour
    if [[ ! -f $file ]]; then
        "$bin/review_plants" "$2" "$3" "$((seed * 100 + $4))" "${@:4}" >planted
        mv planted "$file"
    fi
    "$parlour" replay "$file" --json >truths
    "$parlour" review "$file" --json | jq -sr --slurpfile truths truths --arg title "$1" '
        def called: map(select(.grade == "mistake" or .grade == "blunder")) | length;
        map(.truth = ($truths[.number - 1].tags.Loss | tonumber)) |
        map(select(.truth > 0)) as $planted | map(select(.truth == 0)) as $best |
        "\($title): found \($planted | called) of \($planted | length), mean error " +
        "\($planted | map(.loss - .truth | fabs) | add / length * 100 | round / 100); " +
        "best moves called mistakes: \($best | called) of \($best | length)"'
}

othello() {
    trial "Othello, moves 9-37, by 5 M nodes" othello 80 8 36 60 5000000 6 10
    trial "Othello, moves 38-40, solved" othello 50 37 39 60 0 6 10
    trial "Othello, moves 41-53, solved" othello 70 40 52 60 0 6 10
}

draughts() {
    local game
    for game in international brazilian russian english; do
        trial "$game, by 4 M nodes" "$game" 50 6 "$([[ $game == international ]] && echo 90 || echo 50)" \
            60 4000000 0.8 1.5
    done
}

(($# > 0)) || set -- speed reasons othello draughts
for part; do
    case $part in
    speed | reasons | othello | draughts) "$part" ;;
    *) die "there is no part '$part'" ;;
    esac
done
