#!/usr/bin/env bash
# Each command with draughts, its files and its endgame database.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$root/tests/cli/helpers.sh"

exits 0 parlour moves draughts --after "1. c3-d4 f6-e5" --json
holds '.[0] | .moves == ["d4xf6"] and (.position | startswith("W:Wd4,"))'
exits 1 parlour moves international --after "32-28 19-23 33-29"
has err "move 3: 33-29 is not legal: a capture is compulsory: 28x19"
exits 0 parlour perft brazilian 8 --all-routes --threads 2
has out 907836
exits 0 parlour best international --after "32-28 18-23 37-32" --depth 8 --json
holds '.[0].move == "23-29"'

printf '%s\n' W:WKa1,Kc1,Ke1:BKf8 B:WKc3,Kd6,Ke3:BKh4 "W:WKc1,Ke1,Kg1:BKh8 ; a draw" nonsense \
    W:WKc1,Ke1:BKb8,Kd8,Kf8 W:W:BKa1 >endings.fen
exits 1 parlour solve draughts endings.fen --json
holds 'map(.result // .line) == ["win", "loss", "draw", 4, "draw", "loss"]'

# The terminal: a refused move, an offer, and a saved game that goes on.
exits 0 parlour play russian --seats human,3 --seed 1 --clock 45+30 --save game.pdn <<<$'c3-c4\nc3d4\ndraw\nhint\nquit'
has out "c4 is a light square"
has out "Black declines the draw."
has game.pdn '[GameType "25"]'
exits 0 parlour play game.pdn <<<$'undo\nresign\nquit'
has out "Black wins: White resigned."
exits 0 parlour play english --seats human,human --openings balanced --save game.parlour <<<$'draw\nquit'
exits 0 parlour play draughts --position W:WKa1,c1:BKb8,f8 --seats human,5 <<<$'draw\nquit'
has out "A draw: the players agreed."

for game in brazilian international russian english; do
    exits 0 parlour match $game 5 random --games 4 --openings balanced --seed 1 --save $game.pdn --json
    holds '.[-1].score == 1'
    jq -c 'select(.moves) | [.moves, .result]' out >played
    grep -v GameType $game.pdn >bare.txt
    exits 0 parlour replay bare.txt --json
    holds "all(.game == \"$game\")"
    jq -c '[.moves, .result]' out | cmp - played || fail "$game changed in its file"
done

cat >mixed.pdn <<'END'
[Event "Notes"]
[GameType "20"]
{Before} 1. 32-28! {Good {nested}} 19-23 (1... 18-23 2. 38-32 (2. 37-32? 23-29) 12-18) 2. 28x19 14x23 1-1

[Event "Wrong"]
[GameType "21"]
1. 11-15 23-19
2. 15-11 1-0

[Event "Italian"]
[GameType "22"]
1. 21-17 *

[Event "Hop by hop"]
[FEN "W:Wa3,g3:Bb4,f4,f6,h8"]
1. g3xe5 2. e5xg7 h8xf6 *

[Event "Settled by what follows"]
[GameType "21"]
[FEN "B:W14,15,22,23:B10"]
1. 10x26 22-17 *

[Event "Not settled"]
[GameType "21"]
[FEN "B:W14,15,22,23:B10"]
1. 10x26 *
END
exits 1 parlour replay mixed.pdn --json
holds 'map(.line // .moves) == [["32-28", "19-23", "28x19", "14x23"], 8, 11, ["g3xe5xg7", "h8xf6"], ["10x19x26", "22-17"], 26]'
has err "mixed.pdn:11: Parlour does not play Italian draughts"
exits 1 parlour convert mixed.pdn once.pdn
has once.pdn "(1... 18-23 2. 38-32 (2. 37-32?"
has once.pdn "32-28! {Good"
exits 0 parlour convert once.pdn once.parlour
exits 0 parlour convert once.parlour twice.pdn
cmp once.pdn twice.pdn || fail "PDN changed on its way"
exits 1 parlour convert once.pdn other.ggf
has err "for Othello"

