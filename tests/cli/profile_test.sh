#!/usr/bin/env bash
# The terminal's games count, and the profile survives what can befall a file.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/helpers.sh"
# shellcheck source=tests/cli/winning.sh
source "$here/winning.sh"
stored=data/parlour/profile

# played COUNT: games of all kinds.
played() {
    exits 0 parlour profile --json
    holds "[.[0].games[].played] | add == $1"
}

exits 0 parlour profile
has out "No games yet"
exits 0 win 2 1 --save won.parlour
has out "New achievement: Off the mark"
has out "Try level 3 next."
played 1
holds '.[0] | .diamonds >= 16 and (.games[0] | .game == "othello" and .won == 1 and .rating > 500)'
exits 0 parlour profile othello
has out "      1  Most wins in a row"
has out "  500 |*"
exits 2 parlour profile chess
printf 'c2\nquit\n' | exits 0 parlour play othello6 --seats human,1
exits 0 parlour profile othello6 --json
holds '.[0] | .figures.left == 1 and .figures.best_score == null and .ratings == [500]'

{ echo undo; tail -n 1 moves; } | exits 0 parlour play won.parlour
lacks out "You earn"
echo resign | exits 0 parlour play othello --after "f5 d6" --seats human,1
played 1
echo hint | exits 0 parlour play othello6 --seats human,1 --save helped.parlour
has helped.parlour "tag Hints 1"
echo resign | exits 0 parlour play helped.parlour
has $stored "hints=1"
echo resign | exits 0 parlour play draughts --seats human,10 --depth 1 --openings balanced
lacks out "Your rating"
played 3

for _ in {1..12}; do
    echo resign | parlour play othello4 --seats human,random >/dev/null &
done
wait
played 15

exits 0 parlour profile --export mine.profile --json
mv out before
sed 's/$/\r/' mine.profile | iconv -t UTF-16 >windows.profile
rm $stored*
exits 0 parlour profile --import windows.profile --json
cmp out before
exits 0 parlour profile --import - --export - <mine.profile
has err "Imported 0 new entries"
cmp out mine.profile

exits 1 parlour profile --import won.parlour
has err "won.parlour:1: it does not start with 'parlour-profile 1'"
exits 1 parlour profile --import absent
sed '1s/1/2/' mine.profile >newer.profile
exits 1 parlour profile --import newer.profile
has err "from a newer Parlour"
sed '2s/level=2/level=9/' mine.profile >forged.profile
exits 1 parlour profile --import forged.profile
has err "forged.profile:2: the line is damaged"
exits 1 parlour profile --export absent/mine.profile
cmp $stored mine.profile

truncate -s 300 $stored
played 15
has err "restored from its second copy"
cmp $stored mine.profile
cmp $stored.damaged-* <(head -c 300 mine.profile)

cp newer.profile $stored
echo resign | exits 0 parlour play othello4 --seats human,1
has err "from a newer Parlour"
played 16
cmp $stored newer.profile
finish
