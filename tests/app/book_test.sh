#!/usr/bin/env bash
# The book beside the analysis board, and a book of the user's own.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"

start_display 1024x640
settings "reduce-motion = on" "quality = low"

launch
reach analysis
press think
press tab.book
expect '(.analysis.book | length) == 4 and .analysis.book[0][2] > 10'
press book.f5
expect '[.analysis.book[][0]] | length == 3 and .[2] == "f4"'
quit

launch "$here/../fuzz/seeds/books/small.egbk3"
await data/parlour/books/othello.book "parlour book"
reach analysis
expect '.analysis.book == [["d6", "+2.0", 2], ["f6", "-1.0", 2], ["f4", "-7.0", 1]]'
press book.remove
expect '.analysis.book[0][2] > 10'
[[ ! -e data/parlour/books/othello.book ]] || fail "the book is still there"
quit

head -c 60 "$here/../fuzz/seeds/books/small.dat" >book.dat
launch book.dat
expect '.notice == "book.dat: the book is cut short"'
[[ ! -e data/parlour/books/othello.book ]] || fail "a damaged book was kept"
quit
finish
