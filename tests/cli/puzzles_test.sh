#!/usr/bin/env bash
# parlour puzzles: mining, listing and proving.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

for game in othello russian; do
    exits 0 parlour puzzles $game mine --seed 3 --games 12 --output mined
    exits 0 parlour puzzles $game mine --seed 3 --games 12
    cmp out mined || fail "one seed gave two sets"
    exits 0 parlour puzzles $game check mined --json
    holds '.[0].proved >= 3'
done

exits 0 parlour puzzles english --json
holds 'length >= 75 and all(.moves | length % 2 == 1) and (map(.id) | unique | length) == length'
exits 0 parlour puzzles english check
has out "100 proved; by grade: 20 20 20 20 20"

# refuses LINE CAUSE
shot='B:Wf4,h4,c3,b2,d2,f2,h2,c1:Bh8,g7,f6,h6,a5,b4,a3'
refuses() {
    printf 'parlour-puzzles 1 brazilian\r\n\r\n%s\r\n' "$1" >faulty
    exits 1 parlour puzzles brazilian check faulty
    has err "faulty:3: $2"
}
refuses "4 | gain | $shot | h6-g5" "its moves are not the proven ones"
refuses "9 | gain | $shot | f6-g5 h4xf6 g7xe1" "its effort is 4, not 9"
refuses "4 | win | $shot | f6-g5 h4xf6 g7xe1" "its goal is not the proven one"
refuses "4 | gain | W:W21-32:B1-12 | c3-d4" "the position has no single proven answer"
refuses "4 | gain | $shot | f6-g5 h4xf6" "the moves must end with the solver's"
refuses "4 | gain | $shot" "a puzzle is: effort | goal | position | moves"
exits 1 parlour puzzles russian list faulty
has err "its puzzles are for 'brazilian', not russian"
exits 2 parlour puzzles batarde
exits 2 parlour puzzles othello6
exits 2 parlour puzzles othello dig

# Ctrl-C keeps what is found. A slow build gets longer to find some.
for ticks in 20 100 500; do
    parlour puzzles othello mine --seed 3 --size 10000 --output stopped 2>err &
    await_work $! $ticks
    kill -INT $!
    wait $!
    [[ ! -e stopped ]] || break
done
exits 0 parlour puzzles othello check stopped --json
holds '.[0].proved >= 1'
exits 1 parlour puzzles othello mine --output absent/mined

exits 0 parlour puzzles othello mine --seed 3 --size 7 --json
holds 'map(.grade) == [1, 1, 2, 2, 3, 4, 5]'
cp mined before
exits 0 parlour puzzles english --output mined
cmp before mined~2
exits 0 parlour puzzles english --output -
cmp out mined
exits 2 parlour book othello4 --output -
[[ ! -e ./- ]] || fail "a file is named -"
exits 2 parlour puzzles english check --output proved
exits 2 parlour puzzles english list --size 3
exits 0 parlour puzzles --help
has out "how many puzzles"
lacks out "how many moves"
finish
