#!/usr/bin/env bash
# Measures the card game's figures of docs/batarde.md.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/batarde.sh [OPTION...] PART...

Parts:
  10, light  that player against mc:2000
  papers     the report's players against each other
  levels     each of levels 1 to 9 against the one below
  top        level 10 against 9
  calls      how often light and levels 2 and 5 double, and what that gains

Options:
  --seats N   at the table (default 4)
  --games N   whole games, best a multiple of the seats (default 360)
  --seed N    (default 1)
  --doubling  allow méchoune and choune
END
}

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/bin/parlour}
parts=() seats=4 games=360 seed=1 doubling=(--no-doubling)
while (($# > 0)); do
    case $1 in
    --seats) seats=$2 && shift ;;
    --games) games=$2 && shift ;;
    --seed) seed=$2 && shift ;;
    --doubling) doubling=() ;;
    10 | light | papers | levels | top | calls) parts+=("$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#parts[@]} > 0)) || { usage >&2 && exit 2; }

match() {
    "$parlour" match batarde "$1" "$2" --players "$seats" --games "$games" --seed "$seed" "${doubling[@]}"
}

for part in "${parts[@]}"; do
    case $part in
    papers)
        for player in rules mc:50 mc:400 mc:2000 mc-plain:2000 mc-rules:2000; do
            match $player mc:400
        done
        ;;
    levels)
        match 1 random
        for level in {2..9}; do
            match "$level" $((level - 1))
        done
        ;;
    top) match 10 9 ;;
    calls)
        for player in light 2 5; do
            "$root/build/bin/card_calls" $player $player "$seats" "$games" "$seed"
        done
        ;;
    *) match "$part" mc:2000 ;;
    esac
done
