#!/usr/bin/env bash
# Files as people save them read like clean ones, and those past a limit are refused.
seeds=$(cd "$(dirname "$0")/../fuzz/seeds/games" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

reads_alike() {
    exits 0 parlour replay - --json
    holds ".[0].position == $position"
}

cp "$seeds"/{won.{ggf,pgn,sgf,txt,obf},brazilian.{pdn,fen}} .
exits 0 parlour convert won.pgn won.parlour
for file in won.* brazilian.*; do
    exits 0 parlour replay "$file" --json
    position=$(jq -s '.[0].position' out)
    reads_alike < <(printf 'Été au club, 2026\n\n' && cat "$file")
    reads_alike < <(printf '\xef\xbb\xbfClub games\r\n' && sed 's/$/\r/' "$file")
    reads_alike < <(iconv -t UTF-16 "$file")
    reads_alike < <(tr '[:lower:]' '[:upper:]' <"$file")
done

# A first line with moves in it is no title, and lines keep their numbers.
printf 'Game one: f5d6\nf5f6\n' >named.txt
exits 1 parlour replay named.txt
has err "named.txt:1:"
printf 'Club games\nf5a1\n' >titled.txt
exits 1 parlour replay titled.txt
has err "titled.txt:2:"

printf '[Black "A"]\n1. f5 {One \n two} d6 *\n' >spaced.pgn
exits 0 parlour convert spaced.pgn spaced.parlour
[[ $(grep '^note' spaced.parlour) == $'note One\nnote two' ]] || fail "the note was not trimmed"

printf '(;GM[2]GC[a\n\nb];B[f5]C[One\n\n\ntwo])' >paragraphs.sgf
exits 0 parlour convert paragraphs.sgf direct.sgf
exits 0 parlour convert paragraphs.sgf paragraphs.parlour
exits 0 parlour convert paragraphs.parlour again.sgf
cmp direct.sgf again.sgf || fail "a saved game lost its blank lines"

for separator in : ' ' '~'; do
    printf 'Black,White,Moves\nAnn,Bo,f5d6\n' | tr , "$separator" >rare.csv
    exits 0 parlour replay rare.csv --json
    holds '.[0].tags.White == "Bo" and .[0].moves == ["f5", "d6"]'
done
position='"-----OX--XO----- O"'
reads_alike <<<$'□□□□\n□○●□\n□●○□\n□□□□\nWhite to move'

exits 0 parlour play othello --seats human,human --save typed.parlour <<<$'1. f5 (as ever)\n1… d6!\nquit'
exits 0 parlour replay typed.parlour --json
holds '.[0].moves == ["f5", "d6"]'

mkdir -p "My games/2026" empty
cp won.pgn "My games/b.PGN" && cp brazilian.pdn "My games/2026" && touch "My games/photo.jpg"
ln -s .. "My games/2026/circle"
exits 0 parlour replay "My games" --json
holds 'map(.game) == ["brazilian", "othello"]'
exits 0 parlour games "My games/" --after e6 --game othello --json
holds '.[0].file == "My games/b.PGN" and .[-1].read == 2'
exits 0 parlour convert "My games" all.parlour --json
holds '.[0].games == 2'
echo f5a1 >"My games/2026/wrong.txt"
exits 1 parlour replay "My games"
has err "My games/2026/wrong.txt:1:"
exits 1 parlour games empty
has err "empty: no file in this folder is named like a game"

# Several files, and folders with other things in them.
mkdir club
cp "$seeds/won.wtb" club
printf '\x14\x1a\1\1\0\0\0\0\2\0\0\0\0\0\0\0%020dRen\xe9e%015d' 0 0 | tr 0 '\0' >club/WTH.JOU
echo '{"volume": 3}' >club/settings.json
exits 0 parlour games club club/WTH.JOU won.pgn --json
holds '.[0].black == "Renée" and .[-1].read == 2 and .[-1].damaged == 0'
for _ in 1 2; do
    exits 0 parlour convert club won.pgn club/all.parlour --json
    holds '.[0].games == 2'
done

printf '[Black "\xc0\xed\xff"]\n[FEN "-----OX--XO----- X"]\n1. b1 *\n' >cyrillic.pgn
for command in replay games review "solve othello4"; do
    read -ra words <<<"$command"
    exits 1 parlour "${words[@]}" cyrillic.pgn
    has err "cyrillic.pgn:1: this line is not UTF-8 text; name the file's encoding, as in --encoding"
    exits 0 parlour "${words[@]}" cyrillic.pgn --encoding windows-1251
done
exits 2 parlour replay cyrillic.pgn --encoding klingon
exits 0 parlour convert cyrillic.pgn cyrillic.obf --encoding cp1251
has err "OBF has no place for the moves, the tags Black"
exits 0 parlour moves russian --position '[FEN "W:Wc3:Bb6"]' --after сb4
has out "b6-a5"

exits 0 parlour convert - unnamed.pdn <<<'1. gh4 *'
has err "standard input:1: 1 game names no rules; brazilian and russian fit; read as brazilian. Choose with --game"
lacks unnamed.pdn GameType
exits 0 parlour convert unnamed.pdn named.pdn --game russian
has named.pdn '[GameType "25"]'

head -c 9M /dev/zero | tr '\0' a >long.pgn
exits 1 parlour replay long.pgn
has err "long.pgn:1: the line is longer than 8 MB"

truncate --size=257M huge.pgn
exits 1 parlour replay huge.pgn
has err "huge.pgn: the file is larger than 256 MB"

{
    printf '[Black "A"]\n1. f5 {\n%.0s' {1..300}
    head -c 1000000 /dev/zero | tr '\0' a
} >unclosed.pgn
exits 1 parlour replay unclosed.pgn
has err "unclosed.pgn:2: a comment's '{' is not closed"
has err "too many comments are not closed"

finish
