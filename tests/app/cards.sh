# shellcheck shell=bash
# Sourced after window.sh: takes turns at the card table.

# Waits for a person's turn, the scores or the end, taking over the screen if need be.
await_turn() {
    expect '.settled and (.controls | has("reveal") or has("next") or has("close") or any(keys[]; startswith("count.")))
        or (.settled and (.choices[0] // "" | test("^[A-Z]")))'
    if [[ $(now '.controls | has("reveal")') == true ]]; then
        press reveal
        expect '.controls | has("reveal") | not'
        await_turn
    fi
}

# Makes the first legal bid, plays the first legal card, or asks for the next deal.
take_turn() {
    local node choice
    await_turn
    read -r node choice < <(now '[.node, .choices[0] // "next"] | @tsv')
    case $choice in
    next) press next ;;
    [0-9]*) press "count.${choice//[^0-9]/}" && press bid ;;
    *)
        press "card.$choice"
        [[ $(now .node) != "$node" ]] || press "card.$choice"
        ;;
    esac
    expect ".node != $node"
}
