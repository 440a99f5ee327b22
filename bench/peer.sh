#!/usr/bin/env bash
# Plays level 10 against another engine, in batches that outlast a kill.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/peer.sh GAME PLAYER FOLDER [OPTION...]

PLAYER is like hub:COMMAND. Each batch's games are kept in FOLDER, and the same
command goes on after the last whole batch. The engine's own time may be changed
between runs, until the two sides' CPU times agree.

Options:
  --games N        in all (default 400)
  --batch N        games; an even number (default 20)
  --time SECONDS   a move (default 0.1)
  --openings FILE  (default balanced)
  --parlour PATH   another build
END
}

(($# >= 3)) || { usage >&2 && exit 2; }
game=$1 player=$2 folder=$3
shift 3
parlour=$(dirname "$0")/../build/bin/parlour games=400 batch=20 time=0.1 openings=balanced
while (($# > 0)); do
    case $1 in
    --games) games=$2 ;;
    --batch) batch=$2 ;;
    --time) time=$2 ;;
    --openings) openings=$2 ;;
    --parlour) parlour=$2 ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift 2
done

# NBoard limits only the depth, so that is put out of reach.
limits=(--time "$time")
[[ $player != nboard:* ]] || limits+=(--depth 60)

mkdir -p "$folder"
kept=()
for ((seed = 1; (seed - 1) * batch < games; seed++)); do
    kept+=("$folder/$game-$time-$batch-$seed.json")
    [[ ! -e ${kept[-1]} ]] || continue
    # An empty folder of endings leaves Parlour with those that are built in.
    "$parlour" match "$game" 10 "$player" --games "$batch" --seed "$seed" "${limits[@]}" \
        --openings "$openings" --endgames "$folder" --patience 60 --json >"$folder/unfinished"
    (($(tail -1 "$folder/unfinished" | jq .games) == batch)) || exit 1
    mv "$folder/unfinished" "${kept[-1]}"
done

# The interval is Wilson's, as in `parlour match`.
tail -qn1 "${kept[@]}" | jq -rs 'def sum(f): map(f) | add; def percent: . * 1000 | round / 10;
    sum(.games) as $n | ((sum(.wins) + sum(.draws) / 2) / $n) as $p | 1.959964 as $z |
    (($n * $p + $z * $z / 2) / ($n + $z * $z)) as $centre |
    ($z * ($n * $p * (1 - $p) + $z * $z / 4 | sqrt) / ($n + $z * $z)) as $reach |
    "\($n) games, +\(sum(.wins)) =\(sum(.draws)) -\(sum(.losses)): score \($p | percent)% " +
    "(\($centre - $reach | percent) to \($centre + $reach | percent)), " +
    "CPU \(sum(.cpu[0]) | round) s and \(sum(.cpu[1]) | round) s, " +
    "forfeits \(sum(.forfeits[0])) and \(sum(.forfeits[1]))"'
