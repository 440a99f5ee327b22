#!/usr/bin/env bash
# The project's own checks fail when they should.
layers=$(readlink -f "$(dirname "$0")/../../scripts/check-layers")
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

touch out err
(lacks missing word) 2>/dev/null && fail "lacks passed on a missing file"
(holds 'all(.good)') 2>/dev/null && fail "holds passed on no output"

# folder FOLDER USES INCLUDED_FOLDER
folder() {
    mkdir -p "src/app/$1"
    echo "app_library(SOURCES a.c USES $2)" >"src/app/$1/CMakeLists.txt"
    echo "#include \"app/$3/a.h\"" >"src/app/$1/a.c"
}

folder low "" low
folder features/one low low
exits 0 "$layers" src

folder features/two ui low
exits 1 "$layers" src
has err "features/two includes src/app/low, which its CMakeLists.txt does not name"

folder features/two one features/one
exits 1 "$layers" src
has err "features/two must not include src/app/features/one"

folder features/two low low
folder backends/sdl/a "" backends/sdl/b
folder backends/sdl/b "" backends/sdl/a
exits 1 "$layers" src
has err "app/backends/sdl/b"
rm -r src/app/backends

# includes FOLDER INCLUDED_FOLDER
includes() {
    mkdir -p "src/$1"
    echo "#include \"$2/a.h\"" >"src/$1/a.c"
}

includes games/go/rules base
includes games/go/search games/go/rules
includes games/go games/go/search
exits 0 "$layers" src

echo 'int go_moves(void);' >src/games/go/rules/moves.h
echo 'int go_moves(void)' >src/games/go/search/moves.c
exits 1 "$layers" src
has err "search/moves.c defines go_moves(), which src/games/go/rules/moves.h declares"
mv src/games/go/{search,rules}/moves.c
exits 0 "$layers" src

includes games/go/rules games/go
exits 1 "$layers" src
has err "games/go/search"

includes games/go/rules server
exits 1 "$layers" src
has err "server"

finish
