#!/usr/bin/env bash
# Making opening books, and playing from them.
seeds=$(realpath "$(dirname "$0")/../fuzz/seeds/books")
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour book english --size 10 --depth 4
exits 0 parlour book english --size 30 --json
holds '.[0] | .size == 30 and .depth == 4 and .file == "english.book"'
exits 0 parlour book english --size 30 --depth 4 --output whole.book
cmp english.book whole.book || fail "a resumed book differs"
exits 1 parlour book english --seed 2
has err "english.book: this book goes on with seed 1 and depth 4"
exits 1 parlour book english --output nowhere/a.book
has err nowhere/a.book
exits 2 parlour book batarde

exits 0 parlour best english --player 9 --book whole.book --json
holds '.[0] | .nodes == 0 and .depth >= 4'
for pure in "--player 9 --book off" "--player 9 --depth 3" "--time 0.01"; do
    # shellcheck disable=SC2086
    exits 0 parlour best english $pure --json
    holds '.[0].nodes > 0'
done
exits 1 parlour best russian --book whole.book
has err "whole.book: this book is for english, not russian"
exits 1 parlour best othello --book missing.book
has err missing.book

# A match from given openings is the same with --book off, and differs with a book.
moves_with() {
    exits 0 parlour match english 9 1 --games 4 --seed 1 --random-moves 1 --json "$@"
    jq -c 'select(.number) | .moves' out
}
moves_with >usual
moves_with --book off >shut
moves_with --book whole.book >open
cmp usual shut || fail "the book was used"
! cmp -s usual open || fail "--book was not used"

# A line that the engine would never play, and what follows it.
exits 0 parlour book othello --after "f5 f4 g3 g4" --depth 2 --size 40 --output odd.book
exits 0 parlour analyse othello --after "c4 c5 b6 b5" --book odd.book --depth 1 --json
holds '.[0].book | length > 1 and .[0].score >= .[1].score and (.[0].pv | length > 1) and .[0].pv[0] == .[0].move'
exits 0 parlour analyse othello --after "f5 f4" --book odd.book --depth 1 --json
holds '.[0].book | length == 2 and any(.move == "g3" and (.pv | length > 1))'
exits 0 parlour analyse othello --after "f5 f4" --book odd.book --depth 1
has out "book  depth"
exits 0 parlour analyse othello --book off --depth 1 --json
holds '.[0].book == []'
exits 1 parlour book othello4 --after z9
has err "--after"

# Each game's moves are in the book, up to --plies. A faulty game is named.
printf '%s\n' f5f4g3g4h3h4 f5a1 f5f6f7g7h7 >games.txt
exits 1 parlour book othello games.txt --plies 4 --depth 1 --output games.book --json
has err "games.txt:2"
holds '.[0].size | . > 1008 and . < 1040'
for line in "f5 f4 g3:g4" "f5 f6 f7:g7"; do
    exits 0 parlour analyse othello --after "${line%:*}" --book games.book --depth 1 --json
    holds ".[0].book | any(.move == \"${line#*:}\")"
done
exits 1 parlour book othello missing.txt --output none.book
[[ ! -e none.book ]] || fail "a book was made of nothing"

for file in "$seeds"/*; do
    rm -f theirs.book
    exits 0 parlour book othello --import "$file" --output theirs.book
    exits 0 parlour analyse othello --after f5 --book theirs.book --depth 1 --json
    holds '.[0].book | .[0].move == "d6" and .[0].score == 2 and .[1].move == "f6" and .[1].score == -1'
    exits 0 parlour best othello --after c4 --player 9 --book theirs.book --json
    holds '.[0] | .move == "e3" and .nodes == 0'
done
exits 1 parlour best othello --book "$seeds/small.dat"
has err "parlour book --import"
exits 1 parlour book russian --import "$seeds/small.dat"
has err "small.dat: this book is for othello, not russian"
exits 1 parlour book othello --import games.txt
has err "games.txt: this is not a book of Parlour, Edax or Egaroucid"

for least in othello:100000 international:20000 brazilian:20000 russian:20000 english:20000; do
    exits 0 parlour book "${least%:*}" --import built-in --output "${least%:*}.copy" --json
    holds ".[0].positions >= ${least#*:}"
done

finish
