#!/usr/bin/env bash
# parlour-app.exe joins a Linux server on loopback.
# shellcheck source=tests/platforms/windows/window.sh
source "$(dirname "$0")/window.sh"

serving=''
trap 'kill $server $app $serving 2>/dev/null || true; wait; clean_up' EXIT

# serve PORT [OPTION...]
serve() {
    rm -f address
    linux-parlour serve --database server.db --pace 0 --rate 100000 --port "$@" >address 2>>server.log &
    serving=$!
    await address http
    port=$(grep -oP ':\K\d+(?=/)' address)
}

stop_serving() {
    kill "$serving"
    wait "$serving"
}

# sit_down GAME ADDRESS: against the server's computer.
sit_down() {
    settings "reduce-motion = on" "quality = low" "cards.speed = quick" "online.level = 1" "online.game = $1"
    launch "$2"
    press new
    reach computer
    expect ".game == \"$1\" and .link != \"\""
}

# A whole game, through a restart of the server.
serve 0
sit_down othello6 "http://127.0.0.1:$port"
move
move
stop_serving
expect .out_of_touch
serve "$port"
expect '.out_of_touch == false'
while [[ $(now .over) == false ]]; do
    move
done
name=$(now .name)
quit

# The session is kept, and the other families play too.
for game in brazilian batarde; do
    sit_down $game "http://127.0.0.1:$port"
    expect ".name == \"$name\""
    move
    move
    move
    quit
done
stop_serving
launch "http://127.0.0.1:$port"
expect '.notice | contains("No Parlour server answers")'
quit

# H2Othello, on the port that is now free: the app's computer hosts.
settings "reduce-motion = on" "quality = low" "online.bind = 127.0.0.1" "online.level = 1" \
    "h2othello.port = $port" "h2othello.player = computer"
launch
press online
press direct
press play
exits 0 linux-parlour join 127.0.0.1 --port "$port" --player 1 --save direct.parlour
expect ".over and .node == $(grep -c ^play direct.parlour) and .node > 8"
quit

# certify NAME: serves with a new certificate for it.
certify() {
    openssl req -x509 -newkey rsa:2048 -nodes -subj "/CN=$1" -addext "subjectAltName=DNS:$1" \
        -out certificate.pem -keyout key.pem 2>/dev/null
    serve 0 --certificate certificate.pem --key key.pem
}

# Adds that certificate to Windows' roots: as property 32, with its length.
trust() {
    local bytes length digest
    bytes=$(openssl x509 -in certificate.pem -outform DER | od -An -v -tx1 | tr -d ' \n')
    digest=$(openssl x509 -in certificate.pem -outform DER | sha1sum | head -c 40)
    printf -v length '%02x%02x0000' $((${#bytes} / 2 % 256)) $((${#bytes} / 512))
    exits 0 wine reg add "HKLM\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\${digest^^}" \
        /v Blob /t REG_BINARY /d "2000000001000000$length$bytes" /f
}

refuses() {
    launch "https://localhost:$port"
    expect '.notice | contains("cannot be trusted")'
    quit
}

certify localhost
refuses
trust
sit_down othello "https://localhost:$port"
move
move
quit
stop_serving
certify other.invalid
trust
refuses
finish
