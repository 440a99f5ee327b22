#!/usr/bin/env bash
# A whole game of each kind, with no key pressed until it is over.
# shellcheck source=tests/cli/voices.sh
source "$(dirname "$0")/voices.sh"

declare -A squares=([a]=alpha [b]=bravo [c]=charlie [d]=delta [e]=echo [f]=foxtrot
    [g]=golf [h]=hotel [-]=to [x]=takes)
declare -A cards=([K]="king of" [Q]="queen of" [N]="knight of" [J]="jack of" [F]="fool of"
    [M]="musician of" [G]="juggler of" [D]="dog of" [C]="cat of" [c]=clubs [d]=diamonds
    [h]=hearts [s]=spades [n]=no [a]=all [t]=trumps)

# in_words GAME MOVE
in_words() {
    local i sign
    for ((i = 0; i < ${#2}; i++)); do
        sign=${2:i:1}
        [[ $1 == batarde ]] && echo -n "${cards[$sign]-$sign} " || echo -n "${squares[$sign]-$sign} "
    done
}

# Sets `played` and `position` from the saved game.
look() {
    local fields='"moves": \[([^]]*)\].*"position": "([^"]*)"'
    [[ $(parlour replay game.parlour --json) =~ $fields ]] || fail "the game was not saved"
    played=${BASH_REMATCH[1]//[\",]/}
    position=${BASH_REMATCH[2]}
}

# play_through GAME SEATS FEWEST_MOVES
play_through() {
    local move played position before spoken=0
    mkdir "$1"
    cd "$1"
    sit_down "$1" --seats "$2" --seed 1 --hands-free --plain
    echo "save" >&3
    await_prompt
    look
    until grep -q "The game is over." out; do
        read -r move <<<"$(parlour moves "$1" --position "$position")"
        before=$played
        say "$(in_words "$1" "$move")"
        case $(tail -n 2 out) in
        *"Did you say"*) say yes ;;
        *"?"*) say first ;;
        esac
        look
        [[ "$played " == "${before:+$before }$move "* ]] || fail "$move was not played"
        spoken=$((spoken + 1))
    done
    get_up
    ((spoken >= $3)) || fail "$1 took only $spoken moves"
    echo "$1: $spoken moves by voice."
}

games=()
play_through othello6 human,random 10 &
games+=($!)
play_through brazilian human,random 10 &
games+=($!)
# Four seats make the shortest game: ten deals, with a bid each and 70 cards.
play_through batarde human,random,random,random 80 &
games+=($!)
status=0
for game in "${games[@]}"; do
    wait "$game" || status=1
done
exit $status
