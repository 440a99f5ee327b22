#!/usr/bin/env bash
# Databases that last, the report on an opponent, and a repertoire from the board.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"
# shellcheck source=tests/app/analysis.sh
source "$here/analysis.sh"

start_display 1024x640
settings "reduce-motion = on" "quality = low"
printf '[Date "%s"]\n[Black "%s"]\n[White "%s"]\n%s\n\n' \
    2025 "Ana Kim" Hans "f5 d6 c3 0-1" \
    2026 Hans "Ana Kim" "f5 f4 1-0" \
    2024 Hans "Ana Ferreira" "f5 f6 e6 f4 1-0" >club.pgn

launch club.pgn
press game.0
expect '.analysis.moves == 2'
quit

launch
press analysis
press tab.games
expect '.analysis.here == 1'
press first
press list
expect '.analysis.listed == 3'
xdotool type ana
press filters
press colour.2
reach ok
expect '.analysis.listed == 2'
press prepare
press person.0
expect '.opponent | .name == "Ana Kim" and .games == 1 and .left == 0 and .weak == 1'
press weak.0
expect '.analysis.moves == 2'

press more
press new
press yes
enter "f5 d6 c3"
press more
reach repertoire
xdotool type Tiger
keys Return
expect '.repertoire | .page == "one" and .due == 1 and .unchecked == 0'
press tab.1
expect '.repertoire.gaps == 2'
press drill
expect '.repertoire.step == "asking"'
press_at .moves.c5
expect '.repertoire | .step == "asking" and .news == "Not c5. Your repertoire has c3."'
press_at .moves.c3
expect '.repertoire | .step == "asking" and .news == "Yes, c3."'
press_at .moves.c3
press onward
expect '.repertoire | .page == "one" and .due == 0'

# A gap is filled on the board.
press gap.0
press_at .moves.d3
press more
reach repertoire
press yes
expect '.repertoire | .nodes == 6 and .due == 1'
quit
exits 0 parlour repertoire --json
holds '.[0] | .name == "Tiger" and .positions == 2 and .due == 1'
finish
