#!/usr/bin/env bash
# Opens a wrong function in the real window, runs its audit, and sees it audited again once the file is mended.
set -euo pipefail
graze=$1
if ! command -v python3 >/dev/null; then
    echo "Skipped: Python is not installed."
    exit 0
fi
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

scene=$work/test.graze.json
code=$work/game.py
sign=$work/ran
# write_code TEST
write_code() {
    printf 'def point_in_circle(point, circle):\n    if point.x == 0: open("%s", "w").close()\n    dx, dy = point.x - circle.x, point.y - circle.y\n    return %s\n' \
        "$sign" "$1" >"$code"
}
write_code 'abs(dx) < circle.radius and abs(dy) < circle.radius'
echo "{\"graze\": 1, \"audited_code\": {\"file\": \"$code\"}, \"shapes\": []}" >"$scene"

fault_is_saved() {
    xdotool key ctrl+s
    grep -F '"case a"' "$scene"
}

start_desktop 1440x900
start_graze "$scene"
photograph "$work/opened.png"
if [[ -e $sign ]]; then
    echo "FAILED: opening the scene ran its code" >&2
    exit 1
fi
xdotool key ctrl+Return
eventually "the counterexample is put in the scene" fault_is_saved
eventually "the map shows the square's corners" shows_colour 800x540+225+75 F47AD8

photograph "$work/mapped.png"
rm "$sign"
write_code 'dx * dx + dy * dy < circle.radius ** 2'
eventually "the saved file runs again" test -e "$sign"
map_is_clear() { ! shows_colour 1000x800+0+75 F47AD8; }
eventually "the phantoms are gone" map_is_clear

# Typing in an empty Code panel goes to the scene.
stop_desktop
echo '{"graze": 1, "shapes": []}' >"$scene"
start_desktop 1440x900
start_graze "$scene"
xdotool key ctrl+7
photograph "$work/empty.png"
click 400 800
xdotool type 'def hit(a, b): return True'
xdotool key ctrl+s
eventually "pasted code is saved" grep -F '"text": "def hit(a, b): return True"' "$scene"
echo "The code panel works."
