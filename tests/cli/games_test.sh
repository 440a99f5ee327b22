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
finish
