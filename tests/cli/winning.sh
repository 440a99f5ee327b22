# shellcheck shell=bash
# Sourced after helpers.sh.

# winning_moves LEVEL SEED: Black's moves in a game of Othello that beats a level.
winning_moves() {
    rm -f model.parlour
    parlour play othello --seats "8,$1" --seed "$2" --save model.parlour >/dev/null
    parlour replay model.parlour --json |
        jq -r '.moves | to_entries[] | select(.key % 2 == 0 and .value != "pass") | .value'
}

# win LEVEL SEED [OPTION...]: wins such a game in the terminal.
win() {
    winning_moves "$1" "$2" >moves
    parlour play othello --seats "human,$1" --seed "$2" "${@:3}" <moves
}
