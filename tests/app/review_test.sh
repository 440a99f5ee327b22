#!/usr/bin/env bash
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"

ending='OXXXXXX-O-XOOXXOOOOOOOX-XXXOOOOXXXXOOOOOXOXOXOOXXXXXOOO--OXXXXX- X'
printf '%s\n' "parlour-game 1" "game othello" "tag Seats human,3" "start $ending" \
    "play "{h3,h7,a8,h1,h8,b2} end >ending.parlour

start_display 1280x800
settings "reduce-motion = on"
mkdir -p data/parlour/games
cp ending.parlour data/parlour/games
launch ending.parlour
press more
reach review
expect '.review.done == 6 and .review.ply == 0'

press turn.0
expect '.review.ply == 2 and .review.loss == 26'
press graph
expect '.review.ply == 3'
keys Right
expect '.review.ply == 4'
keys n
expect '.review.ply == 5'
press better
expect '.review.step == 3 and .left == 0'
press previous
expect '.review.step == 2 and .left == 1'
keys Escape
expect '.review.step == -1 and .review.ply == 5'

press export
press pgn
await othello.pgn "Better was b2."
press export
press html
await othello.html "You – Level 3"
press export
reach grid
await othello-grid.svg "</svg>"

# The way back leads to the game, and another try to a new one.
press back
expect '.review == null and .over'
press more
reach review
expect '.review.done == 6'
press turn.1
press retry
expect '.review == null and .left == 2 and (.moves | keys) == ["b2", "h8"]'
press back

# All the saved games that are over, summed up; each opens with its review made.
press saved
press review-all
expect '.reviews == {done: 2, count: 2, players: 2}'
press export
await reviews.html "Better was b2."
press game.0
expect '.review.done == 6'

# That mistake comes back as a puzzle, once; the program's does not.
quit
exits 0 parlour profile --export mine.profile
[[ $(grep -c '^mistake ' mine.profile) == 1 ]] || fail "the profile does not hold just one mistake"
has mine.profile h8
finish
