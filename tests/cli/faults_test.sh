#!/usr/bin/env bash
# Each write fails in turn, or is the moment of a kill. What was saved stays whole, and a failure is told.
samples=$(cd "$(dirname "$0")/../samples" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"
strace -o /dev/null true || exit 77 # this system allows no tracing

# each_fault RESET MEASURE OLD NEW COMMAND...: MEASURE prints a number, which goes from OLD to NEW.
each_fault() {
    local reset=$1 measure=$2 old=$3 new=$4 call fault nth now short=0
    for call in write fsync rename; do
        for fault in error=ENOSPC signal=KILL; do
            for ((nth = 1; ; nth++)); do
                $reset
                (strace -o trace -e trace="/^$call" -e inject="/^$call:$fault:when=$nth" \
                    "${@:5}" <input >out 2>err || true) 2>/dev/null
                now=$($measure) || fail "$fault at $call $nth spoils what '${*:5}' saved"
                ((now >= old && now <= new)) || fail "$fault at $call $nth leaves $now"
                checks=$((checks + 1))
                grep -qE 'INJECTED|killed by SIGKILL' trace || break
                ((now < new)) || continue
                short=$((short + 1))
                [[ $fault == *KILL ]] || grep -qE 'No space left|cannot write' out err ||
                    fail "$fault at $call $nth is not told"
            done
            ((now == new)) || fail "with no fault it leaves $now"
        done
    done
    ((short > 0)) || fail "no fault had any effect"
}

old_game() {
    printf 'parlour-game 1\ngame othello\ntag Seats human,human\nplay f5\nend\n' >game.parlour
}
moves_saved() {
    parlour replay game.parlour --json | jq -e '.moves | length'
}
printf 'd6\nc3\nquit\n' >input
each_fault old_game moves_saved 1 3 parlour play game.parlour
echo "f5 d6 c3 d3" >longer.txt
each_fault old_game moves_saved 1 4 parlour convert longer.txt game.parlour

parlour profile --import "$samples/1.profile" &>/dev/null
mv data old-data
old_profile() {
    rm -rf data
    cp -r old-data data
}
games_counted() {
    parlour profile --json | jq -e '[.games[].played] | add'
}
echo resign >input
each_fault old_profile games_counted 1 2 parlour play othello4 --seats human,1 --save other.parlour

finish
