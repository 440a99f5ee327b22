#!/usr/bin/env bash
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

ending='OXXXXXX-O-XOOXXOOOOOOOX-XXXOOOOXXXXOOOOOXOXOXOOXXXXXOOO--OXXXXX- X'
printf '%s\n' "parlour-game 1" "game othello" "start $ending" "play h3" "note Mine." \
    "play "{h7,a8,h1,h8,b2} end >ending.parlour

exits 0 parlour review ending.parlour --json
holds 'map(.ply) == [1, 2, 3, 4, 5, 6] and map(.move) == ["h3", "h7", "a8", "h1", "h8", "b2"]'
holds 'map(.loss) == [10, 26, 0, 0, 16, 0] and all(.exact)'
holds '.[4] | .best == "b2" and .best_line == ["b2", "pass", "h8"] and .turning_point'
[[ ! -s err ]] || fail "progress went to a file"

# A second review of an annotated game adds nothing, and no note is lost.
for format in parlour pgn sgf; do
    exits 0 parlour review ending.parlour --output "once.$format"
    has out "This gives up the a8 corner."
    has "once.$format" "Mine."
    has "once.$format" "Better was b2."
    exits 0 parlour review "once.$format" --output "twice.$format"
    [[ $(grep -o "Better was" "twice.$format" | wc -l) == 3 ]] || fail "notes were repeated in $format"
    exits 0 parlour replay "twice.$format" --json
    holds '.[0].moves | length == 6'
done
exits 2 parlour review ending.parlour --output notes.txt

# A faulty game among others; the file that was there is kept.
{ cat ending.parlour && sed 's/play h7/play a1/' ending.parlour && cat ending.parlour; } >three.parlour
cp once.pgn kept.pgn
exits 1 parlour review three.parlour --json --output kept.pgn
holds 'map(select(.error) | .line) == [17] and (map(.number | values) | unique) == [1, 3]'
cmp once.pgn kept.pgn
exits 0 parlour replay kept.part.pgn --json
holds 'length == 2'
cp three.parlour damaged.parlour
exits 1 parlour review damaged.parlour --number 1 --output damaged.parlour
cmp three.parlour damaged.parlour
exits 1 parlour review ending.parlour --output absent/notes.pgn
[[ ! -s out ]] || fail "a review was made that could not be kept"
exits 0 parlour review three.parlour --number 3 --json
holds 'length == 6 and all(.number == 3)'
exits 1 parlour review three.parlour --number 4
has err "no game 4"
exits 1 parlour review absent.pgn

echo "a3-b4 h6-g5 e3-f4" >shot.pdn
exits 0 parlour review shot.pdn --game russian --json --output notes.pdn
holds '.[2].loss > 0.5 and .[2].reason == "This allows a two-for-one."'
cp out first
exits 0 parlour review notes.pdn --json
cmp first out
has notes.pdn "e3-f4?"

# A hopeless bid, and a call against it.
printf '%s\n' "parlour-game 1" "game batarde" "start Cs Ch Cd/Ks Kh Kd/Ds Dh Dd/Qs Qh Qd" \
    "play 3nt" "play mechoune:2" end >cards.parlour
exits 0 parlour review cards.parlour --json
holds '.[0].loss > 1 and .[0].best != "3nt" and .[1].best == "mechoune:2" and (.[0].reason | test("fewer tricks")) and .[1].reason == null'

exits 0 parlour review cards.parlour
has out "Scores are the mover's"
exits 0 parlour review ending.parlour
has out "Scores are Black's"
exits 0 parlour review - --depth 2 <<<"d3 c3 b3 b2 f5 a3 a1 c1 e3"
grep -qE '^ +Black +pass' out || fail "a pass has a number"
grep -qE '^ +9\. +White +e3' out || fail "a pass is counted"

# What is overwritten is kept.
cat ending.parlour ending.parlour >two.parlour
cp two.parlour both
exits 0 parlour review two.parlour --number 2 --output two.parlour
cmp both two.parlour~
exits 0 parlour replay two.parlour --json
holds 'map(.tags | has("BlackAccuracy")) == [false, true]'
exits 0 parlour convert both two.parlour
has two.parlour~2 "Better was"

# Folders and several files; the output is not read again.
mkdir club
cp both club/a.parlour
cp ending.parlour club/b.parlour
for _ in 1 2; do
    exits 0 parlour review club ending.parlour --json --output club/all.pgn
    holds 'map(select(.ply == 1) | [.file, .number]) ==
        [["club/a.parlour", 1], ["club/a.parlour", 2], ["club/b.parlour", 1], ["ending.parlour", 1]]'
done
exits 0 parlour replay club/all.pgn --json
holds 'length == 4'

# Ctrl-C, in a search that would never end, keeps the finished game, and in place the others too.
{ cat ending.parlour && printf '%s\n' "parlour-game 1" "game othello" "play f5" end && cat ending.parlour; } >slow.parlour
for output in stopped.parlour slow.parlour; do
    parlour review slow.parlour --depth 60 --output $output >"$output.table" 2>err &
    await "$output.table" accuracy
    kill -INT $!
    wait $!
done
exits 0 parlour replay stopped.parlour --json
holds 'map(.tags | has("BlackAccuracy")) == [true]'
exits 0 parlour replay slow.parlour --json
holds 'map(.tags | has("BlackAccuracy")) == [true, false, false]'

