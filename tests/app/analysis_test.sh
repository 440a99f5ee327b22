#!/usr/bin/env bash
# The analysis board, the position editor and a file of games.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"
# shellcheck source=tests/app/analysis.sh
source "$here/analysis.sh"

start_display 1024x640
settings "reduce-motion = on" "quality = low"
club_file club.pgn

launch club.pgn
expect '.analysis.page == "games" and .analysis.listed == 40 and .controls.damage != null'
xdotool type "brugge ZOE"
expect '.analysis.listed == 4'
press game.0
expect '.analysis.page == "board" and .analysis.moves == 6 and .analysis.here == 4'
expect '.analysis.depth >= 4 and (.analysis.scores | length) == 4'
press think
expect '.analysis.thinking == false'

# What it has found is there again without a search, with its whole line.
found=$(now '.analysis.scores | tojson')
keys period
expect '(.analysis.scores | length) != 4 and .analysis.depth == 0'
keys comma
expect ".analysis.scores == $found and .analysis.scores[0][2] >= .analysis.depth"
press engine_settings
press time.3
press memory.0
press ok
await config/parlour/settings "analysis.seconds = 0"
has config/parlour/settings "analysis.megabytes = 16"

# A variation is stored at once, and is there after a restart.
press_at .moves.d3
expect '.analysis.moves == 7 and .analysis.main_line == false'
press more
press promote
expect .analysis.main_line
quit
has state/parlour/findings "othello "
launch club.pgn
press game.1
press no
press back
expect '.analysis.page == "board" and .analysis.moves == 7'
keys n Delete
press yes
expect '.analysis.moves == 1'

# An ending is solved, and then the engine rests.
enter "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X"
press keep
expect '.analysis.moves == 0'
has "$(echo data/parlour/games/*)" "play d3"
enter "XXXXXXXXXXOOOOXXXOXXOOOXXOXOOOXXXOOOOOXXXOOOOOOXXOOOOO-XOOO-O--- X"
parlour solve othello --position "$(expect '.analysis.position | startswith("XXXX")' && now .analysis.position)" --json >solved
expect ".analysis.exact and (.analysis.thinking | not) and (.analysis.scores[0][1] | ltrimstr(\"+\") | tonumber) == $(jq .score solved)"
press "line.$(now '.analysis.scores[0][0]')"
plies=$(now '.analysis.scores[0][2]')
press add_line
expect ".analysis.moves == $plies"
keys Delete
press yes
expect '.analysis.moves == 0 and .analysis.exact'
press more
press best
expect ".analysis.moves == $plies"
keys End
expect '.analysis.scores == []'
enter "$(jq -r .position solved)"
press yes
expect '.analysis.moves == 0 and .analysis.exact'

# The editor says why a position is impossible, and asks before it is left.
press edit
press clear
expect '.analysis.objection | contains("centre")'
press analyse
press back
press no
press game
press family.1
press yes
press clear
press brush.3
square 1 0 8
expect '.analysis.objection | contains("king")'
press brush.5
square 1 0 8
press brush.2
square 0 3 8
press turn.0
expect '.analysis.objection == "" and .analysis.position == "B:WKb8:Ba5"'
press play
expect '.screen == "game" and .game == "brazilian" and (.moves | keys) == ["a5-b4"]'

# The way back from an analysis is to its game, even before a move. It costs a hint.
press more
reach analyse
expect '.analysis.page == "board"'
press back
expect '.screen == "game" and .hints == 2 and (.moves | keys) == ["a5-b4"]'
quit
finish
