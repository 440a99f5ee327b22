#!/usr/bin/env bash
# The commands that see, on rendered footage that FFmpeg has encoded.
# shellcheck source=tests/cli/helpers.sh
source "$(dirname "$0")/helpers.sh"

programs=$(dirname "$(command -v parlour)")
if ! command -v ffmpeg >/dev/null ||
    [[ ! -f $programs/parlour-photo.so || ! -f $programs/parlour-video.so ]]; then
    echo "This needs ffmpeg, and the photo and video modules."
    exit 77
fi

encode() {
    ffmpeg -v error -y "$@"
}

# Wrong calls.
exits 2 parlour track clip.mp4
has err "either --laser or --colour"
exits 2 parlour track clip.mp4 --colour orange
exits 2 parlour track clip.mp4 --colour 808080
has err "too grey"
exits 2 parlour look batarde photo.jpg
exits 2 parlour look othello photo.jpg --turn red

# A ball that moves 8 pixels a frame, and a dot that shows from frame 5 to 14.
encode -f lavfi -i color=0x606870:320x240:d=0.8 -f lavfi -i color=0xf06010:24x24 \
    -filter_complex 'overlay=40+200*t:100:shortest=1' -q:v 2 ball.avi
mv ball.avi 'http: ball.avi'
exits 0 parlour track 'http: ball.avi' --colour '#F06010' --json
holds 'length == 20 and all((.x - 51.5 - 8 * .frame | fabs) < 2 and (.y - 111.5 | fabs) < 2)'
encode -f lavfi -i color=0x606870:320x240:d=0.8 -q:v 2 -c:v mpeg4 -movflags faststart \
    -vf "drawbox=100:60:6:6:0xffe0e0:fill:enable='between(n,5,14)'" dot.mp4
exits 0 parlour track - --laser --json <dot.mp4
holds 'map(.frame) == [range(5; 15)] and all((.x - 102.5 | fabs) < 1 and (.y - 62.5 | fabs) < 1)'
encode -display_rotation 90 -i dot.mp4 -c copy sideways.mp4 2>/dev/null ||
    encode -i dot.mp4 -c copy -metadata:s:v rotate=90 sideways.mp4 # before FFmpeg 6
exits 0 parlour track sideways.mp4 --laser --json
holds '(.[0].x - 62.5 | fabs) < 1 and (.[0].y - 216.5 | fabs) < 1'

# A game on a real board. The log holds its start, then its moves.
camera_trials follow 4 4 --film 2>log |
    encode -f ppm_pipe -framerate 15 -i - -c:v mpeg4 -q:v 3 game.avi
exits 0 parlour follow russian game.avi --position "$(head -1 log)"
[[ $(<out) == "$(tail -n +2 log)" ]] || fail "the moves were $(tail -n +2 log)"
encode -i game.avi -vf loop=40:1 -frames:v 40 -q:v 3 still.avi
exits 0 parlour follow russian still.avi --position W:Wa1:Bh8
has err "the board and the game disagree at"
exits 1 parlour follow russian dot.mp4
has err "no chequered board"

# Photos: plain, large, and stored sideways with an Exif orientation of 6.
encode -i game.avi -frames:v 1 board.png
exits 0 parlour look russian board.png --turn black --json
holds ".[0].position == \"$(head -1 log)\" and .[0].unsure == []"
mv out upright
encode -i board.png -vf scale=2560:-1 -q:v 3 large.jpg
exits 0 parlour look russian large.jpg --turn black --json
cat upright >>out
holds '.[0].rows == .[1].rows and (.[0].corners[2][0] / 4 - .[1].corners[2][0] | fabs) < 2'
encode -i board.png -vf transpose=cclock -q:v 3 stored.jpg
{
    printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0'
    tail -c +3 stored.jpg
} >phone.JPG
exits 0 parlour look russian - --turn black --json <phone.JPG
cat upright >>out
holds '.[0].rows == .[1].rows'
# Stray bytes before a marker lose nothing.
{ printf '\xff\xd8\xff\xfe\0\x02stray' && tail -c +3 large.jpg; } >stray.jpg
exits 0 parlour look russian stray.jpg --turn black --json
cat upright >>out
holds '.[0].rows == .[1].rows'
exits 1 parlour look international board.png
has err "10 by 10"

camera_trials laser 1 1 --film 2>/dev/null | encode -f ppm_pipe -i - -vf 'select=eq(n\,5)' -update 1 pattern.png
exits 0 parlour calibrate pattern.png --json
holds '.[0] | .columns * .rows == 70'
encode -i pattern.png -vf crop=640:280:0:0 cut.png
exits 1 parlour calibrate cut.png
has err "cut off at the bottom"

# Files that will not do.
head -c 9000 large.jpg >short.jpg
head -c 9000 stray.jpg >stray-and-short.jpg
head -c 9000 board.png >short.png
head -c -300 dot.mp4 >short.mp4
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\x02\0\0\0\x0f\xb0\xe2\x15\0\0\0\0IDAT' >huge.png
truncate -s 65M heavy.jpg
: >empty
seq 1000 >words.txt
while read -r command file message; do
    if [[ $command == look ]]; then
        exits 1 parlour look othello "$file"
    else
        exits 1 parlour track "$file" --laser
    fi
    has err "$file"
    has err "$message"
done <<'END'
look short.jpg damaged
look stray-and-short.jpg damaged
look short.png damaged
look huge.png 60000 by 60000
look heavy.jpg 64 MB
look empty empty
look dot.mp4 not a JPEG or a PNG
look absent.jpg No such file
track short.mp4 breaks off
track words.txt not a video
track empty empty
track /dev/video-absent no such camera
END

# Without the modules the program runs, and says what is missing.
cp "$programs/parlour" .
exits 0 ./parlour moves othello
exits 1 ./parlour look othello board.png
has err "libjpeg-dev"
exits 1 ./parlour track dot.mp4 --laser
has err "libavdevice-dev"

finish
