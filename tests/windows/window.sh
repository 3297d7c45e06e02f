#!/usr/bin/env bash
# Works the window under Wine with real mouse and key events. Usage: window.sh FOLDER_OF_GRAZE
set -euo pipefail
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/../gui/desktop.sh"
unset GRAZE_FILE_DIALOG
trap 'stop_wine; stop_desktop; rm -rf "$work"' EXIT
graze=$work/graze
wrap "$1/graze.exe" "$graze"

folder=$work/Игра
scene=$folder/壁.graze.json
mkdir "$folder"
cat >"$scene" <<'END'
{"graze": 1, "shapes": [
  {"name": "ball", "type": "circle", "x": 0, "y": 0, "r": 40},
  {"name": "left", "type": "rect", "x": -200, "y": -80, "w": 104, "h": 160},
  {"name": "壁", "type": "rect", "x": 96, "y": -80, "w": 104, "h": 160}
]}
END
copied_text_has() {
    xdotool key ctrl+shift+c
    timeout 5 xclip -out -selection clipboard | grep -F -- "$1"
}
has_whole_copy_without_ball() {
    local kept=("$WINEPREFIX"/drive_c/users/*/AppData/Local/Graze/recovery/*.json)
    grep left "${kept[0]}" && ! grep ball "${kept[0]}" && ! compgen -G "$(dirname "${kept[0]}")/.graze-save-*"
}
has_no_window() { ! xdotool search --name ' - Graze$'; }
# after_key KEY COMMAND...: for a key that is lost if it comes while a dialog is still opening or closing.
after_key() { "${@:2}" || { xdotool key "$1" && false; }; }
has_dialog() { xdotool search --onlyvisible --name '^Save the scene$'; }

stop_wine
rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/*/Graze
start_desktop 1600x1100
start_wine
start_graze "Z:${scene//\//\\}"
eventually "the title names the file" title_is '壁.graze.json - Graze'

# The scene is framed about the ball, so it starts in the middle of the canvas.
xdotool mousemove --window "$window" 625 453 click 1
eventually "the ball starts separate" copied_text_has 'separate, gap 56'
xdotool mousedown 1 mousemove --window "$window" 790 453 mouseup 1
eventually "the drag makes an overlap" copied_text_has 'overlapping, depth'
eventually "the verdict card shows it" shows_colour 400x70+1115+265 FF6F61
xdotool key t ctrl+s
eventually "make touching and save" grep -F '"x": 56, "y": 0, "r": 40' "$scene"

xdotool key Delete
eventually "the edit reaches the recovery copy" has_whole_copy_without_ball
kill -9 "$graze_pid"
wait "$graze_pid" 2>/dev/null || true
eventually "the window goes" has_no_window
start_graze
eventually "work is recovered after a kill" after_key Return title_is '*壁.graze.json - Graze'

rm "$scene"
eventually "Windows' own dialog opens" after_key ctrl+shift+s has_dialog
xdotool windowfocus --sync "$(has_dialog)"
eventually "the name that it suggests is saved" after_key Return test -s "$scene"
eventually "the title shows it" title_is '壁.graze.json - Graze'
[[ $(grep -c '"type"' "$scene") == 2 ]]

has_quit() { ! kill -0 "$graze_pid" || { xdotool windowfocus "$window" key ctrl+q && false; }; }
eventually "it quits" has_quit
wait "$graze_pid"
echo "The window works under Wine."
