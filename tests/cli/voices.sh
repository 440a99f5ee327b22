# shellcheck shell=bash
# Sourced by the tests that listen: synthetic voices, and a microphone for them.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

command -v flite >/dev/null && command -v sox >/dev/null || exit 77
flite -voice rms -t "delta three" -o probe.wav
[[ $(parlour listen othello probe.wav 2>&1) != *"install the package"* ]] || exit 77

# record FILE WORDS [SOX_OPTION...]
record() {
    flite -voice rms -t "$2" -o spoken.wav
    sox -R -v 0.7 spoken.wav "${@:3}" "$1" pad 0.3 0.3
}

# sit_down ARGUMENT...: starts `parlour play` with keys on descriptor 3. SDL's
# disk driver is its microphone, on descriptor 4, and its loudspeaker.
sit_down() {
    rm -f keys microphone game.parlour
    mkfifo keys microphone
    exec 3<>keys 4<>microphone
    : >out
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILEIN=microphone SDL_DISKAUDIOFILE=loudspeaker \
        SDL_DISKAUDIODELAY=0 parlour play "$@" --save game.parlour <keys >out 2>err 3>&- 4>&- &
    player=$!
    prompts=0
    await_prompt
}

await_prompt() {
    for _ in {1..3000}; do
        (($(grep -c '^[A-Za-z][a-z0-9 ]*> ' out) > prompts)) && prompts=$((prompts + 1)) && return
        sleep 0.02
    done
    fail "no prompt came"
}

# utter WORDS: into the microphone, with a pause after them.
utter() {
    if [[ ! -f $1.raw ]]; then
        flite -voice rms -t "$1" -o spoken.wav
        sox -R -v 0.7 spoken.wav -r 48000 -b 16 -e signed "$1.raw" pad 0.4 1
    fi
    timeout 60 cat "$1.raw" >&4 || fail "nothing took the sound"
}

say() {
    utter "$1"
    await_prompt
}

get_up() {
    echo quit >&3
    exec 3>&- 4>&-
    wait "$player" || fail "the game did not end cleanly"
    checks=$((checks + 1))
}

moves_so_far() {
    parlour replay game.parlour --json | sed 's/.*"moves": \[\([^]]*\)\].*/\1/; s/[",]//g'
}
