# shellcheck shell=bash
# A file's reviews, the report on an opponent, the book and a repertoire.
# shellcheck source=tests/app/analysis.sh
source "${root:?}/tests/app/analysis.sh"
parlour match othello 3 5 --games 4 --seed 1 --save league.pgn >/dev/null

begin league.pgn
reach review-all
expect '.reviews.done == 4'
picture reviews

club_file club.pgn
begin club.pgn
xdotool type ana
press prepare
expect '.opponent.left == 0'
picture opponent

begin
press analysis
press tab.book
expect '.analysis.book != []'
picture book
enter "f5 d6 c3 d3 c4"
press more
reach repertoire
xdotool type Tiger
picture name
keys Return
expect '.repertoire.unchecked == 0'
picture repertoire
press drill
expect '.repertoire.step == "asking"'
picture drill
