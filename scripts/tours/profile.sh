# shellcheck shell=bash
# shellcheck source=tests/cli/winning.sh
source "${root:?}/tests/cli/winning.sh"
rm -f data/parlour/profile*
begin
reach profile
picture empty
for level in 1 2 3 4; do
    win "$level" "$level" >/dev/null
done
echo resign | parlour play othello --seats human,5 >/dev/null
echo resign | parlour play russian --seats human,2 >/dev/null
begin
reach profile
picture statistics
reach export
picture export
press page.1
picture achievements
press page.2
press thing.1
picture boards
reach use
press thing.5
reach sample.1
picture dear
press slot.1
press sample.0
press thing.4
picture pieces
press slot.2
press thing.3
picture backs
winning_moves 5 5 | head -n -1 | parlour play othello --seats human,5 --seed 5 --save near.parlour >/dev/null
begin near.parlour
play_moves 1
expect '.profile.banner > 0'
picture earned
echo damage >>data/parlour/profile
begin
picture mended
