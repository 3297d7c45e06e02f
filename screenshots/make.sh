#!/usr/bin/env bash
# Remakes the pictures in this folder from the real app. Run it through ./dev screenshots.
set -euo pipefail
graze=$1
out=$(dirname "$(realpath "$0")")
# shellcheck source=tests/gui/desktop.sh
source "$out/../tests/gui/desktop.sh"

# begin WIDTHxHEIGHT [FILE]: a new window, with nothing remembered.
begin() {
    stop_desktop
    rm -rf "$XDG_CONFIG_HOME" "$XDG_STATE_HOME"
    start_desktop "$1"
    start_graze "${@:2}"
    xdotool mousemove 900 12
}

keep() {
    photograph "$work/shot.png"
    convert "$work/shot.png" -strip "$out/$1.png"
}

begin 1440x900
keep editor

cat >"$work/tenths.graze.json" <<'EOF'
{"graze": 1, "shapes": [
  {"name": "left tile", "type": "rect", "x": 0.1, "y": 0, "w": 0.7, "h": 0.5},
  {"name": "right tile", "type": "rect", "x": 0.8, "y": 0.125, "w": 0.5, "h": 0.5}
]}
EOF
begin 1440x900 "$work/tenths.graze.json"
xdotool key z
keep hairline

begin 1440x900 "$out/../app/assets/cngamejs-rect-rect.graze.json"
xdotool key ctrl+Return
sleep 2
keep formula

begin 1280x720
xdotool key ctrl+shift+l
drag 318 380 440 300
xdotool mousemove 1060 420
keep light

xdotool key ctrl+shift+l F1 mousemove 900 12
keep shortcuts
