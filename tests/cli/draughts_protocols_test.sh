#!/usr/bin/env bash
# Hub and DXP, from both sides, on loopback.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

start=Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww
exits 0 parlour engine international <<END
hub
set-param name=unknown value=1
init
nonsense
pos pos=$start moves="32-28 19-23"
level depth=3
go think
pos pos=Wbbb
go think
pos pos=$start moves="32-28 18-23 37-32 23-29 34x23x29 17-22 28x17x22"
level nodes=5000
go analyze
quit
END
has out "wait"
has out "ready"
has out "done move=28x19x23 ponder=1"
has out "done move=19x26x23x31x32"
has out 'error message="a position is'

mkfifo commands
parlour engine international --protocol hub <commands >answers &
exec 5>commands
printf '%s\n' "level infinite" "go analyze" ping >&5
await answers pong
lacks answers "done"
echo stop >&5
await answers "done move="
: >answers
printf '%s\n' "level move-time=0.05" "go ponder" ponder-hit >&5
await answers "done move="
exec 5>&-
wait $!

exits 0 parlour match russian 1 "hub:parlour engine international --player 6" --games 2 --depth 3 --seed 1 --json
holds '.[-1] | .score == 0 and .forfeits == [0, 0]'
exits 0 parlour match english 1 "hub:printf 'wait\nready\ndone move=1-2\n'; cat >/dev/null" --games 1 --json
holds '.[-1].forfeits == [0, 1]'

# ask MESSAGE: sends it, and leaves the answer in $answer.
ask() {
    printf '%s\0' "$1" >&6
    IFS= read -r -d '' -t 60 answer <&6
}

parlour engine international --protocol dxp --port 0 --depth 3 >server &
await server "listening on 127.0.0.1"
port=$(awk '{ print $NF }' server)
exec 6<>"/dev/tcp/127.0.0.1/$port"
ask "$(printf 'R01%-32sZ001075Bnonsense' Tester)"
[[ $answer == AParlour*2 ]] || fail "a bad request got '$answer'"
ask "$(printf 'R01%-32sZ001075BW%s' Tester eeeeeeeeeeeeeeeeeeeeeezeeeeeeeewwwweeeeeeeeeeeeeee)"
[[ ${#answer} == 34 && $answer == A*0 ]] || fail "a request got '$answer'"
ask M0000332900
[[ $answer == M???????????? || $answer == M?????????? ]] || fail "a move got '$answer'"
ask B001W
[[ $answer == K0 ]] || fail "taking back got '$answer'"
ask M0000322800
[[ $answer == M????23320128 ]] || fail "the capture was '$answer'"
ask E11
[[ $answer == E?1 ]] || fail "the end got '$answer'"
exec 6>&-
wait $!

parlour engine international --protocol dxp --connect 127.0.0.1 --port "$port" --player 5 &
exits 0 parlour match international 1 "dxp:$port" --games 2 --openings balanced --seed 1 --json
holds '.[-1] | .score == 0 and .forfeits == [0, 0]'
wait $!

finish
