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
