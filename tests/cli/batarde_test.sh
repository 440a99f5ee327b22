#!/usr/bin/env bash
# The card game on the command line.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 parlour moves batarde --position "Ks Cs/Qs Dd/Fh Gc" --after "1h 0h 0h Ks" --json
holds '.[0] | .moves == ["Qs"] and .over == false and .tricks == null'
exits 0 parlour moves batarde --position "$(jq -r .position out)" --after "Qs Fh Gc Cs Dd" --json
holds '.[0] | .over and .moves == [] and .tricks == [0, 0, 2] and .penalties == [1, 0, 2]'
exits 0 parlour moves batarde --players 5 --seed 1 --json
holds '.[0].moves | length == 120'
exits 1 parlour moves batarde --position "Ks Cs/Qs Dd/Fh Gc" --after "1h 0h 0h Ks Dd"
has err "move 5: spades were led"
exits 1 parlour moves batarde --position "Ks/Qs/Js" --players 4
exits 2 parlour moves batarde --players 8
exits 2 parlour match othello 1 2 --no-doubling
exits 1 parlour solve batarde

# Advice for a game with real cards.
exits 0 parlour best batarde --position "?/?/?/Ks Cs" --after "2nt 0nt 1nt 0nt Qs Js Ns" --json
holds '.[0].move == "Cs"'
exits 0 parlour best batarde --position "?/?/?/Cs Ds Cd Dd Cc" --after "5h 3h 3h" --player 9 --json
holds '.[0] | .call == "mechoune:4" and .move == "0h"'
exits 1 parlour best batarde --position "?/Ks Cs/?"
has err "seat 1's hand is unseen"
exits 0 parlour best batarde --position "?/?/?/Cs Ds Cd Dd Cc" --after "5h 3h" --player light --json
holds '.[0] | .call == "mechoune:4" and .move == null'
exits 1 parlour best batarde --position "deal 2"
has err "until the next deal"
exits 1 parlour match batarde rules rules --position "Ks Cs/?/?/?"
exits 1 parlour play batarde --position "Ks Cs/?/?/?" </dev/null
exits 2 parlour openings batarde

# The same cards in each seat, so a player against itself comes out exactly level.
exits 0 parlour match batarde rules rules --games 8 --seed 1 --json --save match.parlour
holds '.[-1] | .games == 8 and .deals == 80 and .score == 0.25 and (.margin | fabs) < 1e-9 and (.cpu | length) == 2'
exits 0 parlour replay match.parlour --json
holds 'length == 8 and .[0].moves == .[3].moves and .[0].moves != .[4].moves and (.[0].result | length) == 4'
exits 0 parlour match batarde light rules --games 40 --players 5 --seed 1 --no-doubling --json --save plain.parlour
holds '.[-1].margin_interval[0] > 0'
lacks plain.parlour choune
exits 0 parlour match batarde light rules --games 40 --seed 1 --save doubled.parlour
has doubled.parlour "play mechoune:"

# A person sees one hand, and any player can take the seat over.
exits 0 parlour play batarde --position "Ks Cs/Qs Dd/Fh Gc" --seats rules,human,rules --save ours.parlour \
    <<<$'choune\nmechoune\n9h\nhint\nquit'
has out "Seat2 holds  Qs  Dd"
has out "Seat2 calls méchoune"
has out "cannot pass the 2 tricks"
lacks out Fh
exits 0 parlour play ours.parlour --seats 3,mc:50,light
has out "Penalties:"
exits 0 parlour play batarde --seats human,1 --seed 2 --save whole.parlour <<<$'history\nquit'
has out "?/?"
exits 0 parlour play batarde --seats rules
exits 0 parlour play whole.parlour --seats light,rules,2,random
exits 0 parlour replay whole.parlour --json
holds '.[0] | .over and (.moves | map(select(startswith("deal:"))) | length) == 10'
sed -i '0,/^play [0-9].*/s//play 14h/' whole.parlour
exits 1 parlour replay whole.parlour
has err "whole.parlour:$(grep -n '^play 14h' whole.parlour | cut -d: -f1):"

exits 0 parlour train batarde --rounds 1 --games 16 --threads 1 --output a.weights
exits 0 parlour train batarde --rounds 2 --games 16 --threads 1 --output a.weights --json
holds '.[0].resumed and .[1].held_out_error > 0'
exits 0 parlour train batarde --rounds 2 --games 16 --threads 2 --output b.weights --folder b
cmp a.weights b.weights || fail "a resumed run differs from a whole one"
exits 0 parlour best batarde --player light --weights a.weights

finish
