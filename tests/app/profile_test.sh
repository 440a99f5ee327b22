#!/usr/bin/env bash
# A player earns diamonds, spends them in the vault, and moves the profile.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/cli/winning.sh
source "$here/../cli/winning.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"

winning_moves 4 4 | head -n -1 |
    exits 0 parlour play othello --seats human,4 --seed 4 --save nearly.parlour
mkdir Downloads
start_display 1200x1200
settings "reduce-motion = on" "quality = low"
launch nearly.parlour
play_moves 1
expect '.profile | .games == 1 and .banner >= 38 and .banner == .diamonds'
earned=$(now .profile.diamonds)
press close
press undo
expect '.over | not'
play_moves 1
expect ".over and .profile.banner == 0 and .profile.games == 1"
press home

echo resign | exits 0 parlour play othello4 --seats human,1
reach profile
expect '.profile.games == 2'
press played.othello
press challenge
expect '.screen == "game" and .left == 60 and (.over | not)'
play_moves 1
has "$(grep -l 'Seats human,5' data/parlour/games/*)" GameId
press back

reach profile
press page.2
press thing.5
press use
expect '.remark | startswith("Win games")'
plain=$(now .profile.field)
press thing.1
expect ".profile.field == $plain"
press use
expect ".profile | .diamonds == $earned - 30 and .field != $plain"
press page.0
reach export
await Downloads/parlour.profile "unlock blossom"
kill -KILL "$app"
wait "$app" 2>/dev/null || true

settings "theme = High contrast"
echo damage >>data/parlour/profile
launch
expect '(.notice | contains("restored")) and .profile.games == 2 and .profile.field == 0'
quit

settings
rm data/parlour/profile*
launch
reach profile
reach import
press entry.1
expect '.controls | has("entry.2") | not'
press entry.1
expect "(.notice | contains(\"added\")) and (.profile | .games == 2 and .field != $plain)"
quit
finish
