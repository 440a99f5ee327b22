#!/usr/bin/env bash
# What earlier releases stored still opens, whole. Add to the samples, and never change one.
samples=$(cd "$(dirname "$0")/../samples" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"
cp "$samples"/* .

exits 0 parlour replay 1-draughts.parlour --json
holds '.[0] | .result == "white" and (.moves | length) == 43 and .position == "B:WKf6,a3,c3,d2,f2,h2,g1:B"'
exits 0 parlour replay 1-cards.parlour --json
holds '.[0].position | endswith("after 1h 1h 4h Dh Qd Qh Ns Gs Fs Qs Ms Qc Ds Js Md Jd Cd Gd Kc Cc Gh Mh Cs; deal 1")'
exits 0 parlour convert 1-othello.parlour again.parlour
for kept in "tag Clock 5+3" "play f5 @2.310" "note The usual start." "play f6" here "play c3 @1.500"; do
    has again.parlour "$kept"
done

mkdir -p data/parlour
cp 1.profile data/parlour/profile
exits 0 parlour profile --json --export again.profile
holds '.[0] | .diamonds == 61 and .games[0].rating == 698 and .achievements == ["first-win", "four-corners", "wipe-out"]'
has again.profile "played=h6-g5 best=f6-g5"

exits 0 parlour lesson --check 1.lesson
for version in 1 2; do
    exits 0 parlour analyse brazilian --book $version.book --depth 1 --json
    holds '.[0].book | length > 0'
    exits 0 parlour book brazilian --output $version.book --size 50 --json
    holds '.[0].size == 50'
done

# The first release gave these scores. Its networks are now rounded a little differently.
for known in "c2:b4:5.16" "c2 b2 b3:d2:-17.38" "c2 b4 c5 d2 e4 e3:d1:1.47"; do
    IFS=: read -r moves move score <<<"$known"
    exits 0 parlour best othello6 --after "$moves" --depth 1 --weights 1-othello6.weights --json
    holds ".[0] | .move == \"$move\" and (.score - $score | fabs) < 0.2"
done
exits 0 parlour best othello6 --after "c2 b2 b3" --depth 1 --weights 2-othello6.weights --json
holds '.[0] | .move == "d2" and (.score + 10.34 | fabs) < 0.01'
exits 0 parlour best brazilian --after "c3-d4 f6-g5" --depth 1 --weights 1-brazilian-network.weights --json
holds '.[0] | .move == "d4-e5" and .score == 0.04'
hand="Ks Fh Mh Cd Dc/?/?/?; no doubling"
exits 0 parlour best batarde --player light --position "$hand" --weights 1-cards.weights --json
holds '.[0] | .move == "5nt" and (.score + 0.269 | fabs) < 0.01'
exits 0 parlour best batarde --player light --position "$hand" --after "2h 1h 1h 0h" --weights 1-cards.weights --json
holds '.[0] | .move == "Dc" and (.score + 0.219 | fabs) < 0.01'
exits 0 parlour best batarde --player light --position "$hand" --weights 2-cards.weights --json
holds '.[0] | .move == "0nt" and (.score - 0.247 | fabs) < 0.001'
cp 1-cards.weights batarde-seed1-games16-round1.weights
exits 0 parlour train batarde --seed 1 --games 16 --rounds 2 --folder . --json
holds '.[0].resumed and .[1].held_out_error > 0'

# They were played with another seed, so games played afresh would give other counts.
cp 1-othello.games seed2-games16-round1.games
cp 1-brazilian.games brazilian-seed2-games16-round1.games
exits 0 parlour train othello --seed 2 --games 16 --rounds 1 --folder .
has out "round 1: 114 positions; too few games to hold any out"
exits 0 parlour train brazilian --seed 2 --games 16 --rounds 1 --folder .
has out "round 1: 90 positions; too few games to hold any out"

finish
