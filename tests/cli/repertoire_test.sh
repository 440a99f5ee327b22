#!/usr/bin/env bash
# parlour repertoire
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour repertoire
has out "no repertoire yet"
exits 2 parlour repertoire add tiger --after f5
has err "--game"
exits 0 parlour repertoire add "Tigré" --game othello --after "f5 d6 c3 d3 c4"
printf '[Event "a"]\n1. f5 f6 (1... f4 2. g3 {Why not}) 2. e6 *\n' >more.pgn
exits 0 parlour repertoire add tigre more.pgn --json
holds '.[0] == {name: "Tigré", moves: 9, change: 4}'
stored=data/parlour/repertoires/Tigré.parlour
has "$stored" "parlour-game 1"

# Nothing is stored unless all of it can be.
cp "$stored" before
printf '[Event "a"]\n1. f5 d6 2. c5 *\n\n[Event "b"]\n1. f5 a1 *\n' >damaged.pgn
exits 1 parlour repertoire add tigre damaged.pgn
has err "damaged.pgn:5:"
printf '[GameType "20"]\n1. 32-28 18-23 (1... 19-23 2. 28x19) 2. 33-29 *\n' >lines.pdn
exits 1 parlour repertoire add tigre lines.pdn
cmp "$stored" before
exits 1 parlour repertoire add ../x lines.pdn
has err "cannot start with a dot"
exits 2 parlour repertoire show tigre --years 2020
exits 1 parlour repertoire drill lion

exits 0 parlour repertoire drill tigre <<<$'c5\nz9\nc3\nc4\nhint\ne6\nquit'
has out "Not c5. Your repertoire has c3."
has out "You knew 1 of 3 positions."
exits 0 parlour repertoire --json
holds '.[0] | .colour == "black" and .lines == 3 and .positions == 4 and .due == 1'
exits 0 parlour repertoire drill tigre <<<g3
has out "Yes, g3. Why not"
has out "due in 1 day"
exits 0 parlour repertoire drill lines.pdn --colour black <<<19-23
has out "You knew 1 of 1 position."

cat >club.pgn <<'END'
[Black "Zoë"]
[White "Hans"]
[Date "2024"]
1. e6 f4 2. c3 d6 1-0

[Black "Zoë"]
[White "Ana"]
[Date "2025"]
1. f5 d6 2. c5 0-1

[Black "Hans"]
[White "Zoë"]
1. f5 f4 0-1
END
exits 0 parlour repertoire check tigre club.pgn --depth 6 --json --output marked.pgn
holds 'map(select(.kind == "gap") | [.line, .games]) == [["f5 d6 c3 f4", 1]]'
holds 'map(select(.kind == "weak")) | any(.line == "f5 f4 g3" and .loss > 2 and .best != "g3")'
has marked.pgn "No answer to f4"
exits 0 parlour repertoire games tigre club.pgn --player zoe --json
holds '.[:2] | map([.white, .left_by, .move, .repertoire]) == [["Ana", "player", "c5", "c3"], ["Hans", "opponent", "d6", "c4"]]'
exits 0 parlour play othello --seats human,1 --after "f5 d6 c4" <<<quit
exits 0 parlour repertoire games tigre
has out "You left it at move 3 with c4; it has c3."

exits 0 parlour repertoire remove tigre --after "e6 d6"
cmp "$stored~" before
exits 0 parlour repertoire show tigre --json
holds 'map(.line) == ["f5 d6 c3 d3 c4", "f5 f6 e6"]'

# A damaged one is left for its owner to mend.
sed -i 's/play c3/play h8/' "$stored"
cp "$stored" before
exits 1 parlour repertoire add tigre more.pgn
has err "Tigré.parlour:10:"
cmp "$stored" before
exits 0 parlour repertoire remove tigre
[[ ! -e $stored ]] || fail "it is still there"
cmp "$stored~2" before
finish
