#!/usr/bin/env bash
# How the levels open, and whether level 10 gains or loses by its books.
# Usage: bench/books.sh openings [GAME] | match [GAME [GAMES [SECONDS]]]
set -euo pipefail
parlour=${PARLOUR:-$(dirname "$0")/../build/bin/parlour}
game=${2:-othello}

# Each level's replies to f5, or its first moves, in percent.
openings() {
    local level seed after=()
    [[ $game != othello ]] || after=(--after f5)
    for level in {1..9}; do
        printf '%s: ' "$level"
        for seed in {1..100}; do
            "$parlour" best "$game" "${after[@]}" --player "$level" --seed "$seed" --json
        done | jq -rs 'group_by(.move) | sort_by(-length) | map("\(.[0].move) \(length)") | join(", ")'
    done
}

# Random moves vary the games. They would shut a match's own books, so both sides are engines.
match() {
    local protocol=hub time=${2:-0.02}
    [[ $game != othello ]] || protocol=nboard
    local engine="$protocol:$parlour engine $game --threads 1 --time $time"
    "$parlour" match "$game" "$engine" "$engine --book off" --games "${1:-100}" --random-moves 2-4 --seed 1
}

case ${1-} in
openings) openings ;;
match) match "${@:3}" ;;
*) sed -n 3p "$0" >&2 && exit 2 ;;
esac
