# shellcheck shell=bash
# The analysis board and a file of games.
# shellcheck source=tests/app/analysis.sh
source "${root:?}/tests/app/analysis.sh"
club_file club.pgn

begin club.pgn
picture list
press damage
picture damage
press ok
press back
expect '.analysis.depth >= 4'
picture database
press played.f5
press tab.moves
enter "d6 c3 d3 c4 f4 f6 f3 e6 e7"
keys comma comma comma comma
enter "c5 b3 c2"
keys t
picture note
xdotool type "Quieter."
keys Return
expect '.controls.field == null'
picture moves
[[ $(now '.controls["tab.scores"]') == null ]] || press tab.scores
expect '.analysis.depth >= 6'
picture scores
press more
picture menu
press delete
picture delete
press no
press more
reach export
picture export
keys Escape
press open
picture open
keys Escape
enter "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
picture replace
press yes
expect .analysis.exact
picture exact
press "line.$(now '.analysis.scores[1][0]')"
picture line
press more
reach engine
picture engine
keys Escape
enter '[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *'
expect '.analysis.depth >= 12'
picture draughts
enter "W:WK46,K47,K48,33:BK5"
expect '.analysis.exact and (.analysis.position | contains("K46"))'
picture ending
