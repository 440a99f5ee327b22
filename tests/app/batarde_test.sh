#!/usr/bin/env bash
# The card table in the window: bids, calls, cards, scores and a shared screen.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"
# shellcheck source=tests/app/cards.sh
source "$here/cards.sh"

# open SEATS POSITION
open() {
    rm -rf data
    printf 'parlour-game 1\ngame batarde\ntag Seats %s\nstart %s\nend\n' "$@" >game.parlour
    launch game.parlour
}

saved() {
    quit
    exits 0 parlour replay data/parlour/games/*.parlour --json
    holds ".[0] | $1"
}

offered() {
    expect ".settled and [.controls | keys[] | select(startswith(\"$1.\")) | .[${#1} + 1:]] == $2"
}

start_display 1024x680
settings "reduce-motion = on" "quality = low" "cards.speed = quick"
launch
press play.batarde
take_turn
saved '.game == "batarde" and .tags.Seats == "human,2,2,2"'

# Only legal bids are offered; a wrong card says why; a touch raises, then plays.
open rules,rules,human "Ks Qs/Dd Cd/Cs Fh; after 1s 0s; no doubling"
offered count '["0", "2"]'
press mode.0
offered count '["2"]'
press mode.4
press count.0
press bid
expect '.choices == ["Cs"]'
offered card '["Cs", "Fh"]'
press card.Fh
expect '.remark == "Follow suit: play spades."'
# A mouse raises a card by resting on it, and then one press plays it.
read -r frames x y < <(now '[.frames] + .controls["card.Cs"] | @tsv')
xdotool mousemove --window "$window" "$x" "$y"
expect ".frames > $frames"
sleep 0.5
press card.Cs
expect '.over and .controls.rematch != null'
saved '.result == [1, 0, 0]'

# A call out of turn, in the pause that the computer keeps for it.
settings "reduce-motion = on" "quality = low" "cards.speed = slow"
for _ in {1..5}; do # a busy machine may be too late for it
    [[ -z $app ]] || quit
    open rules,rules,human "Cs Ds/Fs Ms/Kh Qh; after 2h"
    press call.3
    expect '.remark | contains("Méchoune")'
    [[ $(grep -hm 1 '^play' data/parlour/games/*.parlour) != *mechoune* ]] || break
done
offered mode '["3"]'
keys h
expect '.hints == 2 and .controls.bid != null'
saved '.moves[0] == "mechoune:3"'

# People who share the screen see only their own cards, and the game goes on.
settings "reduce-motion = on" "quality = low" "cards.speed = quick"
open human,human,rules,rules "Ks Qs Ns Js Fs/Kh Qh Nh Jh Fh/Kd Qd Nd Jd Fd/Kc Qc Nc Jc Fc; deal 1; no doubling; \
    after 5s 0s 0s 1s Ks Kh Kd Kc Qs Qh Qd Qc Ns Nh Nd Nc"
offered card '[]'
press reveal
offered card '["Fs", "Js"]'
keys Return
expect '.controls.reveal != null'
offered card '[]'
press reveal
offered card '["Fh", "Jh"]'
take_turn
expect '.controls.next != null'
keys ctrl+o
expect '.controls.next == null'
keys Escape
press next
expect '.controls.reveal != null'
offered card '[]'
press reveal
expect '[.controls | keys[] | select(startswith("card."))] | length == 6'
saved '.result == [0, 0, 0, 1] and (.moves[-1] | startswith("deal:2:"))'

finish