# A note is known by its mark, whatever its words; one that has been reworded is a person's.
for format in parlour pgn sgf; do
    sed 's/Better was b2/I prefer b2/' "once.$format" >"reworded.$format"
    has "reworded.$format" "I prefer b2. [%review "
    exits 0 parlour review "reworded.$format" --output "kept.$format"
    has "kept.$format" "I prefer b2."
    has "kept.$format" "Better was b2."
done

# An earlier review's notes go, even from a move that is now thought good.
# Those of Parlour 0.1 have no mark.
for format in parlour pgn sgf; do
    printf '%s\n' "parlour-game 1" "game othello" "start $ending" "play h3" "note Better was a2." "play "{h7,a8} \
        "note This misses the h1 corner. Discs lost: 3.5. Better was a1." "play "{h1,h8,b2} end >first.parlour
    exits 0 parlour convert first.parlour "old.$format"
    has "old.$format" "Better was a1."
    exits 0 parlour review "old.$format" --output "new.$format"
    lacks "new.$format" "Better was a1."
    has "new.$format" "Better was a2."
    has "new.$format" "Better was b2."
done
echo "a3-b4?? {This loses 3 pieces. Cost in men: 2.95. Better was c3-d4.} {Mine.} h6-g5
    e3-f4? {I saw it. Cost in men: 1. Better was b4-a5.}" >old.pdn
exits 0 parlour review old.pdn --game russian --output new.pdn
lacks new.pdn "2.95"
lacks new.pdn "a3-b4?"
has new.pdn "Mine."
has new.pdn "I saw it."

# A tournament: in order and the same on any number of threads, and summed up by player.
# between BLACK WHITE
between() {
    sed "s|^game .*|&\ntag Black $1\ntag White $2|" ending.parlour
}
{ between "Zoë Okafor" Bo && between Bo "OKAFOR, Zoe" && between Okaforo Bo; } >event.parlour
exits 0 parlour review event.parlour shot.pdn --game russian --json --threads 1
mv out alone
exits 0 parlour review event.parlour shot.pdn --game russian --json --threads 5
cmp alone out
exits 0 parlour review event.parlour --summary --json
holds 'map({(.player): [.games, .points, .loss, .blunders]}) | add ==
    {"Zoë Okafor": [2, 1, 52, 2], "Bo": [3, 2, 78, 3], "Okaforo": [1, 0, 26, 1]}'
exits 0 parlour review event.parlour --player okafor --time 0.5 --json
holds '(map(.number) | unique) == [1, 2] and .[0].player == "Zoë Okafor" and .[1].loss == 26'
exits 0 parlour review event.parlour --player "zoe okafor"
tail -n 2 out >sums
has sums Accuracy
has sums "Zoë Okafor"
exits 1 parlour review event.parlour --player Nobody
has err "no game of a player named 'Nobody'"
for _ in {1..270}; do echo "-----OX--XO----- X b1"; done >many.txt
exits 0 parlour review many.txt --json --hash 1 --depth 1 --threads 3
holds 'map(select(.ply == 1) | .number) == [range(1; 271)]'

# Its puzzles.
exits 0 parlour puzzles othello mine event.parlour shot.pdn --output own.puzzles
exits 0 parlour puzzles othello check own.puzzles
exits 0 parlour puzzles othello mine event.parlour --player Okaforo --json
holds 'map(.moves) == [["a8", "h1", "b2"]]'
exits 0 parlour puzzles russian mine shot.pdn --json
holds 'length == 1'
exits 1 parlour puzzles english mine event.parlour

# A page needs nothing else, and people's words stay text in it and in a diagram.
between "<script>x" "A\\&B" | sed 's|Mine.|<img src=x>|' >odd.parlour
exits 0 parlour review odd.parlour --output odd.parlour
exits 0 parlour review odd.parlour --output odd.html
has odd.html "&#60;script&#62;x – A&#38;B"
has odd.html "<q>&#60;img src=x&#62;</q>"
has odd.html "<polyline"
has odd.html "Better was b2."
! grep -qE '<(script|img|link)|url\(|%review' odd.html || fail "the page holds more than it should"
[[ $(grep -o "class=moment><svg" odd.html | wc -l) == 2 ]] || fail "the turning points lack their diagrams"
exits 0 parlour review event.parlour cards.parlour --output all.html
has all.html "Review of 4 games"
exits 0 parlour diagram odd.parlour
has out "&#60;script&#62;x"

# Diagrams: a grid numbers the discs that were put down, and no pass.
exits 0 parlour diagram othello --after "d3 c3 b3 b2 f5 a3 a1 c1 e3" --grid --output grid.svg
has grid.svg "<circle cx='202' cy='122' r='16' fill='#fff' stroke='#1d1d1b'/><text x='202' y='128' font-size='17' fill='#1d1d1b'>9<"
exits 0 parlour diagram ending.parlour --move 0
has out "<title>$ending</title>"
exits 1 parlour diagram ending.parlour --move 7
exits 0 parlour diagram english --position W:WK1,30:B5
[[ $(grep -o "r='14'" out | wc -l) == 3 ]] || fail "the diagram does not have three pieces"
exits 2 parlour diagram russian --grid
exits 2 parlour diagram batarde
exits 2 parlour diagram othello --output picture.png
finish
