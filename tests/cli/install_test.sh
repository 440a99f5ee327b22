#!/usr/bin/env bash
# What `cmake --install` leaves, used from another place. Usage: install_test.sh BUILD
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

exits 0 cmake --install "$1" --prefix "$scratch/first"
mv first prefix
export PATH=$scratch/prefix/bin:/usr/local/bin:/usr/bin:/bin

exits 0 parlour moves othello
has out f5
exits 0 parlour serve --help
has out --database

has prefix/share/man/man6/parlour.6 'parlour\-review'
has prefix/share/man/man6/parlour-best.6 '\-\-depth'
has prefix/share/man/man6/reversi.6 '.SH SYNOPSIS'

# completes EXPECTED WORD...
completes() {
    COMP_WORDS=(parlour "${@:2}") COMP_CWORD=$(($# - 1))
    _parlour parlour
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "'${*:2}' completes to '${COMPREPLY[*]}'"
}
# shellcheck source=packaging/linux/completion.sh
source prefix/share/bash-completion/completions/parlour
completes "replay review repertoire" re
completes international play int
completes --depth best othello --de
completes "" replay oth

PKG_CONFIG_PATH=$(dirname "$(find prefix -name parlour.pc)")
export PKG_CONFIG_PATH
read -ra flags < <(pkg-config --cflags --libs parlour)
# A program may use the names that the library has inside.
echo 'int text_add, table_open;' >clash.c
exits 0 cc -Wall -Wextra -Werror prefix/share/doc/parlour/example.c clash.c "${flags[@]}" -o example
for game in othello international; do
    exits 0 ./example $game
    has out "Seat 0 wins."
    exits 0 parlour moves $game --after "$(head -n 1 out)" --json
    holds '.[0].over'
done
exits 1 ./example chess
has err "there is no game 'chess'"
finish
