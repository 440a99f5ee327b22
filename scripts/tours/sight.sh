# shellcheck shell=bash disable=SC2154
# A rendered player stands in for the camera, and repeats the line in `order`.

# film WAY GAME [FIRST_ORDER [SEED]]
film() {
    rm -f camera.y4m && mkfifo camera.y4m
    { [[ -z ${3-} ]] || echo "$3"; while cat order; do sleep 0.05; done; } 2>/dev/null |
        camera_player "$1" "$2" "${4:-2}" camera.y4m >/dev/null &
    [[ -z $app ]] || quit
    settings "language = $language" "reduce-motion = on" "camera = $PWD/camera.y4m" "camera.way = $1" "game = $2"
    launch
    xdotool windowmove "$window" 0 0 windowsize "$window" "${size%x*}" "${size#*x}"
    expect ".width == ${size%x*}"
    reach camera
    expect .camera.sees
}

echo "hand 0.75 0.55 0 0.05" >order
film pointer othello
picture set-up
press start
picture teaching
echo "hand 0.75 0.55 1 0.05" >order
expect '.screen == "game"'
echo "hand 0.5 0.3 1 0.05" >order
play_moves 1
picture pointer
press colour
picture question

quit
sleep 0.2 # for the first player to see that it is not wanted
echo "hover -1 0.05" >order
film board brazilian "board W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,Ke5:B1-11,Kh6" 56
picture board-set-up
reach snapshot
expect '.camera.position != ""'
picture reading
reach snapshot
press start
expect '.camera.stage == "disagrees"'
picture disagreement

echo "not a photo" >damaged.jpg
begin damaged.jpg
picture damaged
quit
settings "language = $language" "camera = $PWD/absent"
launch
xdotool windowmove "$window" 0 0 windowsize "$window" "${size%x*}" "${size#*x}"
expect ".width == ${size%x*}"
reach camera
expect '.camera.trouble != ""'
picture missing
rm order
