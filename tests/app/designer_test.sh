#!/usr/bin/env bash
# The theme editor: a design is kept, changed, shared, received and deleted.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/cli/helpers.sh
source "$here/../cli/helpers.sh"
# shellcheck source=tests/app/window.sh
source "$here/window.sh"

name_it() {
    press save
    expect '.focus == "field"'
    xdotool type --delay 10 "$1"
    keys Return
}

open_designer() {
    reach settings
    reach theme-editor
}

start_display 400x700
settings "reduce-motion = on" "quality = low"
kept=data/parlour/themes/ruby.theme
launch
open_designer
press from.0
expect '.warning == ""'
press paint.7
expect '.warning | contains("too alike")'
press paint.6
name_it wood # which is taken
keys Escape
name_it ../Ruby
expect '.controls["share.0"] != null'
has $kept "name = ../Ruby"
has $kept "dark.colour = #d12a2a"
await config/parlour/settings "theme = ../Ruby"
press share.0
await ruby.theme "click.ring"

# By keys: from the last paint to the hue, and one step along it.
press edit.0
press paint.13
press paint.6
keys Tab Down Down Right
name_it Rust
await $kept "name = Rust"
has $kept "dark.colour = #d1352a"
quit

# A friend's file, saved by Notepad, under a name that is taken.
sed 's/^name = .*/name = Rust\r/' ruby.theme | iconv -t UTF-16 >gift.txt
launch gift.txt
expect '.remark == "Rust 2 is now among your themes."'
has $kept "dark.colour = #d1352a"
has data/parlour/themes/rust-2.theme "dark.colour = #d12a2a"
open_designer
press delete.0
press yes
expect '.controls["use.0"] != null and .controls["use.1"] == null'
[[ ! -e $kept ]] || fail "the theme's file is still there"
quit

printf 'parlour-theme 1\nname = Odd\nground = blue\n' >odd.theme
launch odd.theme
expect '.notice | startswith("odd.theme, line 3: ground must be a colour")'
finish
