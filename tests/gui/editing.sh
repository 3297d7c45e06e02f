#!/usr/bin/env bash
# Works the real window with real mouse and key events.
set -euo pipefail
graze=$1
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

scene=$work/test.graze.json
cat >"$scene" <<'EOF'
{"graze": 1, "shapes": [
  {"name": "ball", "type": "circle", "x": 0, "y": 0, "r": 40},
  {"name": "left", "type": "rect", "x": -200, "y": -80, "w": 104, "h": 160},
  {"name": "壁 📦", "type": "rect", "x": 96, "y": -80, "w": 104, "h": 160}
]}
EOF
# The scene is framed about the ball, so it starts in the middle of the canvas.
ball=(625 453)
over_right_wall=(790 453)
x_field_of_a=(1175 120)

inspector_says() {
    xdotool key ctrl+shift+c
    timeout 5 xclip -out -selection clipboard | grep -F -- "$1"
}
clipboard_is() { [[ $(timeout 5 xclip -out -selection clipboard) == "$1" ]]; }
saved_file_has() { grep -F -- "$1" "$scene"; }

start_desktop 1440x900
start_graze "$scene"
eventually "the title names the file" title_is 'test.graze.json - Graze'

click "${ball[@]}"
eventually "the ball starts separate" inspector_says 'separate, gap 56'
drag "${ball[@]}" "${over_right_wall[@]}"
eventually "the drag makes an overlap" inspector_says 'overlapping, depth'
eventually "the verdict card shows it" shows_colour 400x70+1035+165 FF6F61
eventually "the title shows unsaved work" title_is '*test.graze.json - Graze'

xdotool key ctrl+z
eventually "undo takes the drag back" inspector_says 'separate, gap 56'
xdotool key ctrl+shift+z t ctrl+s
eventually "redo, make touching and save" saved_file_has '"x": 56, "y": 0, "r": 40'
"$graze" pairs "$scene" | grep touching >/dev/null

click "${x_field_of_a[@]}"
xdotool type 0.30000000000000004
xdotool key ctrl+s
eventually "a number still being typed is saved" saved_file_has '"x": 0.30000000000000004,'

click 90 205
xdotool key F2 End
xdotool type ' rpc'
printf '𠮷' | xclip -selection clipboard >/dev/null 2>&1
eventually "the clipboard is ready" clipboard_is '𠮷'
xdotool key ctrl+v Return ctrl+s
eventually "renaming keeps other scripts, and fires no shortcuts" saved_file_has '"name": "壁 📦 rpc𠮷"'

xdotool key Delete
eventually "the edit reaches the recovery copy" compgen -G "$XDG_STATE_HOME/graze/recovery/*.json"
kill -9 "$graze_pid"
wait "$graze_pid" 2>/dev/null || true
start_graze
xdotool key Return
eventually "work is recovered after a kill" title_is '*test.graze.json - Graze'

xdotool key ctrl+shift+s
xdotool type 'second copy'
xdotool key Return
eventually "save as" title_is 'second copy.graze.json - Graze'
[[ $(grep -c '"type"' "$work/second copy.graze.json") == 2 ]]

xdotool key ctrl+a Right ctrl+q Return
wait "$graze_pid"
grep -F '"x": -199' "$work/second copy.graze.json" >/dev/null
echo "The window works."
