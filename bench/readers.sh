#!/usr/bin/env bash
# What ten times the input costs each reader, on files of awkward shapes.
# Usage: bench/readers.sh [BYTES [PART-OF-A-NAME]]
set -euo pipefail
bytes=${1:-1000000} wanted=${2-} rounds=1
parlour=$(realpath "${PARLOUR:-$(dirname "$0")/../build/bin/parlour}")
# shellcheck source=bench/common.sh
source "$(dirname "$0")/common.sh"
[[ -x /usr/bin/time ]] || die "This needs GNU time (Debian's package time)."

# cost COMMAND: the CPU seconds, megabytes and status for ./input, which is also standard input.
cost() {
    local status=0
    # shellcheck disable=SC2086 # it is a list of words
    (ulimit -t 20 && /usr/bin/time -qo spent -f '%U %S %M' "$parlour" $1 <input &>/dev/null) || status=$?
    awk -v status=$status '{ printf "%6.2f s %4d MB %3d", $1 + $2, $3 / 1024, status }' spent
    rm -rf parlour
}

# shape NAME COMMAND HEAD UNIT [TAIL]: the unit is repeated, with its number in place of any ^.
shape() {
    [[ $1 == *"$wanted"* ]] || return 0
    printf '%-26s' "$1"
    for size in "$bytes" $((10 * bytes)); do
        awk -v size="$size" -v head="$3" -v unit="$4" -v tail="${5-}" 'BEGIN {
            numbered = split(unit, part, "^") > 1
            printf "%s", head
            for (i = 0; i * length(unit) < size; i++) printf "%s%s%s", part[1], numbered ? i : "", part[2]
            printf "%s", tail }' >input
        printf '   %s' "$(cost "$2")"
    done
    echo
}

printf '%-26s   %-20s   %s\n' "" "$bytes bytes" "ten times as many; the last figure is the status"
saved='parlour-game 1\ngame othello\n' pdn='[GameType "20"]\n' sgf='(;GM[2]SZ[8]'
ggf='(;GM[Othello]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]'
for command in replay games; do
    run="$command input"
    shape "$command saved games" "$run" '' "${saved}play f5\nend\n"
    shape "$command saved damaged" "$run" '' "${saved}play a1\n"
    shape "$command saved notes" "$run" "$saved" 'note Some words.\n' 'end\n'
    shape "$command saved tags" "$run" "$saved" 'tag Event ^\n' 'end\n'
    shape "$command saved branches" "$run" "${saved}play f5\n" '(\nplay d3\nnote A\n)\n' 'end\n'
    shape "$command PGN games" "$run" '' '[Black "Player ^"]\n1. f5 d6 *\n\n'
    shape "$command PGN comments" "$run" '[Black "A"]\n1. f5 ' '{Some words.} ' '*\n'
    shape "$command PGN branches" "$run" '[Black "A"]\n1. f5 ' '(1. d3 c3) ' '*\n'
    shape "$command PGN unclosed" "$run" '' '[Black "A"]\n1. f5 { \n'
    shape "$command PDN games" "$run" '' "${pdn}1. 32-28 19-23 *\n\n"
    shape "$command PDN untagged" "$run" '' '[White "Player ^"]\n1. 11-15 23-19 *\n\n'
    shape "$command PDN comments" "$run" "${pdn}1. 32-28 " '{Some words.} ' '*\n'
    shape "$command PDN branches" "$run" "${pdn}1. 32-28 " '(1. 31-27 19-23) ' '*\n'
    shape "$command PDN unclosed" "$run" '' "${pdn}1. 32-28 { \n"
    shape "$command PDN tags" "$run" "$pdn" '[Event "^"]\n' '1. 32-28 *\n'
    shape "$command FEN lines" "$run" '' 'W:W31-50:B1-20\n'
    shape "$command SGF games" "$run" '' "$sgf;B[f5])\n"
    shape "$command SGF comments" "$run" "$sgf;B[f5]" ';C[Some words.]' ')'
    shape "$command SGF branches" "$run" "$sgf" '(;B[f5];W[d6])' ')'
    shape "$command SGF unclosed" "$run" '' "$sgf;C[\n"
    shape "$command GGF games" "$run" '' "${ggf}B[F5];)\n"
    shape "$command GGF unclosed" "$run" '' "${ggf}B[\n"
    shape "$command sheet rows" "$run" 'Black,Moves\n' 'A,f5d6c3\n'
    shape "$command sheet quotes" "$run" 'Black,Moves\n' '"A,f5\n'
    shape "$command JSON games" "$run" '' '{"position": {"moves": [{"m": "f5"}]}}\n'
    shape "$command PDN prose" "$run" '1. 32-28 ' '(some words '
    shape "$command transcripts" "$run" '' 'f5d6c3d3c4\n'
    shape "$command transcript notes" "$run" 'f5d6\n' '# Some words.\n'
    shape "$command one word" "$run" '' 'f5d6f5d6f5d6'
done
shape "profile" "profile --import input" 'parlour-profile 1\n' 'award a^ day=1 at=1\n'
shape "lesson" "lesson --check input" 'parlour-lesson 1\ntitle A\ngame othello\n' 'say Some words.\n'
shape "puzzles" "puzzles brazilian list input" 'parlour-puzzles 1 brazilian\n' \
    '5 | win | W:Wb4,d4,a3:BKf8 | b4-c5 f8xb4 a3xc5\n'
shape "positions" "solve othello4 input" '' 'XXXXXOXXXXXXXXX- X\n'
shape "sound" "listen othello input" 'RIFF' 'JUNKJUNK'
shape "GTP lines" "engine othello --protocol gtp" '' 'play b f5\nundo\n'
shape "GTP one line" "engine othello --protocol gtp" '' 'play b f5 '
shape "NBoard lines" "engine othello --protocol nboard" '' 'ping ^\n'
shape "Hub lines" "engine international --protocol hub" 'hub\ninit\n' 'ping\n'

rm -f input
truncate --size=1G input
for command in "replay input" "profile --import input" "listen othello input" "look othello input"; do
    printf '%-26s   %s\n' "1 GB: ${command%% *}" "$(cost "$command")"
done
