# shellcheck shell=bash
# The analysis board, the position editor and a file of games.
# shellcheck source=tests/app/study.sh
source "${root:?}/tests/app/study.sh"
club_file club.pgn

begin club.pgn
picture list
press damage
picture damage
press ok
press back
expect '.study.depth >= 4'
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
expect '.study.depth >= 6'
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
expect .study.exact
picture exact
press edit
square 3 3 8
square 3 3 8
expect '.study.objection != ""'
picture editor
press back
picture leave
press no
press game
press family.1
press board.1
picture game
press yes
press brush.5
square 1 4 10
picture draughts-editor
press undo
press analyse
enter "32-28 17-22 28x17 11x22"
expect '.study.depth >= 6'
picture draughts
