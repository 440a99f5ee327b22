#!/usr/bin/env bash
# Playing in the terminal.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

moves_are() {
    exits 0 parlour replay "$1" --json
    holds ".[0].moves | join(\" \") == \"$2\""
}

exits 0 parlour play othello --seats human,human --clock 5+3 --save game.parlour \
    <<<$'F5\nnonsense\na1\nd6\nhint\nundo\nundo\nundo\nredo\nf6\nhelp\nhistory'
has out "(X)"
has out "5:00"
has out "You can play f4, d6 or f6."
has out "Hint: "
has out "nothing to undo"
has out "parlour play game.parlour"
lacks out $'\033'
moves_are game.parlour "f5 f6"

exits 0 parlour play game.parlour <<<$'e6\r\nresign\r'
has out "5:0"
has out "Black wins: White resigned."
moves_are game.parlour "f5 f6 e6"

# A draw is offered in Othello as in any game for two, and other formats leave the offers out.
exits 0 parlour play othello --seats human,human --save drawn.parlour \
    <<<$'f5\naccept\ndraw\ndraw\nd6\ndecline\nc3\ndraw\nd3\naccept'
has out "no draw is on offer"
has out "you cannot offer a draw now"
has out "A draw, 4-4."
moves_are drawn.parlour "f5 offer:2 d6 decline:1 c3 offer:2 d3 accept:1"
for format in txt ggf sgf pgn; do
    exits 0 parlour convert drawn.parlour "drawn.$format"
    moves_are "drawn.$format" "f5 d6 c3 d3"
    holds '.[0].result == "draw"'
done
exits 0 parlour play othello --seats human,1 --plain <<<$'draw\nf5'
has out "Black offers a draw."
has out "White declines the draw."

# Manners, and a clock for each side; a saved game keeps both.
exits 0 parlour play english --position W:WK32,K31:BK1,K2 --seats human,8 <<<accept
has out "White offers a draw."
has out "A draw: the players agreed."
lost=B:WK32:BK1,K2,K3,K4,K5,K6,K7
exits 0 parlour play english --position $lost --seats human,8 <<<4-8
has out "White plays"
exits 0 parlour play english --position $lost --seats human,8 --resign --clock 50+3,20/move --save odds.parlour <<<quit
exits 0 parlour play odds.parlour <<<4-8
has out "50:0"
has out "0:20"
has out "White resigned"
exits 2 parlour play othello --clock 5,5,5

# A new game does not wipe out an old one, and a full disk spoils nothing.
exits 0 parlour play othello --seats human,human --save game.parlour <<<d3
moves_are game.parlour~ "f5 f6 e6"
exits 1 bash -o pipefail -c '(ulimit -f 0; parlour play game.parlour <<<c3 2>&1) | cat'
has out "play c3"
moves_are game.parlour d3

exits 0 parlour match othello4 1 1 --games 1 --save game.parlour
moves_are game.parlour~ "f5 f6 e6"
moves_are game.parlour~2 d3

exits 0 parlour play othello4 --seats 10,10
has out "White wins 11-3."
exits 0 parlour <<<$'2\n0\nb1\nquit'
exits 0 parlour <<<$'6\nhistory'
has out "Othello 4x4"
has out "b1"

# Plain mode has sentences and no pictures; questions may be typed in any mode.
exits 0 parlour play othello --seats human,human --plain --clock 5 \
    <<<$'delta three\nrow 4\nsquare d3\nscore\nmoves\nclock\nrepeat\nb4\nundo\nresign'
has out "Black plays Delta 3, and turns one disc."
has out "White to play."
has out "Row 4: Delta 4 black, Echo 4 black."
has out "Delta 3: black."
has out "Discs: Black has 4, White has 1."
has out "You can play: Charlie 3, Echo 3, Charlie 5."
has out "White has 5 minutes left."
has out "Black plays Delta 3, and turns one disc. White to play."
has out "The move is taken back."
has out "Black resigns. The game is over. White wins."
lacks out "(X)"
exits 0 parlour play othello4 --seats 10,10 --plain
has out "White wins. Discs: Black has 3, White has 11."
exits 0 parlour play batarde --seats human,1,1,1 --seed 1 --plain <<<hand
has out "Your hand: Musician of spades, Cat of spades, Fool of hearts,"
exits 0 parlour play batarde --seats 1,1,human --position "Ks Qs/Dd Cd/Cs Fh; after 1s 0s" --plain <<<table
has out "Seat 1 proposed 1 in spades. Seat 1 bids 1. Seat 2 bids 0."
exits 0 parlour play international --seats human,human --save asked.parlour \
    <<<$'28\nsecond\nsquare 28'
has out "32 to 28 or 33 to 28?"
has out "28: white man."
moves_are asked.parlour 33-28

exits 0 parlour play draughts --seats human,human --plain <<<accept
has out "no draw is on offer"

# With no model or no microphone it says so, and the game goes on.
PARLOUR_SPEECH_MODEL=nowhere exits 0 parlour play othello --seats human,human \
    --hands-free --save deaf.parlour <<<f5
has err "install the package pocketsphinx-en-us"
moves_are deaf.parlour f5
SDL_AUDIODRIVER=none exits 0 parlour play deaf.parlour --voice --speak <<<d6
has err "cannot listen: "
has err "cannot speak: "
moves_are deaf.parlour "f5 d6"

exits 2 parlour play othello --seats human
exits 2 parlour play othello --seats human,11
exits 2 parlour play othello --clock soon
exits 1 parlour play othello --save no/such/folder </dev/null
printf 'parlour-game 1\ngame othello\ntag Seats gtp:touch ran,human\nend\n' >trap.parlour
exits 1 parlour play trap.parlour </dev/null
[[ ! -e ran ]] || fail "a saved game ran a command"

mkfifo keys
exec 3<>keys
parlour play othello --seats human,human --clock 0.005 <keys >flag &
await flag "White wins: Black ran out of time."
echo quit >&3
wait $! || fail "quit did not exit cleanly"

# A time-out that goes by discs is kept with the game, and so is its result.
exits 2 parlour play russian --clock 5/discs
has err "russian is not won by discs"
printf '%s\n' "parlour-game 1" "game othello" "tag Seats human,human" "tag Clock 0.005/discs" end >discs.parlour
parlour play discs.parlour --after "f5 f6 e6 f4 e3 c5 g5" <keys >discs &
await discs "White wins on discs, as its time ran out at 6-5."
echo quit >&3
wait $! || fail "quit did not exit cleanly"
exits 0 parlour replay discs.parlour
has out "White wins on discs"

# Ctrl-C, at the prompt and while the engine thinks.
for seats in human,human human,10; do
    parlour play othello --seats $seats --depth 50 --save "$seats" <keys >screen &
    echo f5 >&3
    await "$seats" "play f5"
    kill -INT $!
    wait $! || fail "Ctrl-C did not exit cleanly"
    has screen "Saved."
    moves_are "$seats" f5
done

finish
