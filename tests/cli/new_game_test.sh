#!/usr/bin/env bash
# A game with only the parts that docs/new-game.md demands works in every command, or is refused by name.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour-noughts perft noughts 9 --threads 2
has out 255168 # the number of games of noughts and crosses
exits 0 parlour-noughts best noughts --position XX-OO---- --json
holds '.[0].move == "c1"'
exits 0 parlour-noughts solve noughts --after "b2 b1" --json
holds '.[0].score == 1'
exits 0 parlour-noughts match noughts 10 10 --games 2 --random-moves 1 --json
holds '.[-1].draws == 2'

exits 0 parlour-noughts play noughts --seats human,human --save won.parlour <<<$'a1\na1\na2\nhint\nb1\nb2\nc1'
has out "Crosses"
exits 0 parlour-noughts replay won.parlour --json
holds '.[0] | .position == "XXXOO----" and .result == "crosses"'
exits 0 parlour-noughts play noughts --plain --after b2 <<<$'help\nmoves\nscore\nc3\nquit'
has out "Noughts plays"

exits 1 parlour-noughts review won.parlour
has err "Noughts and crosses cannot be reviewed"
exits 1 parlour-noughts games won.parlour --after b2
exits 1 parlour-noughts convert won.parlour won.pgn
for command in "puzzles noughts" "train noughts" "endgames noughts" "engine noughts" \
    "look noughts a.png" "book noughts --output a.book"; do
    # shellcheck disable=SC2086 # it is a list of words
    parlour-noughts $command >out 2>err </dev/null && fail "'$command' did not refuse"
    grep -qi '^parlour: ' err || fail "'$command' gave no reason"
done

finish
