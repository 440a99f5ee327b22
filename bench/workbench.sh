#!/usr/bin/env bash
# The times of a player's study tools. Run ./test first, on an idle machine.
# Usage: bench/workbench.sh lines [EMPTIES [POSITIONS [THREADS]]]
#        bench/workbench.sh board desktop|web
#        bench/workbench.sh archive FILE_OR_FOLDER [PLAYER]
#        bench/workbench.sh archive_web FOLDER
#        bench/workbench.sh review [GAME [DEPTH]]
#        bench/workbench.sh reasons
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
parlour=$(realpath "${PARLOUR:-$root/build/bin/parlour}")
rounds=1
caller=$PWD
# shellcheck source=bench/common.sh
source "$root/bench/common.sh"

# endings EMPTIES COUNT: positions of Othello, from seeded games between two good players.
endings() {
    "$parlour" match othello 10 10 --depth 4 --random-moves 10 --games $((2 * $2)) --seed 1 --json |
        jq -r --argjson plies $((60 - $1)) 'select(.moves and .number % 2 == 1) | .moves - ["pass"] | .[:$plies] | join(" ")' |
        while read -r moves; do
            "$parlour" moves othello --after "$moves" --json | jq -r .position
        done
}

# Every move of an ending, exactly: by one `analyse`, and by a `solve` for each.
row_lines() {
    local empties=${1:-20} count=${2:-20} threads=${3:-1} position move
    endings "$empties" "$count" >positions
    while read -r position; do
        cpu together "$parlour" analyse othello --position "$position" --lines all --depth 60 --threads "$threads" --json
        cat together.out >>together
        for move in $(jq -r '.lines[].move' together.out); do
            cpu apart "$parlour" solve othello --position "$position" --after "$move" --threads "$threads" --json
            cat apart.out >>apart
        done
    done <positions
    [[ $(jq '.lines[].score' together) == "$(jq '0 - .score' apart)" ]] || die "the scores differ"
    echo "$count positions with $empties empty squares, $(wc -l <apart) moves, --threads $threads:"
    jq -nr --slurpfile together together --slurpfile apart apart --slurpfile a together.cpu --slurpfile b apart.cpu '
        def show: . * 1000 | round / 1000;
        def row(name; f; g): "  \(name): together \(f | show), apart \(g | show), ratio \(f / g | show)";
        row("million nodes"; $together | map(.nodes) | add / 1e6; $apart | map(.nodes) | add / 1e6),
        row("seconds of search"; $together | map(.seconds) | add; $apart | map(.seconds) | add),
        row("CPU seconds in all"; $a | add; $b | add)'
}

# The analysis board, on a small ending and a large one.
row_board() {
    { endings 14 1 && endings 22 1; } >positions
    case ${1-} in
    desktop) "$root/bench/analysis_app.sh" "$PWD/positions" ;;
    web) node "$root/bench/analysis_web.js" "$PWD/positions" ;;
    *) die "board is of the desktop or the web" ;;
    esac
}

# Opening files of games, reopening them from their indexes, and searching. A damaged game makes the status 1.
row_archive() {
    local games step options round
    games=$(cd "$caller" && realpath "${1:?a file or a folder of games}")
    export XDG_CACHE_HOME=$PWD/cache
    for step in "first opening" reopening "search by position" "search by player and position"; do
        options=(--after "")
        [[ $step != *player* ]] || options+=(--player "${2:-tastet}")
        for round in 1 2 3 4 5; do
            [[ $step != first* ]] || rm -rf cache
            { "$parlour" games "$games" "${options[@]}" --json 2>errors || true; } | tail -1 >"summary$round"
        done
        [[ -s summary1 ]] || die "$(<errors)"
        jq -rs --arg step "$step" '"\($step): \(map(if $step | test("opening") then .open_seconds else .search_seconds end)
            | sort[2] * 1e4 | round / 10) ms of CPU, \(.[0].found) of \(.[0].read) games"' summary?
    done
}

# 100 games on one core and on two. With DEPTH 0 it takes the usual effort, and some ten minutes.
row_review() {
    local game=${1:-othello} depth=${2:-14} threads TIMEFORMAT=%R
    local limits=(--depth "$depth")
    ((depth > 0)) || limits=()
    "$parlour" match "$game" 4 5 --games 100 --seed 1 --save games.parlour >/dev/null
    for threads in 1 2; do
        { time cpu "on$threads" "$parlour" review games.parlour "${limits[@]}" --threads $threads --json; } 2>"on$threads.wall"
    done
    cmp on1.out on2.out || die "the reviews differ"
    paste on{1,2}.wall on{1,2}.cpu |
        awk '{ printf "100 games: %.1f s on one core, %.1f s on two, %.2fx; CPU %.1f s and %.1f s\n", $1, $2, $1 / $2, $3, $4 }'
}

row_reasons() {
    "$root/bench/review.sh" reasons
}

row_archive_web() {
    node "$root/bench/archive_web.js" "$(cd "$caller" && realpath "${1:?a folder of games}")"
}

declare -F "row_${1-}" >/dev/null || die "$(sed -n '/^# Usage/,/^set/s/^# //p' "$root/bench/workbench.sh")"
"row_$1" "${@:2}"
