#!/usr/bin/env bash
# Measures the figures of docs/benchmarks.md. Run it on an idle machine.
set -euo pipefail
export LC_ALL=C

usage() {
    cat <<'END'
Usage: bench/othello.sh [OPTION...] PART...

Parts:
  exact     solve each OBF file, and check the answers that it holds
  solve     CPU time on the first OBF file, against Edax-AVX
  guess     best moves found in the first OBF file, which scores every move, within --nodes
  threads   speed on the first OBF file, two threads against one
  plain     2,000 random endings against a plain search; needs the tests built
  perft     perft 12, against Edax
  network   level 10 against itself with the plain weights
  levels    each level against the one below
  papers    the papers' players
  ratings   H2Othello's three players against the levels
  seas      those three at their own times: 14 CPU-hours
  response  start-up time, memory in play, and how soon a search stops

Options:
  --obf FILE        positions with their answers; may be repeated
  --edax-avx PATH   for solve
  --edax PATH       for perft
  --edax-eval FILE  the weights that both need
  --hash MB         for exact (default: by the position)
  --nodes N         for guess, in all (default 170000000)
  --depth N         for guess, in place of the nodes
  --kernel NAME     for solve (default: the fastest)
  --rounds N        turns that each side takes (default 5)
END
}

root=$(cd "$(dirname "$0")/.." && pwd)
parlour=$root/build/bin/parlour
obf=() parts=() edax='' edax_avx='' edax_eval='' rounds=5 hash=() kernel=() nodes=170000000 depth=''
while (($# > 0)); do
    case $1 in
    --obf) obf+=("$(realpath -e "$2")") && shift ;;
    --edax) edax=$(realpath -e "$2") && shift ;;
    --edax-avx) edax_avx=$(realpath -e "$2") && shift ;;
    --edax-eval) edax_eval=$(realpath -e "$2") && shift ;;
    --hash) hash=(--hash "$2") && shift ;;
    --kernel) kernel=(--kernel "$2") && shift ;;
    --depth) depth=$2 && shift ;;
    --nodes) nodes=$2 && shift ;;
    --rounds) rounds=$2 && shift ;;
    exact | solve | guess | threads | plain | perft | network | levels | papers | ratings | seas | response) parts+=("$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#parts[@]} > 0)) || { usage >&2 && exit 2; }

# shellcheck source=bench/common.sh
source "$root/bench/common.sh"

# split_obf FILE: neither solver sees the answers.
split_obf() {
    grep -E '^[XO-]{64} [XO];' "$1" >lines
    sed 's/;.*/;/' lines >questions.obf
    sed -E 's/^[^:]*:\+?(-?[0-9]+).*/\1/' lines | awk '{ print $1 + 0 }' >answers
}

check_answers() {
    jq .score parlour.out | diff - answers || die "Some scores are wrong."
}

part_exact() {
    ((${#obf[@]} > 0)) || die "exact needs --obf."
    for file in "${obf[@]}"; do
        split_obf "$file"
        "$parlour" solve othello questions.obf "${hash[@]}" --json >parlour.out
        check_answers
        jq -rs --arg name "${file##*/}" '"\($name): \(length) of \(length) exact, " +
            "\(map(.nodes) | add / 1e6 | round) M nodes, " +
            "\(map(.seconds) | add * 10 | round / 10) s"' parlour.out
    done
}

part_solve() {
    [[ -n ${obf[0]-} && -n $edax_avx && -n $edax_eval ]] ||
        die "solve needs --obf, --edax-avx and --edax-eval."
    split_obf "${obf[0]}"
    for ((round = 0; round < rounds; round++)); do
        cpu parlour "$parlour" solve othello questions.obf --threads 1 "${kernel[@]}" --json
        check_answers
        cpu edax "$edax_avx" -n 1 -l 60 -eval-file "$edax_eval" -solve questions.obf
    done
    echo "Solving ${obf[0]##*/} on one thread"
    echo "  nodes: parlour $(jq -s 'map(.nodes) | add' parlour.out)," \
        "edax $(awk '$3 == "nodes" { print $2 }' edax.out)"
    compare parlour edax
}

part_guess() {
    ((${#obf[@]} > 0)) || die "guess needs --obf."
    split_obf "${obf[0]}"
    # A search notices its limit up to 2,048 nodes late.
    local limit=(--nodes $((nodes / $(wc -l <lines) - 2048))) position scores
    [[ -z $depth ]] || limit=(--depth "$depth")
    while IFS=';' read -r position scores; do
        "$parlour" best othello --position "$position" "${limit[@]}" --json |
            jq -c --arg scores "${scores,,}" '. + {scores: [$scores |
                capture("(?<key>[a-h][1-8]):[+]?(?<value>-?[0-9]+)"; "g") | .value |= tonumber] | from_entries}'
    done <lines | jq -rs --arg name "${obf[0]##*/}" 'def mean(f): map(f) | add / length * 1000 | round / 1000;
        map(.best = ([.scores[]] | max)) |
        "\($name): \(length) positions in \(map(.nodes) | add / 1e6 | round) M nodes; best moves " +
        "\(mean(if .scores[.move] == .best then 100 else 0 end))%, mean error \(mean(.score - .best | fabs)) discs"'
}

part_threads() {
    ((${#obf[@]} > 0)) || die "threads needs --obf."
    split_obf "${obf[0]}"
    for ((round = 0; round < rounds; round++)); do
        for threads in 1 2; do
            "$parlour" solve othello questions.obf --threads $threads --json >parlour.out
            check_answers
            jq -s 'map(.seconds) | add' parlour.out >>"seconds$threads"
        done
    done
    paste seconds1 seconds2 | awk '{ printf "%.2f\n", $1 / $2 }' | sort -g >ratios
    echo "Two threads on ${obf[0]##*/}: $(median <ratios) times the speed of one" \
        "($(head -1 ratios) to $(tail -1 ratios), $rounds rounds)"
}

part_plain() {
    "$root/build/tests/endings_test" 2000 >/dev/null
    echo "2,000 random endings of 12 to 14 empty squares agree with a plain search"
}

# Edax obeys `quit` at once, so that waits until it has printed its total.
ask_edax() {
    echo "perft $1"
    for _ in {1..600}; do
        grep -qs '^Total' "edax$1.out" && break
        sleep 0.2
    done
    echo quit
}

part_perft() {
    [[ -n $edax && -n $edax_eval ]] || die "perft needs --edax and --edax-eval."
    # Edax counts every depth up to 12 in one go, so its time for 11 is taken off.
    for ((round = 0; round < rounds; round++)); do
        cpu parlour "$parlour" perft othello 12
        for depth in 11 12; do
            rm -f "edax$depth.out"
            cpu "edax$depth" "$edax" -n 1 -eval-file "$edax_eval" -book-usage off \
                < <(ask_edax "$depth") || true
        done
    done
    grep -qx 1939886636 parlour.out || die "Parlour's count is wrong."
    grep -q 1939879668 edax12.out || die "Edax did not count to depth 12."
    paste edax12.cpu edax11.cpu | awk '{ print $1 - $2 }' >edax.cpu
    echo "Perft 12 on one thread, with no hash table"
    compare edax parlour
}

part_network() {
    local plain="nboard:$parlour engine othello --time 0.02 --weights $root/assets/othello/8x8.weights"
    match othello 10 "$plain" 200 --time 0.02 --depth 60 --openings balanced
}

part_levels() {
    match othello 1 random 200
    for level in {2..9}; do
        match othello "$level" $((level - 1)) 200 --book off
    done
    match othello 10 9 200 --time 0.05 --book off
}

part_papers() {
    for game in othello othello6; do
        match $game classic random 1000
        match $game minimax random 1000
    done
    match othello abyss deep-sea 200 --time 0.01 --random-moves 4-6
    match othello deep-sea surface 200 --time 0.005 --random-moves 4-6
}

part_ratings() {
    match othello surface 1 1000 --random-moves 4-6
    match othello deep-sea 7 40 --time 0.02 --random-moves 4-6
    match othello deep-sea 8 16 --time 0.3 --random-moves 4-6
    match othello abyss 9 40 --time 0.02 --random-moves 4-6
    match othello abyss 10 30 --time 0.01 --random-moves 4-6
}

part_seas() {
    match othello abyss deep-sea 200 --random-moves 4-6 --jobs all
    match othello deep-sea surface 200 --random-moves 4-6 --jobs all
}

milliseconds_since() {
    awk -v start="$1" -v now="$2" 'BEGIN { printf "%.2f\n", 1000 * (now - start) }'
}

# How long after a `ping` each search takes to end, through to its `pong`.
stop_delays() {
    local game=$1 threads=$2 moves line start now
    "$parlour" match "$game" 3 3 --games 10 --seed 1 --json |
        jq -r 'select(.number) | .moves[0:(.moves | length) * .number / 16 | floor] | join("")' >starts
    while read -r moves; do
        coproc engine { "$parlour" engine "$game" --threads "$threads"; }
        printf 'move %s\nset depth 100\nhint 1\n' "$moves" >&"${engine[1]}"
        sleep 0.4
        start=$EPOCHREALTIME
        echo "ping 1" >&"${engine[1]}"
        while read -r line <&"${engine[0]}" && [[ $line != pong* ]]; do :; done
        now=$EPOCHREALTIME
        echo quit >&"${engine[1]}"
        wait
        milliseconds_since "$start" "$now"
    done <starts
}

part_response() {
    local start now
    for _ in {1..200}; do
        start=$EPOCHREALTIME
        "$parlour" moves othello >/dev/null
        now=$EPOCHREALTIME
        milliseconds_since "$start" "$now"
    done >startups
    echo "parlour moves othello: $(median <startups) ms (median of 200)"

    command time -f %M -o memory "$parlour" play othello <<<$'f5' >/dev/null
    echo "Peak memory in play: $(($(<memory) / 1024)) MB"
    command time -f %M -o memory "$parlour" play othello <<<$'f5\nhint' >/dev/null
    echo "The same after a hint: $(($(<memory) / 1024)) MB"

    for game in othello othello10; do
        for threads in 1 2; do
            stop_delays $game $threads | sort -g >delays
            echo "Stop on $game, $threads threads: $(tail -1 delays) ms at worst of 10"
        done
    done
}

for part in "${parts[@]}"; do
    "part_$part"
done
