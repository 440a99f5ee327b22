# shellcheck shell=bash
# Sourced by the benchmarks, once they have set these.
: "${parlour:?}" "${rounds:?}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export XDG_DATA_HOME=$scratch

die() {
    echo "$*" >&2
    exit 1
}

# cpu NAME COMMAND...: adds its CPU seconds to NAME.cpu, and keeps NAME.out.
cpu() {
    local name=$1 TIMEFORMAT='%U %S'
    shift
    { time "$@" >"$name.out" 2>"$name.err"; } 2>&1 |
        awk '{ print $1 + $2 }' >>"$name.cpu"
}

median() {
    sort -g | awk '{ v[NR] = $1 } END { print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2 }'
}

# compare A B: the median of each, and the ratios of the rounds.
compare() {
    paste "$1.cpu" "$2.cpu" | awk '{ printf "%.2f\n", $1 / $2 }' | sort -g >ratios
    echo "  CPU seconds: $1 $(median <"$1.cpu"), $2 $(median <"$2.cpu")"
    echo "  $1 / $2: $(median <ratios) ($(head -1 ratios) to $(tail -1 ratios), $rounds rounds)"
    rm "$1.cpu" "$2.cpu"
}

# match GAME A B GAMES [OPTION...]
match() {
    "$parlour" match "$1" "$2" "$3" --games "$4" --seed 1 --json "${@:5}" | tail -1 |
        jq -r --arg title "$1, $2 against $3" 'def percent: . * 1000 | round / 10;
            "\($title): score \(.score | percent)% (\(.interval | map(percent) | join(" to "))), " +
            "+\(.wins) =\(.draws) -\(.losses), CPU \(.cpu | map(. * 10 | round / 10) | join(" s and ")) s"'
}
