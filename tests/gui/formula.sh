#!/usr/bin/env bash
# Pastes a wrong formula into the real window, audits it, and saves the counterexample.
set -euo pipefail
graze=$1
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

scene=$work/test.graze.json
cat >"$scene" <<'EOF'
{"graze": 1, "shapes": [
  {"type": "point", "x": -60, "y": -40},
  {"type": "circle", "x": 0, "y": 0, "r": 40}
]}
EOF
text_box=(400 760)
first_fault=(850 735)

fault_is_saved() {
    click "${first_fault[@]}"
    xdotool key ctrl+s
    grep -F '"case a"' "$scene"
}

start_desktop 1440x900
start_graze "$scene"
xdotool key ctrl+2
click "${text_box[@]}"
xdotool type 'abs(a.x - b.x) < b.r && abs(a.y - b.y) < b.r'
eventually "the map shows the square's corners" shows_colour 800x540+225+75 F47AD8
xdotool key ctrl+Return
eventually "a click puts the audit's fault in the scene" fault_is_saved
grep -F '"text": "abs(a.x - b.x) < b.r && abs(a.y - b.y) < b.r"' "$scene" >/dev/null

# A line that is too long for the box is wrapped. Typing and deleting at the wrap, and undo, leave no trace of it.
click "${text_box[@]}"
xdotool key ctrl+a
xdotool type "true // $(printf 'a%.0s' {1..70})"
xdotool key Home B BackSpace BackSpace ctrl+End space C ctrl+z D ctrl+s
eventually "the formula is saved as one line" grep -F "\"text\": \"true // $(printf 'a%.0s' {1..69})D\"" "$scene"
echo "The formula panel works."
