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
parlour engine othello --protocol nboard --depth 1 <<<$'set game 1. 32-28 19-23\nmove F5\ngo\nhint 1\nanalyze\nlearn\nset game f5f6\ngo' >other
has other "status error: this engine does not play International"
[[ $(grep -c "error: the last game was refused" other) == 5 ]] || fail "it went on with the old game"
[[ $(grep -E '^(===|search|analysis|learned)' other | cut -c1-4 | xargs) == "lear ===" ]] || fail "wrong answers after a refusal"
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

# Every position is scored for Black, a pass too. Solving checks each score.
moves=(b1 c1 d1 a3 c4 d3 a4 a1 a2 pass d4 pass d2)
exits 0 parlour engine othello4 < <(printf 'move %s\n' "${moves[@]/pass/PA}" && printf 'set depth 12\nanalyze\n')
mv out analysis
for ((ply = 0; ply <= ${#moves[@]}; ply++)); do
    exits 0 parlour solve othello4 --after "${moves[*]:0:ply}" --json
    grep -qx "analysis $ply $(($(jq .score out) * (ply % 2 ? -1 : 1))).00" analysis ||
        fail "ply $ply has the wrong score"
done

# But for a clock that has run down, these searches would never end.
board='BO[8 ---------------------------O*------*O--------------------------- *]'
talk_to parlour engine othello --book off
for game in "TI[0:00.1]$board;)" "TI[99:00:00]TW[0:00.1]${board}B[F5];)" \
    "TI[99:00:00]${board}B[F5//99:00:00]W[D6];)" "TI[99:00:00]$board;)"$'\nmove F5/0/356400\nmove D6'; do
    say "set depth 60" "set game (;GM[Othello]$game" go
    await answers "==="
done
hang_up

# White loses every disc. A new process then has the game in its book, and leaves it.
wipe_out=e6f4e3f6g5d6e7
exits 0 parlour engine othello <<<$'set depth 1\nmove '$wipe_out$'f5c5\nlearn\nping 1'
has out learned
lacks out error
exits 0 parlour engine othello <<<$'set depth 1\nmove '$wipe_out$'\ngo\nmove f5\ngo'
[[ $(grep -c '^nodestats 0 ' out) == 2 ]] || fail "the book was not used"
lacks out "=== F5"
has out "=== C5/64.00"
for other in "--depth 2" "--depth 1 --book off"; do
    # shellcheck disable=SC2086 # they are several words
    exits 0 parlour engine othello $other <<<"move $wipe_out"$'\ngo'
    lacks out "nodestats 0 "
done
echo damaged >data/parlour/learned/othello-1.book
exits 0 parlour engine othello --depth 1 <<<$'move f5\nlearn\ngo'
has out "status error: "
has out "=== "
has data/parlour/learned/othello-1.book damaged

# What is pondered on makes the next search shorter, and any command ends it.
nodes() {
    say "set depth 8" go
    await answers "==="
    awk '/^nodestats/ { print $2 }' answers
}
talk_to parlour engine othello --ponder
say "move f5d6c3d3c4f4c5b3c2e6b4f3" "ping 1"
await answers pong
await_work $engine 30
pondered=$(nodes)
hang_up
talk_to parlour engine othello
say "move f5d6c3d3c4f4c5b3c2e6b4f3"
((pondered < $(nodes))) || fail "pondering saved nothing"
hang_up
talk_to parlour engine othello --protocol gtp --ponder --depth 2
say "genmove b"
await answers "= "
await_work $engine 10
say name
await answers "= Parlour"
hang_up
exits 2 parlour engine othello --ponder --player 3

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