exits 0 parlour convert - marks.pdn <<'END'
[GameType "25"] [FEN "W:Wc3:Bd4,f6,b8"] 1. c3:e5 e5:g7?! $3 b8-a7 (b8-c7 1-0) *
END
has marks.pdn "1. c3:g7?! \$3 b8-a7 (1... b8-c7 {1-0}) *"
exits 1 parlour replay - <<<'[GameType "20"] [Variant "Antidraughts"] 1. 32-28 *'
has err "does not play Antidraughts"

# Othello's files stay Othello's.
echo '---------------------------OX------OXX-----O-------------------- X c5 f4 e3' >set-up.txt
exits 0 parlour convert set-up.txt set-up.pgn
printf '[Result "40-24"]\n\n40-24\n\n[Event "Next"]\n1. f5 d6 *\n' >score.pgn
for file in set-up.pgn score.pgn; do
    exits 0 parlour replay $file --json
    holds 'all(.game == "othello")'
done

for level in 8 9 10; do
    exits 0 parlour match brazilian $level 10 --position W:WKa1,Kc1,Ke1:BKf8 --games 1 --json
    holds '.[0] | .result == "white" and (.moves | length == 21)'
done

# What ships is what the command makes.
exits 0 parlour endgames brazilian --pieces 4 --output made --json
holds '.[] | select(.slice == "0301") | [.win, .draw, .loss] == [132240, 11600, 0]'
cmp made "$root/assets/draughts/brazilian.endgames" || fail "the shipped endings are stale"

exits 0 parlour endgames brazilian --pieces 2 --output made.distances
cmp made.distances "$root/tests/samples/2.distances" || fail "the distances have changed"

exits 0 parlour solve international --position W:W6:B2,3,4 --json
holds '.[0] | .plies == 43 and (.pv | length == 43) and .pv[0] == .move'
exits 0 parlour solve draughts --position W:WKa1,Kc1,Ke1:BKf8
has out "win in 11"
exits 0 parlour solve english - --time 0.05 --json <<<'B:W21-32:B1-12'
holds '.[0] | .exact == false and .proved == "nothing" and .pv[0] == .move'

parlour endgames english --pieces 6 --json >first &
await first '"0401"'
kill -9 $!
wait $! 2>/dev/null || true
files=(data/parlour/endgames/english-*)
truncate -s -1 "${files[0]}"
exits 1 parlour best english --depth 1
has err "makes it again"
printf 'damage' | dd of="${files[1]}" bs=1 seek=20000 conv=notrunc status=none
exits 0 parlour endgames english --pieces 5 --json
holds 'length == 85 and (map(select(.resumed)) | length > 0 and length <= 40)'
exits 0 parlour match english 10 10 --position W:WK29,K30,K31:BK1,K4 --depth 6 --games 1 --json
holds '.[0].result == "white"'
exits 0 check_endings english data/parlour/endgames 5 200
exits 0 parlour solve russian --position W:WKa1,Kc1,Ke1:BKb8,Kh6 --json
holds '.[0].result == "draw"'

exits 0 parlour train russian --rounds 1 --games 80 --threads 1 --output a.weights
exits 0 parlour train russian --rounds 2 --games 80 --threads 1 --output a.weights
exits 0 parlour train russian --rounds 2 --games 80 --threads 2 --output b.weights --folder b
cmp a.weights b.weights || fail "a resumed run differs from a whole one"
exits 0 parlour best russian --weights a.weights --depth 2
exits 1 parlour best english --weights a.weights
has err "not for english"
exits 0 parlour openings russian --plies 2 --depth 4 --json
holds 'length > 10 and length <= 49 and all(.score | fabs <= 0.3)'

# What `openings` prints is a file of games, with its faults at their own lines.
parlour openings russian --plies 2 --depth 4 >fair.txt
exits 0 parlour match russian 1 1 --games 4 --openings fair.txt
exits 0 parlour replay fair.txt --game russian --json
holds "length == $(wc -l <fair.txt)"
sed -i '3s/^/\n/; 4s/.*/c3-d4 a1-b2/' fair.txt
exits 1 parlour match russian 1 1 --games 4 --openings fair.txt
has err "fair.txt:5: a1-b2"
printf 'a3-b4 b6-a5\ng3-h4 f6-e5\n' >one.txt
exits 0 parlour replay one.txt --game russian --json
holds 'length == 1'

finish
