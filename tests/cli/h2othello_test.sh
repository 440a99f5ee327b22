#!/usr/bin/env bash
# `host` and `join`, against each other and against a scripted peer.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

# host MOVES [OPTION...]: a person who will type these, and us on descriptor 7.
host() {
    rm -f err
    tr ' ' '\n' <<<"$1" | parlour host --port 0 --json "${@:2}" >out 2>err &
    hosting=$!
    await err "Waiting on"
    port=$(grep -oP 'port \K\d+' err)
    exec 7<>"/dev/tcp/127.0.0.1/$port"
}

hear() {
    local heard=''
    read -rt 30 -N "${#1}" -u 7 heard || true
    [[ $heard == "$1" ]] || fail "heard '$heard', not '$1'"
    checks=$((checks + 1))
}

# talk SAID HEARD...
talk() {
    while (($# > 0)); do
        printf '%b' "$1" >&7
        hear "$2"
        shift 2
    done
}

# ends STATUS FILTER
ends() {
    local status=0
    exec 7>&-
    wait "$hosting" || status=$?
    ((status == $1)) || fail "it exited with $status"
    holds ".[0] | $2"
}

wipe_out='d3 b3 e1 d7 f4'
host "$wipe_out" --save game.pgn
talk 0 '1|D3|B' '1|C3|W' '1|B3|B' '1|D2|W' '1|E1|B' '1|D6|W' '1|D7|B' '1|E3|W' '1|F4|B' '2|B-1' -1
ends 0 '.result == "black" and (.moves | length) == 9'
has err 'received 1|C3|W'
exits 0 parlour replay game.pgn

# Split, joined, repeated and faulty messages; and a claim that it must make itself.
host "$wipe_out"
talk hello -5 '0\r\n' '1|D3|B' '1|A1|W' -3 '1|C3|B' -3 '1|C' ''
sleep 0.1
talk '3|W' '1|B3|B' '-6|C3|W-1-6|D2|W' '1|E1|B' '2|W' -5 '1|NONE|W' -3 -5 '1|E1|B' \
    '1|d6|w\0' '1|D7|B' 4 '-6|D7|B' '1|E3|W' '1|F4|B2|B' -1 ''
ends 0 '.result == "black"'

for ending in '3 0 "black"' '-2 0 "black"' '-7 1 "unfinished"'; do
    read -r code status result <<<"$ending"
    host d3
    talk 0 '1|D3|B' "$code" -1
    ends "$status" ".result == $result"
done

# Nobody wins a game that never started.
host d3
talk 3 -5 -2 -1
ends 1 '.result == "unfinished"'

host 'd3 resign'
talk 0 '1|D3|B' '1|C3|W' 3 -1 ''
ends 0 '.result == "white"'

host d3
talk 0 '1|D3|B' x -5 x -5 x -5 x -7
ends 1 '.result == "unfinished"'

host d3 --clock 1/move
talk 0 '1|D3|B4' '' '2|B' -1 ''
ends 0 '.result == "black"'

host d3
talk 0 '1|D3|B'
ends 1 '.result == "unfinished"'
has err "closed the connection"

# Black must pass after these.
host 'd3 b3 f5 a1 resign'
talk 0 '1|D3|B' '1|C3|W' '1|B3|B' '1|B2|W' '1|F5|B' '1|A3|W' '1|A1|B' '1|C1|W' '1|NONE|B' 3 -1
ends 0 '.moves[8] == "pass"'

# White must pass after these, and may say so or not.
for pass in '1|NONE|W' ''; do
    host 'e6 g3 c4 f2 g8 h1 b7'
    talk 0 '1|E6|B' '1|F4|W' '1|G3|B' '1|C6|W' '1|C4|B' '1|F3|W' '1|F2|B' \
        '1|F7|W' '1|G8|B' '1|G2|W' '1|H1|B' "$pass" '1|B7|B' 3 -1
    ends 0 '.moves | index("pass") != null'
done

rm err
parlour host --port 0 --player 2 --json >hosted 2>err &
await err "Waiting on"
port=$(grep -oP 'port \K\d+' err)
exits 0 parlour join "127.0.0.1:$port" --player random --json
wait $!
cmp out hosted
holds '.[0].result != "unfinished"'
exits 2 parlour host --clock 5+3
finish
