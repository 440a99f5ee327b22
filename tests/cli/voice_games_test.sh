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

first_move() {
    local position
    position=$(parlour replay game.parlour --json | sed 's/.*"position": "\([^"]*\)".*/\1/')
    parlour moves "$1" --position "$position" | sed -n 1p
}

# play_through GAME SEATS [OPTION...]
play_through() {
    local move before spoken=0
    mkdir "$1"
    cd "$1"
    sit_down "$1" --seats "$2" --seed 1 --hands-free --plain "${@:3}"
    echo "save" >&3
    await_prompt
    until grep -q "The game is over." out; do
        move=$(first_move "$1")
        before=$(moves_so_far)
        say "$(in_words "$1" "$move")"
        if [[ $(tail -n 2 out) == *"Did you say"* ]]; then
            say yes
        elif [[ $(tail -n 2 out) == *"?"* ]]; then
            say first
        fi
        [[ "$(moves_so_far) " == "${before:+$before }$move "* ]] ||
            fail "$move was not played"
        spoken=$((spoken + 1))
    done
    get_up
    ((spoken >= 10)) || fail "$1 took only $spoken moves"
    echo "$1: $spoken moves by voice."
}

games=()
play_through othello6 human,random &
games+=($!)
play_through brazilian human,random &
games+=($!)
# A game's last two deals; all ten would take a minute.
play_through batarde human,random,random,random --position \
    "Ks Fh Mh Cd Dc Gs/Qs Js Gh Nd Nc Kc/Ns Fs Kh Qd Jd Fc/Ms Qh Jh Kd Md Qc; deal 9" &
games+=($!)
status=0
for game in "${games[@]}"; do
    wait "$game" || status=1
done
exit $status
