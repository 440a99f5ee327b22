#!/usr/bin/env bash
# parlour-app.exe by mouse and keys. With PICTURES=FOLDER it leaves screenshots.
# shellcheck source=tests/platforms/windows/window.sh
source "$(dirname "$0")/window.sh"

picture() {
    [[ -z ${PICTURES-} ]] || photograph "$PICTURES/$1.png"
}

settings "reduce-motion = on" "cards.speed = quick"
for game in othello othello4 othello6 othello10 reversi brazilian international russian english batarde; do
    rm -rf "$own/games"
    launch $game
    expect ".game == \"$game\""
    move
    move
    move
    picture $game
    quit
    exits 0 linux-parlour replay "$own"/games/*.parlour --json
    holds ".[0] | .game == \"$game\" and (.moves | length) >= 5"
done

# Paths with accents: as an argument, through `parlour app`, on export and in the system's dialog.
mkdir "Parties d'été"
echo f5d6c3 >"Parties d'été/Жук.txt"
echo f5f6 >"Parties d'été/Łódź.txt"
launch "Parties d'été\\Жук.txt"
expect '.game == "othello" and .node == 3'
press more
reach export
press pgn
expect '(.notice + .remark) | contains("Zoé-Жук")'
exits 0 linux-parlour replay "$(find -L "$USER_FOLDER" -name AppData -prune -o -name 'othello*.pgn' -print -quit)" --json
holds '.[0].moves == ["f5", "d6", "c3"]'
quit

: >probe
parlour app "Parties d'été\\Łódź.txt" &
app=$!
expect '.game == "othello" and .node == 2'
window=$(xdotool search --onlyvisible --name '^Parlour$')
xdotool windowfocus "$window"
echo f5d6c3d3c4 >"$USER_FOLDER/é.txt"
keys ctrl+o
xdotool search --sync --onlyvisible --name '^Open$' windowfocus --sync
sleep 1
xdotool type --delay 200 $'C:\\users\\Zoé-Жук\\é.txt\r'
expect '.node == 5'
xdotool windowfocus "$window"
quit

# What is missing says so.
launch
picture home
keys x
expect '.remark | contains("Windows cannot speak")'
press online
press nearby
expect '.notice | contains("can only join")'
picture nearby
quit
for way in pointer photo; do
    settings "reduce-motion = on" "camera.way = $way"
    launch
    reach camera
    [[ $way != photo ]] || press photo
    expect '.told | contains("Windows cannot use cameras")'
    picture $way
    quit
done

# The system's language, which Wine takes from the locale.
localedef -i fr_FR -f UTF-8 ./fr_FR.UTF-8
wineserver --wait
LOCPATH=$PWD LANG=fr_FR.UTF-8 launch
keys x
expect '.remark | contains("ni parler ni écouter")'
quit
finish
