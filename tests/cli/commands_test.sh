#!/usr/bin/env bash
# The commands that answer one question.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour --help
for command in app play moves best solve perft replay convert match engine train bench; do
    exits 0 parlour "$command" --help
    has out "  parlour $command"
done
exits 2 parlour dance
exits 2 parlour moves
exits 2 parlour moves chess
has err "othello6"
exits 2 parlour moves othello --depth 3
exits 2 parlour best othello --time soon
exits 2 parlour best othello --player human
exits 2 parlour perft othello -1
exits 2 parlour moves othello --players 3

exits 0 parlour moves othello
[[ $(<out) == $'d3\nc4\nf5\ne6' ]] || fail "the wrong moves"
exits 0 parlour moves othello --after "d3 c3 b3 b2 f5 a3 a1 c1" --json
holds '.[0] | .moves == ["pass"] and (.over | not)'
exits 0 parlour moves othello --after "d3c3b3d2e1d6d7e3f4" --json
holds '.[0] | .moves == [] and .over'
exits 0 parlour moves reversi --after=d4 --json
holds '.[0].moves == ["e4", "d5", "e5"]'
exits 1 parlour moves othello --after "f5 f5"
has err "move 2: f5 is not legal for White"
exits 1 parlour moves othello --position "-----OX--XO----- X"
has err "4x4"

exits 0 parlour perft othello 8 --json
holds '.[0] | .count == 390216 and .seconds >= 0'
exits 0 parlour perft othello4 14 --threads 3
has out 59980
exits 1 parlour perft othello 1 --kernel abacus

exits 0 parlour best othello --after f5 --depth 5 --json
holds '.[0] | .depth == 5 and .nodes > 0 and (.move | IN("d6", "f6", "f4"))'
exits 0 parlour best othello10 --player surface
has out e4
exits 0 parlour best othello --after "d3 c3 b3 b2 f5 a3 a1 c1" --depth 2
has out pass
exits 1 parlour best othello --after "d3c3b3d2e1d6d7e3f4"
echo nonsense >bad.weights
exits 1 parlour best othello --weights bad.weights
has err bad.weights

exits 0 parlour solve othello4 --json
holds '.[0].score == -10'
printf -- '-----OX--XO----- X; a2:+16;\r\n%% note\r\nXO X\r\nXXXXXXXXXXXXXXX- O\r\n' >list.obf
exits 1 parlour solve othello4 list.obf --json
holds 'map(.score) == [-10, null, -16] and .[1].line == 3 and .[2].move == null'
has err list.obf:3

# A change that is meant only to be faster leaves these alone.
exits 0 parlour bench --json
holds '.[0].games | [.othello, .othello6, .othello10] == [5293490, 1558954, 21820]'
holds '.[0].games | [.brazilian, .international, .russian, .english] == [449349, 201110, 367053, 189454]'
nodes=$(jq .nodes out)
for kernel in $(jq -r '.kernels[1:][]' out); do
    exits 0 parlour bench --kernel "$kernel" --json
    holds ".[0].nodes == $nodes"
done

# Near a wipe-out, stable discs keep a search small.
exits 0 parlour solve othello --threads 1 --json \
    --after "f5 d6 c3 d3 c4 b3 c6 f6 e6 f4 g5 b7 b6 f7 c5 c7 a8 h6 d8 g6 d7 a6 h5 g4 h7 b8 c8 e7"
holds '.[0] | .score == 64 and .depth == 32 and .nodes < 1000000'

printf 'f5d6\nf5a1\nd3c3b3d2e1d6d7e3f4\n' >games.pgn
exits 1 parlour replay games.pgn --json
holds 'map(.result) == ["unfinished", null, "black"] and .[1].line == 2'
exits 0 parlour replay - --game othello6 <<<"c2 b2"
has out "Othello 6x6"
exits 1 parlour replay missing
exits 1 parlour convert games.pgn games.ggf
exits 0 parlour replay games.ggf --json
holds 'length == 2'
exits 1 parlour convert games.pgn games.pgn
has games.pgn f5a1
exits 2 parlour convert games.ggf games.wtb
printf '[Black "\033[2J"]\n1. f5' >escape.pgn
exits 0 parlour replay escape.pgn
lacks out $'\033'

exits 0 parlour replay - --json <<<$'f5 d6 c3 d3 c4 b3\nf5 f6 e6 f4 e3\nd3 c5 f6 f5 e6\nf5'
holds 'map(.opening) == ["Aubrey", "Cow", "Tiger", null]'
exits 0 parlour match othello 1 1 --games 4 --openings balanced --json
holds '.[0].moves[:7] == .[1].moves[:7] and .[0].moves[:7] != .[2].moves[:7]'

# Games that are played side by side are the same games, in the same order.
for call in "othello 3 random" "othello 10 5 --nodes 3000 --random-moves 4" "russian 10 4 --nodes 3000" \
    "batarde 2 random"; do
    read -ra words <<<"$call"
    for jobs in 1 3; do
        exits 0 parlour match "${words[@]}" --games 8 --seed 4 --jobs $jobs --json
        holds 'length == 9'
        jq -c 'del(.cpu)' out >"games$jobs"
    done
    cmp games1 games3 || fail "--jobs changes the games of $call"
done
exits 0 parlour match othello 6 random --sprt --elo 0,100 --seed 1 --jobs all --json
holds '.[-1] | .sprt.verdict == "H1" and .games < 40'
exits 2 parlour match othello 1 1 --jobs 2 --threads 2

for game in othello international; do
    exits 0 parlour best $game --nodes 50000 --json
    holds '.[0].nodes | . >= 50000 and . < 60000'
done
exits 0 parlour solve othello4 --threads all --json
holds '.[0].score == -10'
exits 2 parlour solve othello4 --threads most

finish
