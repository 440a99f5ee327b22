#!/usr/bin/env bash
# `parlour lesson`, the manual's example, and the texts for translators.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$root/tests/cli/helpers.sh"

exits 0 parlour lesson --json
holds "length == $(find "$root/assets/lessons" -name '*.lesson' | wc -l)"
holds '.[0] | .name == "othello-rules" and .game == "othello"'
"$root/scripts/lesson-texts" >texts.pot
while read -r words; do
    has texts.pot "msgid $words"
done < <(jq '.title, .about' out)

sed -n 's/^    //; /^parlour-lesson 1/,/^say That/p' "$root/docs/lessons.md" >mine.lesson
exits 0 parlour lesson --check mine.lesson othello-parity
has out "mine.lesson: every answer plays through"

# As Windows saves it.
sed 's/$/\r/' mine.lesson | iconv -t UTF-16 >windows.lesson
exits 0 parlour lesson windows.lesson <<<$'a1-a2\nhint\nb4-a5\n\nb4-c5\na3xc5\n'
has out "Try b4-c5"
has out "The king slips away."
has out "Black: f8xb4"
has out "end of the lesson"

exits 0 parlour lesson batarde-tricks <<<$'\nKs\nquit'
has out "The winner leads again"
lacks out "end of the lesson"
while read -r words; do
    has texts.pot "msgid \"$words\""
done < <(grep -o 'You lead.*\|Everyone had.*' out)

sed 's/f8xb4/f8-g7/' mine.lesson >illegal.lesson
exits 1 parlour lesson illegal.lesson
has err "illegal.lesson:$(grep -n f8-g7 illegal.lesson | cut -d: -f1): after the answer b4-c5"
sed 's/result loss/result draw/' mine.lesson >untrue.lesson
exits 1 parlour lesson --check untrue.lesson
has err "the result is a loss, not a draw"
exits 1 parlour lesson absent.lesson
exits 2 parlour lesson othello-rules othello-edges

exits 1 parlour lesson --check --json mine.lesson untrue.lesson absent.lesson
holds 'map(.proved) == [true, false, false] and (.[1] | .name == "untrue.lesson" and .line > 0 and .error)'
exits 2 parlour lesson othello-corners --json

# A lesson earns once. Each question is answered with its hint.
take() {
    local char seen=""
    coproc parlour lesson "$1"
    exec 3<&"${COPROC[0]}" 4>&"${COPROC[1]}"
    while IFS= read -r -N 1 char <&3; do
        printf %s "$char"
        seen+=$char
        if [[ $seen =~ Try\ ([a-h][1-8]).*quit\):\ $ ]]; then
            echo "${BASH_REMATCH[1]}" >&4
        elif [[ $seen == *"quit): " || $seen == *"[Enter] " ]]; then
            echo hint >&4
        else
            continue
        fi
        seen=""
    done
    wait
}
exits 0 take othello-corners
has out "You earn"
grep -rq "lesson othello-corners" data/parlour || fail "the profile lacks the lesson"
exits 0 take othello-corners
has out "end of the lesson"
lacks out "You earn"

# The user's own folder.
mkdir -p data/parlour/lessons
cp mine.lesson data/parlour/lessons/trap.lesson
exits 0 parlour lesson --json
holds 'any(.name == "trap" and .title == "A trap")'
cp illegal.lesson data/parlour/lessons/
exits 0 parlour lesson trap <<<$'b4-c5\na3xc5\n'
has out "end of the lesson"
exits 1 parlour lesson
has out "A trap"
has err "lessons/illegal.lesson:"
finish
