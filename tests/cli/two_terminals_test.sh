#!/usr/bin/env bash
# Two programs hold one saved game, and neither erases the other's moves.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# Starts a terminal on game.parlour, to which descriptor 3 types.
sit_down() {
    printf 'parlour-game 1\ngame othello\ntag Seats human,human\nplay f5\nend\n' >game.parlour
    rm -f keys first
    mkfifo keys
    parlour play game.parlour <keys &>first &
    exec 3>keys
    await first "White> "
}

leave() {
    exec 3>&-
    wait $! || fail "the first terminal failed"
}

moves_are() {
    exits 0 parlour replay "$1" --json
    holds ".[0].moves | length == $2"
}

# An idle terminal shows the newer game, and goes on from there.
sit_down
printf 'd6\nc3\nd3\nquit\n' | exits 0 parlour play game.parlour
await first "has gone on elsewhere"
moves_are game.parlour 4
echo c4 >&3
leave
moves_are game.parlour 5
[[ ! -e data/parlour/games ]] || fail "a game was copied without need"

# One that leaves writes nothing.
sit_down
kill -STOP $!
printf 'd6\nquit\n' | exits 0 parlour play game.parlour
cp game.parlour newer.parlour
echo quit >&3
kill -CONT $!
leave
cmp game.parlour newer.parlour || fail "the idle terminal wrote"

# What cannot be taken up is not written over: both are kept.
sit_down
printf 'parlour-game 1\ngame brazilian\nplay c3-d4\nend\n' >other.parlour
cp other.parlour game.parlour
echo d6 >&3
leave
has first "both games are kept"
cmp game.parlour other.parlour || fail "the other game was written over"
moves_are data/parlour/games/othello-*.parlour 2

finish
