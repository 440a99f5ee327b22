# shellcheck shell=bash
# Sourced after window.sh: goes through a lesson.

await_stage() {
    expect ".lesson.stage == \"$1\" and .settled"
}

# go_on STAGE: presses the button under what is being said.
go_on() {
    await_stage saying
    press next
    await_stage "$1"
}

skip_to_question() {
    local said
    expect '.lesson.stage != "acting"'
    while [[ $(now .lesson.stage) == saying ]]; do
        said=$(now '.lesson.words | tojson')
        press next
        expect ".lesson.stage != \"acting\" and .lesson.words != $said"
    done
}

# One press raises a card and the next plays it, unless the mouse has raised it.
play_card() {
    local node x y
    await_stage asking
    read -r node x y < <(now "[.node] + .controls[\"card.$1\"] | @tsv")
    xdotool mousemove --window "${window:?}" "$x" "$y" click --delay 0 --repeat 2 1
    expect ".node != $node"
}

# answer PATH: presses the square that ends a move, and waits until it is taken.
answer() {
    local asked
    await_stage asking
    asked=$(now '.lesson.words | tojson')
    press_at "$1"
    expect ".lesson.words != $asked"
}
