#!/usr/bin/env bash
# Lines on the command line: `analyse`, and the `pv` of `best` and `solve`.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# ends GAME OPTION...: the first pv in out is legal from there, and ends the game.
ends() {
    local line
    line=$(jq -rs '.[0] | .lines[0] // . | .pv | join(" ")' out)
    exits 0 parlour moves "$@" --after "$line" --json
    holds '.[0].over'
}

exits 0 parlour analyse othello --after "f5 d6" --depth 6 --json
holds 'length == 1 and (.[0] | .depth == 6 and .nodes > 0 and (.position | endswith(" X")) and (.lines | length) == 3)'
holds '.[0].lines | all(.pv[0] == .move and (.pv | length) == 6 and .exact == false) and map(.score) == (map(.score) | sort | reverse)'
exits 0 parlour analyse othello --after "f5 d6" --lines all --depth 2 --json
holds '.[0].lines | map(.move) | sort == ["c3", "c4", "c5", "c6", "c7"]'

# Without a limit it solves, and a pass is a move of the line.
exits 0 parlour analyse othello4 --lines all --json
holds '.[0].lines | length == 4 and all(.exact and .score == -10)'
ends othello4
exits 0 parlour analyse othello --after "d3 c3 b3 b2 f5 a3 a1 c1" --depth 3 --json
holds '.[0].lines | length == 1 and .[0].move == "pass" and .[0].pv[0] == "pass" and (.[0].pv | length) == 4'
exits 0 parlour analyse othello --after d3c3b3d2e1d6d7e3f4 --json
holds '.[0].lines == []'
exits 0 parlour analyse othello --after d3c3b3d2e1d6d7e3f4
has out "Black wins"

for command in analyse best solve; do
    exits 0 parlour $command othello4 --json
    ends othello4
    for position in W:WKa1,Kc1,Ke1:BKf8 W:WKa1:BKh6; do
        exits 0 parlour $command russian --position $position --json
        ends russian --position $position
    done
done
# Five pieces are beyond the database, but a move that gives up a king is a sure draw.
exits 0 parlour analyse international --position W:WK46,K47,K48,33:BK5 --lines all --depth 6 --json
holds '.[0].lines | (.[0] | .result == "win" and .plies == 3) and (.[] | select(.move == "46-10") | .result == "draw")'
exits 0 parlour best international --depth 6 --json
holds '.[0] | .pv[0] == .move and (.pv | length) >= 6'
exits 0 parlour best othello --depth 4
[[ $(wc -w <out) == 1 ]] || fail "best prints more than its move"
has err "line $(cat out) "
exits 0 parlour best othello --player 2 --json
holds '.[0] | .pv == [.move]'

exits 0 parlour solve othello4 --result --json
holds '.[0] | .result == "loss" and .score == -1 and .exact and .pv == [.move]'
exits 0 parlour solve othello4 --result
has out loss
exits 0 parlour solve russian --position W:WKa1,Kc1,Ke1:BKf8 --result --json
holds '.[0] | .result == "win" and .plies == null'

# The same nodes give the same lines.
exits 0 parlour analyse english --nodes 30000 --json
jq -c .lines out >first
exits 0 parlour analyse english --nodes 30000 --json
jq -c .lines out | cmp - first

printf '%s\n' f5d6 f5f5 f5f6e6 >games.txt
exits 1 parlour analyse othello games.txt --lines 1 --depth 3 --json
holds 'map(.line) == [1, 2, 3] and .[1].error != null and (.[2].position | endswith(" O"))'
has err "games.txt:2:"
exits 0 parlour analyse othello - --depth 3 <<<f5d6
has out "Black to move"
exits 1 parlour analyse othello missing.txt
exits 2 parlour analyse othello games.txt --after f5
exits 2 parlour analyse othello --lines 0
exits 2 parlour analyse othello --lines many
exits 2 parlour analyse batarde
has err "hidden cards"

# It tells of each depth, and Ctrl-C keeps the lines so far.
set -m
parlour analyse othello --time 1000 --threads 1 --json >out 2>progress &
set +m
await progress "depth "
kill -INT $!
wait $! || true
holds '.[0] | .depth > 0 and (.lines | length) == 3'

exits 0 parlour engine othello --protocol nboard --depth 6 <<<$'set game f5d6\nhint 2'
[[ $(awk '/^search/ { print length($2) / 2 "@" $5 }' out | xargs) == "2@2 2@2 4@4 4@4 6@6 6@6" ]] ||
    fail "not two whole lines at each depth"
exits 0 parlour engine international --protocol hub <<<$'level depth=8\ngo analyze'
[[ $(grep -cE '^info depth=[5-8] .* pv="([0-9x-]+ ){2,}[0-9x-]+"$' out) == 5 ]] || fail "not a line at each depth"
has out "ponder=$(grep '^info' out | tail -1 | sed 's/.*pv="//' | cut -d' ' -f2)"

finish
