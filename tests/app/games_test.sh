#!/usr/bin/env bash
# Whole games in the window: by mouse, by keys alone, and watched.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"

start_display 1024x640
settings "reduce-motion = on" "quality = low"
launch

press setup.othello
press board.1
press play
expect '.game == "othello6"'
press_at '(.controls.board | map(. + 20))'
expect '.remark == "That square is taken."'
for left in 2 1 0; do
    press hint
    expect ".hints == $left and (.remark | startswith(\"Try \"))"
    play_moves 1
    expect '.moves | length > 0'
done
press hint
expect '.remark | contains("all the hints")'
left=$(now .left)
press undo
expect ".left > $left"
press redo
expect ".left == $left"
press first
expect ".shown_left == 32 and .left == $left"
press last
play_moves 40
expect '.over and .controls.home != null'
exits 0 parlour replay data/parlour/games/*.parlour --json
holds '.[0] | .game == "othello6" and .result != "unfinished" and .tags.Seats == "human,2"'

press rematch
expect '.left == 31 and (.moves | length > 0)' # the program has Black now
keys r Return
expect '.over and .controls.home != null'
press home
quit

# By keys alone: two people on 4x4, walking the cursor to each legal square.
settings "reduce-motion = on" "game = othello4" "second = person"
launch
keys Tab
for _ in {1..12}; do
    [[ $(now .focus) != play.friend ]] || break
    frames=$(now .frames)
    keys Tab
    expect ".frames > $frames"
done
keys Return
expect '.screen == "game" and .focus == "board"'
column=1 row=1
while expect '.over or (.moves | length > 0)' && [[ $(now .over) == false ]]; do
    read -r left to_column to_row < <(now '[.left] + (.moves | keys[0] | explode | [.[0] - 97, .[1] - 49]) | @tsv')
    for (( ; column != to_column; column = (column + 1) % 4)); do keys Right; done
    for (( ; row != to_row; row = (row + 1) % 4)); do keys Down; done
    keys Return
    expect ".left < $left"
done
expect '.focus == "rematch"'
quit

settings "first = surface" "second = abyss"
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound launch othello4
expect '.left < 6'
expect '.over'
quit
(($(tr -d '\0' <sound | wc -c) > 10000)) || fail "the discs made no sound"

finish
