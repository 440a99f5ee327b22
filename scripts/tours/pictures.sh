# shellcheck shell=bash
# The players' pictures, the window's and sound's settings, and a deal of the score sheet.
# shellcheck source=tests/app/cards.sh
source "${root:?}/tests/app/cards.sh"

# scroll KEY: to the form's end.
scroll() {
    keys "$1" "$1" "$1"
    sleep 1
}

begin
picture home
reach setup.othello
reach seat1.4
scroll Next
press clock.2
scroll Next
press by-discs
picture clock
scroll Prior
press picture0
picture gallery
press portrait.10
press play
expect '.portraits[0] == "dragon"'
picture table
keys r
press yes
picture result

begin
press settings
keys Next
sleep 1
press music
picture settings

begin
reach setup.batarde
reach opponents.1
picture monte-carlo
press play
until [[ $(now '.controls | has("deal.1")') == true ]]; do
    await_turn
    [[ $(now '.controls | has("deal.1")') == true ]] || take_turn
    [[ -e ${pictures:?}/pictures-cards.png ]] || picture cards
done
picture sheet
press deal.1
picture auction
press later
press later
picture trick
