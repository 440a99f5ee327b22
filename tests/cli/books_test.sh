#!/usr/bin/env bash
# Making opening books, and playing from them.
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
holds '.[0] | .nodes == 0 and .depth == 4'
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

finish
