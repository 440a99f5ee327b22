#!/usr/bin/env bash
# How well `parlour listen` hears real voices. Needs jq, and sox for a condition.
#
#   bench/voice.sh CLIPS [clean | noise | telephone] [reporting | tuning]
#   bench/voice.sh CLIPS adapt     makes assets/voice/letters.weights again
#
# CLIPS is a folder with labels.tsv: a header, then each clip's file, its square
# or "-", and its speaker. Each square is heard in ROUNDS positions where it is
# legal and as many where it is not; all have 8 to 12 legal moves.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/bin/parlour}
rounds=${ROUNDS:-5}
clips=$(cd "${1:?give the folder of clips}" && pwd)
condition=${2:-clean}
side=${3:-reporting}
# shellcheck source=bench/common.sh
source "$root/bench/common.sh"

# labels SIDE: every third speaker of AN4 is kept for reporting, and two others.
labels() {
    tail -n +2 "$clips/labels.tsv" | tr -d '\r' | sort -s -t $'\t' -k 3,3 |
        awk -F '\t' -v side="$1" '
            $3 != last { last = $3; kept = $3 ~ /^an4/ ? ++seen % 3 == 0 : $3 ~ /^(amy|richard)$/ }
            kept == (side == "reporting") { print $1, tolower($2), $3 }'
}

if [[ $condition == adapt ]]; then
    # Only AN4's licence lets its voices shape a file that ships.
    mapfile -t pairs < <(labels tuning | awk -v in_="$clips" '$3 ~ /^an4/ { print in_ "/" $1; print $2 }')
    "$(dirname "$parlour")/adapt-voice" "$root/assets/voice/letters.weights" "${pairs[@]}"
    exit
fi

# prepare FILE: puts a clip here, in the condition.
prepare() {
    case $condition in
    clean) cp "$clips/$1" "$1" ;;
    telephone) sox -R -v 0.8 "$clips/$1" -r 8000 "$1" ;;
    noise) # pink, 10 dB below the clip
        sox -R "$clips/$1" pink.wav synth pinknoise
        sox -R -m -v 0.5 "$clips/$1" -v "$(jq -n "0.158 * $(loudness "$clips/$1") / $(loudness pink.wav)")" \
            pink.wav "$1"
        ;;
    *) die "there is no condition '$condition'" ;;
    esac
}

loudness() {
    sox "$1" -n stat 2>&1 | awk '/RMS +amplitude/ { print $3 }'
}

# Boards filled at random, as games never make the centre's squares legal.
positions() {
    awk 'BEGIN {
        for (seed = 1; board++ < 1500;) {
            for (cell = 0; cell < 64; cell++) {
                seed = seed * 16807 % 2147483647
                printf "%s", substr("XO---", seed % 5 + 1, 1)
            }
            print " X"
        } }' | while read -r position; do
        "$parlour" moves othello --position "$position" --json
    done | jq -r 'select(.moves | length | 8 <= . and . <= 12) | [.position] + .moves | join(" ")' |
        sed -n 1,120p
}

labels "$side" >chosen
while read -r file _; do
    prepare "$file"
done <chosen
positions >pool

# A trial is a position's line in the pool, a clip and its square.
awk -v rounds="$rounds" '
    NR == FNR { legal[count++] = $0 " "; next }
    { delete taken
      for (i = 0; i < count; i++) {
          at = (7 * FNR + i) % count
          if (taken[index(legal[at], " " $2 " ") > 0]++ < rounds) print at + 1, $1, $2
      } }' pool chosen >trials

line=0
while read -r cells mover moves; do
    line=$((line + 1))
    awk -v line=$line '$1 == line { print $2, $3 }' trials >squares
    mapfile -t files < <(cut -d ' ' -f 1 squares)
    ((${#files[@]} > 0)) || continue
    cpu listen "$parlour" listen othello --position "$cells $mover" --json "${files[@]}"
    [[ ! -s listen.err ]] || die "$(<listen.err)"
    jq -c --rawfile squares squares --arg legal "$moves" '
        ($squares | split("\n") | map(split(" ") | select(length == 2) | {(.[0]): .[1]}) | add)[.clip] as $square
        | . + {$square, legal: ($legal | split(" "))}' listen.out
done <pool >results
[[ -z ${KEEP-} ]] || cp results "$KEEP"

echo "$condition, $side: $(wc -l <chosen) clips of $(cut -d ' ' -f 3 chosen | sort -u | wc -l) speakers"
jq -rs --argjson all "$(jq -s add listen.cpu)" '
    def share(test): (map(select(test)) | length) as $count
        | "\($count / length * 1000 | round / 10)% (\($count) of \(length))";
    def played: .action == "play";
    def per_second(cpu): cpu / (map(.seconds) | add) * 1000 | round / 1000;
    map(select(.square as $it | .legal | index($it))) as $legal
    | (. - $legal) as $rest
    | ($rest | map(select(.square != "-"))) as $illegal
    | ($rest - $illegal) as $talk
    | "  right move played:            \($legal | share(played and .moves[0] == .square))",
      "  played or offered:            \($legal | share(.square as $it | .moves | index($it)))",
      "  wrong move played:            \($legal | share(played and .moves[0] != .square))",
      "  other speech or illegal played: \($rest | share(played))",
      "    other speech:               \($talk | share(played)); asked about \($talk | share(.action == "ask"))",
      "    illegal square:             \($illegal | share(played)); called illegal \($illegal | share(.reply | test("not legal")))",
      "  CPU for a second of sound:    \(per_second(map(.cpu) | add)) s; \(per_second($all)) s with each start"
' results
