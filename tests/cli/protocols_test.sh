#!/usr/bin/env bash
# Being an engine, and driving others.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour engine othello --protocol gtp --depth 2 <<'END'
1 protocol_version
boardsize 7
2 play black f5 # a comment
3 play black d6
4 genmove white
5 undo
6 known_command genmove
7 dance
boardsize 4
8 reg_genmove b
9 final_score
END
for answer in "=1 2" "? unacceptable size" "=2 " "?3 illegal move" "=5 " "=6 true" \
    "?7 unknown command" "?9 cannot score"; do
    has out "$answer"
done
grep -qE '^=4 (D6|F6|F4)$' out || fail "no legal reply to f5"

exits 0 parlour engine othello --protocol nboard <<'END'
nboard 2
set depth 12
something new
set game (;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)
move A1/0/0
hint 2
go
go
analyze
END
has out "set myname Parlour"
has out "analysis 0 -10.00"
[[ $(grep -c '^search .* 100%$' out) == 2 ]] || fail "not two hints"
parlour engine othello --protocol nboard --depth 1 <<<$'set game 1. 32-28 19-23\ngo' >other
has other "status error: this engine does not play International"
has other "=== "
for player in random 1 classic; do
    parlour engine othello --protocol nboard --player $player --depth 1 <<<"hint 4000" >hints
    [[ $(awk '/^search/ { print $2 }' hints | sort | xargs) == "C4 D3 E6 F5" ]] || fail "$player repeats its hints"
done
[[ $(grep '^===' out | cut -d/ -f1 | uniq | wc -l) == 1 ]] || fail "go played its move"

# Black must pass after these moves.
printf 'play %s %s\n' b d3 w c3 b b3 w b2 b f5 w a3 b a1 w c1 w e3 >moves
exits 0 parlour engine othello --protocol gtp < <(cat moves && printf 'undo\ngenmove b\n')
has out "= pass"
exits 0 parlour engine othello <<<$'set depth 2\nmove d3c3b3b2f5a3a1c1\ngo'
has out "=== PA/"
lacks out "PA/0.00"

# Without the ping, this search would never end.
exits 0 parlour engine othello <<<$'set depth 60\ngo\nping 7'
has out "pong 7"

for protocol in gtp nboard; do
    for game in othello6 reversi; do
        exits 0 parlour match $game random --games 4 --random-moves 2 --json \
            "$protocol:parlour engine $game --protocol $protocol --player surface"
        holds 'last | .games == 4 and .forfeits == [0, 0] and (.cpu | length == 2)'
    done
done

printf 'f5d6\nf5f6\n' >openings.txt
exits 0 parlour match othello4 10 random --games 2 --json
holds '.[1].result == "white"'
exits 0 parlour match othello surface 1 --games 4 --openings openings.txt --seed 1 \
    --save match.ggf --json
holds '.[0:4] | map(.moves[1]) | .[0] == .[1] and .[2] == .[3] and .[0] != .[2]'
exits 0 parlour replay match.ggf --json
holds 'map(.tags.Black) == ["surface", "1", "surface", "1"]'
exits 0 parlour match othello6 7 random --sprt --json
holds 'last | .sprt.verdict == "H1" and .games < 200 and .interval[0] > 0.5'
exits 0 parlour match othello surface surface --games 10
has err "only 2 of the games differ"

cat >rogue <<'END'
while read -r command _; do
    case $command/$1 in
    genmove/crashes) kill -KILL $$ ;;
    genmove/hangs) sleep 600 ;;
    genmove/cheats) printf '= a1\n\n' ;;
    genmove/babbles) yes ;;
    *) printf '=\n\n' ;;
    esac
done
END
for rogue in "gtp:sh rogue "{crashes,hangs,cheats,babbles} nboard:false "nboard:sleep 600"; do
    exits 0 parlour match othello random "$rogue" --games 2 --patience 0.5 --json
    holds 'last | .score == 1 and .forfeits == [0, 2]'
    has err forfeits
done
exits 1 parlour match othello random gtp:no-such-engine

finish
