# shellcheck shell=bash
# The helpers of tests/app, for parlour-app.exe.
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$tests/cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$tests/app/window.sh"
# shellcheck source=tests/app/cards.sh
source "$tests/app/cards.sh"

own=$USER_FOLDER/AppData/Roaming/Parlour
rm -rf "$own"
mkdir -p "$own" config
ln -s "$own" config/parlour
start_display 1100x760

# A signal would not let it leave in order.
quit() {
    keys ctrl+q
    wait "$app" || fail "the app did not leave cleanly"
    app=''
}

# Makes a legal move in any game, and waits for the answer.
move() {
    local node step
    expect ".game != null"
    if [[ $(now .game) == batarde ]]; then
        take_turn
        return
    fi
    expect '.over or (.settled and .still and (.moves | length > 0))'
    [[ $(now .over) == false ]] || return 0
    node=$(now .node)
    for step in $(now '(.route // [[.moves[]][0]])[] | @json'); do
        [[ $(now .node) != "$node" ]] || press_at "$step"
    done
    expect ".node > $node"
}
