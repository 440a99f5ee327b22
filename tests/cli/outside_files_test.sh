#!/usr/bin/env bash
# Real files from other programs, if their folder ($1) is there.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

files=$1/othello
if [[ ! -d $files ]]; then
    echo "There is no $files."
    exit 77
fi

for file in "$files"/{ggf,pgn,sgf,transcript,xot,obf}/* "$files"/wthor/*.[wW][tT][bB]; do
    exits 0 parlour replay "$file" --json
    sed 's/, "tags".*//' out >expected
    from=$file
    for extension in parlour ggf sgf pgn txt; do
        exits 0 parlour convert "$from" "copy.$extension"
        from=copy.$extension
    done
    exits 0 parlour replay "$from" --json
    sed 's/, "tags".*//' out | cmp - expected || fail "$file changed on its way"
done

# One year's games, from two formats.
exits 0 parlour replay "$files/pgn/WTH_1977.pgn" --json
jq -c '[.moves, .result, .tags.Black, .tags.White]' out >expected
exits 0 parlour replay "$files/wthor/WTH_1977.wtb" --json
jq -c '[.moves, .result, .tags.Black, .tags.White]' out | diff - expected ||
    fail "WTHOR and PGN disagree"

for board in "$files"/boards/*.pass; do
    exits 0 reversi "$board" <<<$'Q\n'
done
for board in "$files"/boards/*.fail; do
    exits 1 reversi "$board" <<<$'Q\n'
done

while read -r size depth _ count _; do
    if [[ $size =~ ^[0-9]+$ ]] && ((count < 300000000)); then
        exits 0 parlour perft "othello${size#8}" "$depth"
        [[ $(<out) == "$count" ]] || fail "perft $depth on ${size}x$size"
    fi
done <"$files/perft.tsv"

exits 0 parlour solve othello "$files/obf/fforum-1-19.obf" --json
holds "map(.score) == [$(sed -E 's/^[^:]*:\+?(-?[0-9]+).*/\1/' "$files/obf/fforum-1-19.obf" | paste -sd,)]"

finish
