# shellcheck shell=bash
begin
reach settings
reach theme-editor
picture gallery
press from.0
expect '.warning == ""'
picture discs
press paint.7
expect '.warning != ""'
picture warning
press paint.3
keys Page_Down Page_Down
picture shape
for part in 1 2 3 4 5; do
    press_at "(.controls | .[\"part.$part\"] // .[\"part.next\"])"
    press "paint.$((part == 2 ? 11 : part == 4 ? 10 : part == 3 ? 6 : 1))"
    picture "part-$part"
done
press back
picture leave
press no
press save
picture name
press yes
picture kept
reach delete.0
picture delete
