#!/usr/bin/env bash
# The app forgets nothing, takes games in and out, and copes with trouble.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"

start_display 1024x640
settings "reduce-motion = on" "clock = game" "clock.increment = 0"
launch othello
play_moves 3
expect '(.moves | length > 0)'
keys t
expect '.focus == "field"'
xdotool type --delay 60 'Good gamx'
keys BackSpace e Return
expect '.remark == "You: Good game"'
await data/parlour/games/*.parlour "tag TurnSeconds"
read -r left clock < <(now '[.left, .clock] | @tsv')
kill -KILL "$app"
wait "$app" 2>/dev/null || true

launch
press continue
expect ".left == $left and .clock < 299.5 and .clock < $clock + 4"
has data/parlour/games/*.parlour "note You: Good game"

keys ctrl+c
expect '.remark == "The moves are copied."'
xclip -o -selection clipboard | exits 0 parlour replay - --json
holds '.[0].moves | length == 6'
press more
press export
press sgf
expect '.remark | startswith("Exported as")'
exits 0 parlour replay othello.sgf --json
holds '.[0].moves | length == 6'

echo "d3 c3 b3 b2 f5 a3 a1 c1" | xclip -selection clipboard 2>/dev/null
keys ctrl+v
expect '.left == 52 and (.remark | startswith("Black has no move"))'
expect '.moves | has("e3")'
echo "f5 a1" | xclip -selection clipboard 2>/dev/null
keys ctrl+v
expect '.notice | contains("line 1: a1 is not legal")'
press ok
press back
press open
press file
press "entry.$(find . -maxdepth 1 \( -type d ! -name '.*' -o -name '*.sgf' \) | sort | grep -n sgf | cut -d: -f1)"
expect ".left == $left"
press back

press saved
press delete.0
press yes
expect '.controls["game.1"] != null and .controls["game.2"] == null'
press back
press settings
press theme.3
xdotool windowsize "$window" 360 640
expect '.controls["theme.3"][0] < 360'
quit
has config/parlour/settings "window.width = 360"
sed -i /^window/d config/parlour/settings

# Every error here is told, and none stops the app.
mkdir -p data/parlour/themes
printf 'parlour-theme 1\r\nname = Mine\r\naccent = #ff0000\r\n' >data/parlour/themes/mine.theme
printf 'parlour-theme 1\nname = Bad\naccent = red\n' >data/parlour/themes/bad.theme
SDL_AUDIODRIVER=none launch
expect '.theme == "Sea" and (.notice | contains("bad.theme, line 3: accent must be a colour"))'
expect '.remark | contains("no sound")'
press ok
press settings
press theme.5
expect '.theme == "Mine"'
quit
rm data/parlour/themes/bad.theme

settings "volume = loud"
head -c 200000 /dev/zero | tr '\0' '\n' >state/parlour/log
launch
expect '.theme == "Wood" and (.notice | contains("settings, line 2: volume"))'
has config/parlour/settings.damaged loud
has state/parlour/log "volume must be"
(($(wc -c <state/parlour/log) < 40000)) || fail "the log grew"
quit

# The engine would think for 3 s, and a flag falls while a person dreams.
settings "reduce-motion = on" "second = deep-sea" "clock = move" "clock.move-seconds = 8"
launch othello10
play_moves 1
press undo
expect '.left == 96 and (.moves | length > 0)'
expect '.over'
quit
has data/parlour/games/othello10-*.parlour "play flag:1"

# A terminal goes on with the app's game, and the app takes that up.
rm -r data/parlour/games # or Continue would offer the one before
settings "reduce-motion = on"
launch othello6
play_moves 1
expect '.left == 30 and (.moves | length > 0)'
press back
game=$(echo data/parlour/games/othello6-*.parlour)
exits 0 parlour play "$game" <<<resign
cp "$game" resigned.parlour
xdotool mousemove --window "$window" 2 2 sleep 1.1 mousemove --window "$window" 3 3
expect '.controls.continue == null'
quit
cmp "$game" resigned.parlour || fail "the idle app wrote over the game"

exits 0 env MESA_GLES_VERSION_OVERRIDE=2.0 parlour app othello4 <<<quit
has err "going on in the terminal"
has out "Othello 4x4"

finish
