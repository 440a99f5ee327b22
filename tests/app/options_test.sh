#!/usr/bin/env bash
# What the app remembers of its window, sound and pictures; Exit; a time-out by discs; past deals.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"
# shellcheck source=tests/app/cards.sh
source "$here/cards.sh"
kept=config/parlour/settings

start_display 820x1000
settings "reduce-motion = on" "quality = low" "music = on" "volume = 0" "second = person" "starter = second"
launch
press settings
press window.0
expect '.width == 800 and .height == 600'
keys Tab Tab Tab Tab
expect '.focus == "music-volume"'
keys Right Right Right Right Right
await $kept "music-volume = 10"
has $kept "volume = 0"
keys Escape
press exit
wait "$app" || fail "Exit did not leave cleanly"
launch
expect '.width == 800 and .height == 600'
keys F11
await $kept "window.full-screen = on"
quit
launch
press settings
expect '.controls | has("full-screen") and (has("window.0") | not)'
quit
has $kept "window.width = 800"

# Each person keeps a picture through a rematch.
sed -i /^window/d $kept
launch
press setup.friend
reach picture1
press portrait.10
press play
expect '.portraits == ["dragon", "fox"]'
keys r
press yes
expect '.focus == "rematch"'
keys Return
expect '.portraits == ["fox", "dragon"]'
quit

settings "reduce-motion = on" "quality = low" "second = person" "clock = move" "clock.move-seconds = 1" "clock.by-discs = on"
rm -r data
launch othello
expect '.verdict == "A draw" and .reason == "Time ran out, so the discs decide."'
quit
has data/parlour/games/*.parlour "tag Clock 1/move/discs"

settings "reduce-motion = on" "quality = low" "cards.speed = quick" "cards.monte-carlo = medium"
rm -r data
launch batarde
take_turn
has data/parlour/games/*.parlour "tag Seats human,mc:400,mc:400,mc:400"
# A move in another game leaves this one unfinished, even after a restart.
quit
launch othello
play_moves 1
await data/parlour/profile "game=batarde"
quit
exits 0 parlour profile batarde --json
holds '.[0].figures | .left == 1 and length == 16'

printf 'parlour-game 1\ngame batarde\ntag Seats rules,rules,human\nstart %s\nend\n' \
    "Ks Qs/Dd Cd/Cs Fh; after 1s 0s 0s Ks Dd Cs Qs Cd Fh; no doubling" >deal.parlour
launch deal.parlour
press scores
press deal.1
press later
press later
press close
expect '.controls | has("deal.1")'
quit
finish
