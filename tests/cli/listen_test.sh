#!/usr/bin/env bash
# `parlour listen`, and a conversation in `parlour play`.
# shellcheck source=tests/cli/voices.sh
source "$(dirname "$0")/voices.sh"

record move.wav "foxtrot five"
record illegal.wav "golf five"
record talk.wav "the weather is lovely today"
record undo.wav undo
record before.wav before
sox -n -r 16000 silence.wav trim 0 1
sox -n -r 16000 empty.wav trim 0 0
sox -R -n -r 16000 noise.wav synth 12 pinknoise vol 0.3
sox move.wav late.wav pad 11 12
exits 0 parlour listen othello move.wav illegal.wav talk.wav undo.wav --json \
    silence.wav empty.wav noise.wav late.wav
holds 'map(.action) == ["play"] + [range(6) | "ignore"] + ["play"]'
holds 'map(.moves[]) == ["f5", "f5"] and .[3].request == "undo"'
holds '.[1].reply == "Golf 5 is not legal now." and .[2].reply == ""'
exits 0 parlour listen othello --after "c4 c3 d3 c5" before.wav
has out 'before.wav: play b4 (heard "before")'

forms=("-r 8000" "-r 11025" "-r 22050 -c 2" "-r 44100 -b 24 -c 2" "-r 96000 -b 32"
    "-r 48000 -e floating-point" "-r 8000 -e u-law" "-r 8000 -e a-law" "-c 6")
for i in "${!forms[@]}"; do
    read -ra options <<<"${forms[i]}"
    record "form$i.wav" "foxtrot five" "${options[@]}"
done
exits 0 parlour listen othello form?.wav - --json < <(sox move.wav -t wav - 2>/dev/null | cat)
holds 'length == 10 and all(.action == "play" and .moves == ["f5"])'

sox -R move.wav -b 8 odd1.wav
sox -R move.wav odd2.wav remix 0 1
sox -R move.wav odd3.wav remix 1 1i
sox -R move.wav -e floating-point odd4.wav gain -90
sox -R -V0 move.wav odd5.wav gain -n 10
sox -R move.wav odd6.wav gain -20 dcshift 0.5
{ head -c 36 move.wav && printf 'LIST\5\0\0\0INFO!\0' && tail -c +37 move.wav; } >odd7.wav
sox -R move.wav -t flac odd8.wav
# A recorder that writes to a pipe cannot go back to give the size.
{ head -c 40 move.wav && printf '\0\0\0\0' && tail -c +45 move.wav; } >odd9.wav
exits 0 parlour listen othello odd?.wav --json
holds 'length == 9 and all(.action == "play" and .moves == ["f5"])'

record target.wav "twenty eight"
record numbers.wav "thirty two to twenty eight"
exits 0 parlour listen international target.wav numbers.wav --json
holds 'map([.action] + (.moves | sort)) == [["ask", "32-28", "33-28"], ["play", "32-28"]]'

sox -R move.wav pink.wav synth pinknoise vol 0.2
sox -R -m move.wav pink.wav noisy.wav
exits 0 parlour listen othello noisy.wav --json
holds '.[0].action == "play" and .[0].moves == ["f5"]'

if command -v espeak-ng >/dev/null; then
    for voice in en en-us en+f2; do
        espeak-ng -v $voice -w "resign-$voice.wav" resign
    done
    exits 0 parlour listen othello resign-*.wav --json
    holds 'map(.request) == ["resign", "resign", "resign"]'
fi

# A bad clip is named, and the next is still heard.
echo words >text.wav
head -c 30 move.wav >cut.wav
exits 1 parlour listen othello text.wav cut.wav absent.wav move.wav --json
holds 'map(.action) == ["ignore", "ignore", "ignore", "play"]'
has err "text.wav: it is not a WAV file"
has err "cut.wav: "
has err "absent.wav: "
exits 2 parlour listen othello
mkdir model
echo damaged >model/means
PARLOUR_SPEECH_MODEL=model exits 1 parlour listen othello move.wav
has err "model/means: it is damaged"

sit_down draughts --seats human,human --hands-free
say "the weather is lovely today"
say "delta four"
has out "3 to Delta 4 or "
say echo
say "what is on delta four"
has out "Delta 4: white man."
say undo
has out "Take back your move?"
say no
say yes
[[ $(moves_so_far) == e3-d4 ]] || fail "a move was taken back without leave"
say undo
say yes
[[ -z $(moves_so_far) ]] || fail "the move was not taken back"
say resign
lacks out resigned
say yes
has out "White resigned"
get_up

# Push to talk, with speech out. What comes in before the key is not heard.
sit_down othello --seats human,human --voice --microphone 1
utter "delta three"
sleep 0.3
echo >&3
await out Listening.
say "foxtrot five"
has out 'Heard "foxtrot five".'
[[ $(moves_so_far) == f5 ]] || fail "it heard $(moves_so_far)"
get_up

if command -v espeak-ng >/dev/null; then
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=loudspeaker SDL_DISKAUDIODELAY=1 \
        exits 0 parlour play othello4 --seats 1,1 --speak
    (($(tr -d '\0' <loudspeaker | wc -c) > 500000)) || fail "the game was not spoken"
fi

finish
