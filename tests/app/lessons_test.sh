#!/usr/bin/env bash
# Lessons and the rules page in the window, on a board and at cards.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"
# shellcheck source=tests/app/lessons.sh
source "$here/lessons.sh"

mkdir -p data/parlour/lessons
cat >data/parlour/lessons/mine.lesson <<'LESSON'
parlour-lesson 1
title Mine
game othello
position start
point f5
ask Play f5.
right f5
wrong d3
  play c3
  say Not d3.
say Done.
LESSON
printf 'parlour-lesson 1\n\nshout\n' >data/parlour/lessons/faulty.lesson
cat >cards.lesson <<'LESSON'
parlour-lesson 1
title Cards
game batarde
position Kh Ks/Fh Cs/Qs Kd; eldest 3
after 1h
ask Call.
right mechoune:1
ask Bid.
right 1h
play 1h Ks
ask Follow.
right Cs
LESSON
settings "reduce-motion = on"
start_display 1280x720

# The rules are one press away, and the game is still there afterwards.
launch othello
press rules
expect '.screen == "rules"'
keys Escape
expect '.screen == "game" and .left == 60'
press back
reach lessons
expect '.notice | test("faulty.lesson, line 3.*shout")'
press ok

reach othello.6
expect '.lesson.marks == 1 and (.told | test("Play f5. Look at: f5."))'
answer .moves.d3
expect '.lesson.words == "Not d3." and .left == 58 and .moves == {}'
go_on asking
expect '.left == 60 and .lesson.marks == 1'
answer '.moves["e6"]'
expect '.lesson.words | test("another look")'
keys Return
await_stage asking
keys h
expect '.told | test("5")'
expect '.profile.diamonds == 0'
answer .moves.f5
expect '.lesson.stage == "finished" and .lesson.words == "Done." and .profile.diamonds > 0'
press next
expect '.lesson.name == "othello-rules"'
quit

launch cards.lesson
await_stage asking
press call.1
expect '.lesson.words == "Bid."'
# On a small phone the bids lie between the others' plates, which end at 140, and the hand.
xdotool windowsize "$window" 360 640
expect '.width == 360 and ([.controls | to_entries[] | select(.key | test("^mode")) | .value[1]] | min > 160)'
expect '.controls["card.Cs"][1] > .controls["count.1"][1] + 90'
press count.1
press bid
expect '.lesson.words == "Follow." and .choices == ["Cs"]'
play_card Cs
await_stage finished
quit
[[ ! -e data/parlour/games ]] || fail "a lesson was saved as a game"
finish
