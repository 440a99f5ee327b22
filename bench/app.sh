#!/usr/bin/env bash
# The desktop app on software GL, at 1280x720. Run ./test first, on an idle
# machine.
root=$(cd "$(dirname "$0")/.." && pwd)
export PATH=$root/build/bin:$PATH LIBGL_ALWAYS_SOFTWARE=1
# shellcheck source=tests/cli/helpers.sh
source "$root/tests/cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$root/tests/app/window.sh"

cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$app/stat"
}

start_display 1280x720

# The second frame begins once the first is on the screen.
for run in "with no shader cache" again again; do
    : >probe
    start=$EPOCHREALTIME
    parlour-app &
    app=$!
    until (($(wc -l <probe) >= 2)); do sleep 0.005; done
    awk -v run="$run" -v start="$start" -v now="$EPOCHREALTIME" \
        'BEGIN { printf "Launch to first frame, %s: %.2f s\n", run, now - start }'
    quit
done

for clock in none game; do
    settings "clock = $clock"
    launch othello
    play_moves 2
    sleep 6
    ticks=$(cpu_ticks) frames=$(now .frames)
    sleep 10
    echo "Waiting for a person, clock '$clock': $(($(now .frames) - frames)) frames in 10 s," \
        "$(awk -v t=$(($(cpu_ticks) - ticks)) 'BEGIN { print t / 10 }')% of a core"
    quit
done

# The board turns without a break, so all of it is drawn afresh in every frame.
parlour match othello 3 3 --games 1 --seed 1 --json | jq -r '.moves // empty | .[0:52] | join("")' >late.txt
for theme in Wood Candy Jewel Sea; do
    settings "theme = $theme"
    launch late.txt
    xdotool keydown shift key --delay 8 --repeat 40 Right
    before=$(now '[.frames, .seconds]')
    xdotool key --delay 8 --repeat 500 Right keyup shift
    echo "$theme, 56 discs: $(now "$before as [\$f, \$s] | (.frames - \$f) / (.seconds - \$s) | round") frames a second"
    quit
done
