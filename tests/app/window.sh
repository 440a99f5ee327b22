# shellcheck shell=bash
# Sourced after tests/cli/helpers.sh: drives parlour-app in a window of its own
# X server, by mouse and keys. The app's probe only says where things are.

export PARLOUR_PROBE=$PWD/probe SDL_AUDIODRIVER=${SDL_AUDIODRIVER:-dummy} LANG=C.UTF-8
export XDG_CONFIG_HOME=$PWD/config XDG_STATE_HOME=$PWD/state
# Mesa and Xlib keep memory to the end.
export ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0
unset WAYLAND_DISPLAY LANGUAGE LC_ALL
touch out err
app=''

# start_display WIDTHxHEIGHT
start_display() {
    rm -f display
    Xvfb -displayfd 5 -screen 0 "$1x24" -nolisten tcp 5>display 2>/dev/null &
    server=$!
    trap 'kill $server $app 2>/dev/null || true; wait; clean_up' EXIT
    await display ""
    DISPLAY=:$(<display)
    export DISPLAY
}

# now FILTER: asks the last whole frame.
now() {
    tail -n 2 probe | grep '}$' | tail -n 1 | jq -r "$1" 2>/dev/null || true
}

# expect FILTER: waits until it is true of a frame.
expect() {
    for _ in {1..600}; do
        [[ $(now "$1") != true ]] || return 0
        sleep 0.05
    done
    tail -n 1 probe >out
    fail "never true: $1"
}

launch() {
    : >probe
    parlour-app "$@" 2>err &
    app=$!
    expect '.frames > 1'
    window=$(xdotool search --onlyvisible --name '^Parlour$')
    xdotool windowfocus "$window" mousemove --window "$window" 1 1
}

quit() {
    kill "$app"
    wait "$app" || fail "the app did not leave cleanly"
    app=''
}

# press_at PATH: clicks a point of the probe's, and waits for the next frame.
press_at() {
    local frames x y
    expect "$1 != null and .settled"
    read -r frames x y < <(now "[.frames] + $1 | @tsv")
    xdotool mousemove --window "$window" "$x" "$y" click --delay 0 1
    expect ".frames > $frames"
    checks=$((checks + 1))
}

press() {
    press_at ".controls[\"$1\"]"
}

# reach KEY: presses a control that may first need scrolling to.
reach() {
    local frames y height
    for _ in {1..60}; do
        expect ".controls[\"$1\"] != null and .settled"
        read -r frames y height < <(now "[.frames, .controls[\"$1\"][1], .height] | @tsv")
        ((y < 20 || y > height - 32)) || break
        xdotool mousemove --window "$window" 100 $((height / 2)) click --delay 0 --repeat 3 $((y < 20 ? 4 : 5))
        expect ".frames > $frames"
    done
    press "$1"
}

keys() {
    xdotool key --delay 30 "$@"
    checks=$((checks + 1))
}

# play_moves COUNT: clicks legal squares, until the game is over at the latest.
play_moves() {
    local i left
    for ((i = 0; i < $1; i++)); do
        expect '(.over or (.moves | length > 0)) and .settled'
        [[ $(now .over) == false ]] || return 0
        left=$(now .left)
        press_at "(.moves | [.[]] | .[$left * 7 % ([length, 1] | max)])"
        expect ".left < $left"
    done
}

# settings LINE...
settings() {
    mkdir -p config/parlour
    printf '%s\n' "parlour-settings 1" "$@" >config/parlour/settings
}

# photograph FILE
photograph() {
    expect .settled
    sleep 0.3
    import -window "$window" "$1"
}
