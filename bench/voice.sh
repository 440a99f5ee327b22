#!/usr/bin/env bash
# How well Parlour hears. Run ./test first; this also needs sox.
#
#   bench/voice.sh CLIPS [CONDITION [PART...]]
#   bench/voice.sh CLIPS adapt     makes assets/voice/speech.weights again
#
# CONDITION is clean, noise (pink), room (real noises) or telephone. The parts
# are squares (the default), tuning, draughts, words and synthetic. CLIPS is a
# folder with labels.tsv; room, words and adapt need the folder CORPORA too:
# see docs/voice.md.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
parlour=${PARLOUR:-$root/build/bin/parlour}
programs=$(dirname "$parlour")
clips=$(realpath "${1:?give the folder of clips}")
corpora=${CORPORA:+$(realpath "$CORPORA")}
condition=${2:-clean}
parts=("${@:3}")
rounds=1
# shellcheck source=bench/common.sh
source "$root/bench/common.sh"
[[ $corpora || "$*" != *\ @(adapt|room|words)* ]] || die "Give the folder CORPORA."

if [[ $condition == adapt ]]; then
    "$root/scripts/voice-lists" . "$clips" "$corpora" synthetic
    "$programs/adapt-voice" "$root/assets/voice/speech.weights" 3000 800 noises.tsv \
        reading.tsv 70 64 words.tsv 16 12 synthetic.tsv 10 8 digits.tsv 3 2 letters.tsv 1 2 squares.tsv 0 12
    exit
fi

"$root/scripts/voice-lists" . "$clips" ${corpora:+"$corpora"}
noise=(noise.wav)
case $condition in
clean | telephone) noise=() ;;
noise) sox -R -r 16000 -n noise.wav synth 60 pinknoise ;;
room) sox "$corpora"/speech_commands/_silence_/*.wav noise.wav ;;
*) die "there is no condition '$condition'" ;;
esac

# try TITLE GAME <LIST
try() {
    local file words count=0
    echo "  $1:"
    while IFS=$'\t' read -r file words _; do
        if [[ $condition == telephone ]]; then
            sox -R -v 0.8 "$file" -r 8000 "narrow-$((++count)).wav"
            file=narrow-$count.wav
        fi
        printf '%s\t%s\n' "$file" "${words//./}"
    done | "$programs/voice_trials" "$2" "${noise[@]}"
}

# Two dark squares of one speaker's that share a diagonal are a move.
joined_squares() {
    local first second words count=0
    awk -F '\t' -v OFS='\t' '
        NR == FNR { square[$1] = $2; next }
        { name = $1; sub(/.*\//, "", name)
          x = index("ABCDEFGH", substr(square[name], 1, 1)); y = substr(square[name], 2) + 0
          if (!x || (x + y) % 2) next
          for (i = 1; i <= n; i++)
              if (who[i] == $3 && xs[i] != x && (xs[i] - x) ^ 2 == (ys[i] - y) ^ 2)
                  print files[i], $1, said[i] " " $2 "\n" $1, files[i], $2 " " said[i]
          who[++n] = $3; xs[n] = x; ys[n] = y; files[n] = $1; said[n] = $2 }
    ' "$clips/labels.tsv" squares-reporting.tsv | while IFS=$'\t' read -r first second words; do
        sox "$first" "$second" "move-$((++count)).wav"
        printf 'move-%d.wav\t%s\n' "$count" "$words"
    done
}

# synthesise WORDS...: by voices that were not fitted to, though eSpeak's are akin to some that were.
synthesise() {
    local words voices=(rms en en-us+m5 en-gb-scotland) count=0
    for words; do
        if ((++count % 4 == 0)); then
            flite -voice rms -t "$words" -o spoken.wav
        else
            espeak-ng -v "${voices[count % 4]}" -s $((140 + count % 5 * 12)) -w spoken.wav "$words"
        fi
        sox -R -v 0.7 spoken.wav "spoken-$count.wav" pad 0.3 0.3
        printf 'spoken-%d.wav\t%s\n' "$count" "$words"
    done
}

echo "$condition:"
for part in "${parts[@]:-squares}"; do
    case $part in
    squares) try "Othello's squares" othello <squares-reporting.tsv ;;
    tuning) try "Othello's squares, of the speakers for tuning" othello <squares-tuning.tsv ;;
    draughts) joined_squares | try "Draughts, from and to" brazilian ;;
    words)
        try "Yes, no and other words" othello <words-reporting.tsv
        grep -v zero digits-reporting.tsv | try "Draughts, a target's number" international
        ;;
    synthetic)
        synthesise resign{,,,}{,,} | try "Synthetic: resign" othello
        synthesise {undo,hint,repeat,help,score,moves,clock,board,continue,draw}{,,} | try "Synthetic: commands" brazilian
        synthesise {cat,dog,juggler,musician,fool,jack,knight,queen,king}" of "{clubs,hearts,spades} \
            {zero,one,two}" in "{diamonds,"no trumps","all trumps"} | try "Synthetic: cards and bids" batarde
        synthesise {"thirty two to twenty "{seven,eight},"nineteen to twenty "{three,four},"forty "{one,two}" to thirty seven"}{,,} |
            try "Synthetic: draughts by numbers" international
        ;;
    *) die "there is no part '$part'" ;;
    esac
done
