#!/usr/bin/env bash
# For bench/workbench.sh: the desktop's analysis board solves each position of a file, and then again.
root=$(cd "$(dirname "$0")/.." && pwd)
export PATH=$root/build/bin:$PATH
# shellcheck source=tests/cli/helpers.sh
source "$root/tests/cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$root/tests/app/window.sh"
# shellcheck source=tests/app/analysis.sh
source "$root/tests/app/analysis.sh"

start_display 800x600
settings "reduce-motion = on" "quality = low"
echo $'f5\nf5d6' >games.txt
launch games.txt
press back
for visit in first second; do
    while read -r position; do
        enter "$position"
        expect ".analysis.position == \"$position\" and .analysis.exact"
        # The times are those of the probe's frames.
        grep '}$' probe | jq -rs --arg position "$position" --arg visit $visit '
            .[(map(.analysis.position != $position) | rindex(true)):] | .[1].seconds as $start | .[1:]
            | def after(f): (map(select(f))[0].seconds - $start) * 1000 | round;
            "\($position | split("-") | length - 1) empty squares, \($visit) visit: scores after \(after(.analysis.depth > 0)) ms, "
            + "all exact after \(after(.analysis.exact)) ms, \(.[-1].analysis.nodes) nodes"'
    done <"$1"
done
quit
