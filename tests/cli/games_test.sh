#!/usr/bin/env bash
# parlour games
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

cat >club.pgn <<'END'
[Black "Zoë"]
[White "Hans"]
1. f5 d6 2. c3 1-0

[Black "Hans"]
[White "Ana"]
1. e6 f4 2. e3 0-1
END
exits 0 parlour games club.pgn --player ZOE
has out "Zoë - Hans"
has out "1 of 2 games"
exits 0 parlour games club.pgn --after "f5 d6" --json
holds '.[1] | .number == 2 and .white == "Ana" and .result == "white" and .ply == 2'
holds 'last.played | map([.move, .games, .black_wins]) == [["c3", 1, 1], ["c5", 1, 0]]'

iconv -f UTF-8 -t UTF-16 club.pgn >wide.pgn
printf '[Black "Ana"]\r\n1. f5 a1 1-0\r\n' >damaged.pgn
exits 1 parlour games damaged.pgn wide.pgn --player zoë --json
has err "damaged.pgn:2:"
holds 'last | .read == 2 and .damaged == 1 and .found == 1'

printf 'O\n_ _ _ _\nX X X _\n_ X O _\n_ _ _ _\n' >board.txt
exits 0 parlour games board.txt --position "----XXX--XO----- O" --json
holds 'last.found == 1 and first.game == "othello4"'

exits 1 parlour games club.pgn --after "f5 f5"
has err "--after"
exits 1 parlour games missing.pgn
has err "missing.pgn"
exits 2 parlour games

exits 0 parlour games club.pgn wide.pgn --player ana --json
holds '.[:2] | map([.file, .number]) == [["club.pgn", 2], ["wide.pgn", 2]]'
exits 0 parlour games club.pgn wide.pgn
has out "wide.pgn:     1"
exits 0 parlour games club.pgn
lacks out "club.pgn"
exits 0 parlour games --help
has out "a player's name"
lacks out "default 10"

# A player's moves are kept apart from their opponents'.
exits 0 parlour games club.pgn --player hans --after f5 --json
holds 'last | [.played[].games, .faced[].games] == [1, 1] and .players == [{name: "Hans", games: 2}]'
exits 0 parlour games club.pgn --player hans --after "f5 d6" --colour Black --result loss --json --output found.ggf
holds 'last | .found == 1 and (.played | map([.move, .by])) == [["c5", "player"]]'
exits 0 parlour replay found.ggf --json
holds 'length == 1 and .[0].moves == ["e6", "f4", "e3"]'
exits 1 parlour games club.pgn --years 1990 --output found.ggf
has found.ggf Hans
for wrong in "--colour black" "--player hans --colour red" "--result win" "--years 20" --report "--output a.wtb"; do
    # shellcheck disable=SC2086
    exits 2 parlour games club.pgn $wrong
done

exits 0 parlour games club.pgn --tree --depth 4 --json
holds '.[:-1] | map([.line, .games, .score]) == [["f5", 2, 0.5], ["f5 d6", 2, 0.5], ["f5 d6 c3", 1, 1], ["f5 d6 c5", 1, 0]]'
holds '.[2] | (.value | fabs) < 8 and .loss >= 0'
exits 1 parlour games club.pgn --player an --report
has err "fits 2 players: Hans (2), Ana (1)"
printf '[GameType "20"]\n[White "Ana"]\n1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2\n' >shot.pdn
exits 0 parlour games shot.pdn --player ana --report --depth 8 --json
holds '.[0] | .colour == "white" and .weak_moves[0].line == "32-28 18-23 37-32" and .weak_moves[0].play == "23-29"'

# A large file's index is kept in the cache, with its faults, and nothing beside the file.
mkdir large
for _ in {1..400}; do cat club.pgn; echo; done | cat - damaged.pgn >large/all.pgn
for round in fresh cached damaged; do
    [[ $round != damaged ]] || truncate -s 5000 cache/parlour/indexes/*
    exits 1 parlour games large --after "f5 d6 c3" --json
    holds 'last | .read == 800 and .found == 400'
    has err "all.pgn:3202:"
done
sed -i s/c3/c4/ large/all.pgn
exits 1 parlour games large --after "f5 d6 c3" --json
holds 'last.found == 0'
[[ $(ls large) == all.pgn ]] || fail "something was written beside the games"
finish
