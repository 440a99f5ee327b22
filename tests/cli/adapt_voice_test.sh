#!/usr/bin/env bash
# A few steps of fitting the voice's network, and lists that are wrong.
# shellcheck source=tests/cli/voices.sh
source "$(dirname "$0")/voices.sh"

record move.wav "delta three"
sox -R -r 16000 -n hum.wav synth 1 brownnoise
printf 'move.wav\tdelta three\r\n\n' >words.tsv
printf 'hum.wav\t-\n' >noises.tsv

# Guessing among 128 units has a loss of 4.85.
exits 0 adapt-voice new.weights 3 0 noises.tsv words.tsv 1 1
awk '{ exit !($2 < 4.7) }' out || fail "three steps learnt nothing: $(<out)"
[[ $(head -n 1 new.weights) == "parlour-speech 1" ]] || fail "no network was written"

exits 2 adapt-voice new.weights 3 0 noises.tsv words.tsv 1
printf 'move.wav\tdelta three\nabsent.wav\tno\n' >absent.tsv
exits 1 adapt-voice new.weights 0 0 noises.tsv absent.tsv 1 1
has err "absent.tsv:2: absent.wav"
exits 1 adapt-voice new.weights 0 0 noises.tsv noises.tsv 1 1
has err "no recording fits its words"

finish
