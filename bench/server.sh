#!/usr/bin/env bash
# Measures the figures of docs/server.md. Run ./test first, to build the programs.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/server.sh [OPTION...] PART...

Parts:
  crowd  tables that move every 2 s: the delay to the other seat, and memory
  rush   1,000 tables that move as fast as they can
  kills  kill -9 under load, 100 times, and count the acknowledged moves lost

Options:
  --players N     in the crowd (default 10000)
  --seconds N     to measure (default 60)
  --database URL  an empty PostgreSQL database (default: SQLite, in $TMPDIR)

All the server's threads are held to the first core, and the players to the last.
END
}

bin=$(cd "$(dirname "$0")/.." && pwd)/build/bin
parts=() players=10000 seconds=60 url=''
while (($# > 0)); do
    case $1 in
    --players) players=$2 && shift ;;
    --seconds) seconds=$2 && shift ;;
    --database) url=$2 && shift ;;
    crowd | rush | kills) parts+=("$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#parts[@]} > 0)) || { usage >&2 && exit 2; }

scratch=$(mktemp -d) server='' load=''
trap 'kill $server $load 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

start_server() {
    : >address
    taskset -c 0 "$bin/parlour-server" --database "${url:-$part.db}" --port "$port" --rate 1000000 \
        --log-ins 10000000 --max-per-address 1000000 >address 2>>log &
    server=$!
    until [[ -s address ]]; do
        kill -0 $server || { cat log >&2 && exit 1; }
        sleep 0.01
    done
    port=$(grep -oP ':\K\d+(?=/)' address)
}

# start_load PLAYERS SECONDS_A_MOVE SECONDS
start_load() {
    : >progress
    taskset -c $(($(nproc) - 1)) "$bin/parlour-load" "$@" "$port" >report 2>progress &
    load=$!
    until grep -q playing progress; do
        kill -0 $load || { cat progress >&2 && exit 1; }
        sleep 0.05
    done
}

metric() {
    curl -s "http://127.0.0.1:$port/metrics" | awk -v name="parlour_$1" '$1 == name { print $2 }'
}

kilobytes() {
    awk -v name="$1:" '$1 == name { print $2 }' "/proc/$server/status"
}

ticks() {
    awk '{ print $14 + $15 }' "/proc/$server/stat"
}

# measure PLAYERS SECONDS_A_MOVE
measure() {
    local idle began commits
    idle=$(kilobytes VmRSS)
    start_load "$1" "$2" "$seconds"
    began=$(ticks) commits=$(metric commits_total)
    wait $load
    jq -c --argjson memory $(($(kilobytes VmHWM) - idle)) --argjson commits $(($(metric commits_total) - commits)) \
        --argjson cpu $((($(ticks) - began) * 1000 / $(getconf CLK_TCK))) \
        'del(.checked, .lost) + {kb_a_player: (10 * $memory / .players | round / 10),
            core_percent: ($cpu / .seconds / 10 | round), moves_a_commit: (.moves / $commits | round)}' report
}

# Each kill comes at a random moment, once all the players are back and moving.
kills() {
    start_load 200 0 100000
    for ((i = 0; i <= 100; i++)); do
        until (($(metric connections) == 200 && $(metric actions_total) > 1000)); do sleep 0.02; done
        ((i < 100)) || break
        sleep "0.$((RANDOM % 3))$((RANDOM % 10))"
        kill -9 $server
        wait $server 2>/dev/null || true
        start_server
    done
    kill $load
    wait $load || true
    jq -c '{kills: 100, moves, games, errors, checked, lost}' report
}

for part in "${parts[@]}"; do
    port=0
    start_server
    printf '%s: ' "$part"
    case $part in
    crowd) measure "$players" 2 ;;
    rush) measure 2000 0 ;;
    kills) kills ;;
    esac
    kill $server
    wait $server
done
