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
    xdotool mousemove 1080 12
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

cat >"$work/lava.py" <<'EOF'
def edge_distance(px, py, a, b):
    ex, ey = b[0] - a[0], b[1] - a[1]
    t = ((px - a[0]) * ex + (py - a[1]) * ey) / (ex * ex + ey * ey)
    t = max(0, min(1, t))
    return ((a[0] + ex * t - px) ** 2 + (a[1] + ey * t - py) ** 2) ** 0.5

def ball_in_lava(ball, polygon):
    # Is the ball near any edge of the pool?
    for a, b in zip(polygon, polygon[1:] + polygon[:1]):
        if edge_distance(ball.x, ball.y, a, b) < ball.radius:
            return True
    return False
EOF
begin 1440x900 "$work/lava.py"
xdotool key ctrl+Return
sleep 8
keep code

{
    printf '{"graze": 1, "audited_code": {"file": "%s", "function": "move_player"}, "shapes": [' "$out/../app/assets/seam_game.py"
    for x in $(seq 0 16 208); do printf '{"type": "rect", "x": %d, "y": 96, "w": 16, "h": 16, "layer": "tiles"},' "$x"; done
    echo '{"name": "player", "type": "rect", "x": 181.9375, "y": 80, "w": 12, "h": 16}]}'
} >"$work/floor.graze.json"
begin 1440x900 "$work/floor.graze.json"
xdotool key ctrl+Return
sleep 10
xdotool key ctrl+z Escape ctrl+p
xdotool type 'Play with my mover'
xdotool key Return sleep 1 keydown Left sleep 3 keyup Left
keep mover

begin 1280x720
xdotool key ctrl+shift+l
drag 318 380 440 300
xdotool mousemove 1060 520
keep light

xdotool key ctrl+shift+l F1 mousemove 1080 12
keep shortcuts

begin 1440x900 "$out/../app/assets/shapes.graze.json"
click 100 150
xdotool key 1 mousemove 1080 12
keep axes

begin 1440x900
xdotool key ctrl+n ctrl+p
xdotool type 'GJK origin'
xdotool key Return
photograph "$work/first.png"
xdotool key Next Next Next Next Next
keep steps

begin 1440x900 "$out/../app/assets/tunnelling.graze.json"
click 100 150
xdotool key ctrl+4 mousemove 1080 12
keep motion

begin 1440x900 "$out/../app/assets/seam_game.jsonl"
keep recording

begin 1440x900 "$out/../app/assets/meadow.tmx"
click 1250 230
xdotool key Home mousemove 1080 12
keep level

xdotool key d
drag 110 272 330 272
xdotool mousemove 370 272
keep tiles

begin 1440x900 "$out/../app/assets/meadow-cliffs.tmx"
click 1250 330
xdotool mousemove 598 587
keep reach

begin 1440x900 "$out/../app/assets/grotto/grotto.tscn"
click 178 570
xdotool keydown shift
click 220 586
xdotool keyup shift mousemove 1080 12
keep godot

begin 1440x900 "$out/../app/assets/fighter.aseprite"
xdotool key ctrl+Down ctrl+Down ctrl+Right ctrl+Right
click 1305 86
xdotool mousemove 1080 12
keep frames

begin 1440x900
xdotool key ctrl+p
xdotool type "Circle and rect, by clamping"
xdotool key Return
photograph "$work/question.png"
click 100 340
xdotool type 40
xdotool key Return
photograph "$work/question.png"
xdotool mousemove 1080 12
keep lesson

begin 1280x720
xdotool key F5 mousemove 520 290 mousedown 1
for frame in $(seq 10 29); do
    swing=$((frame < 20 ? frame - 10 : 30 - frame))
    xdotool mousemove $((580 - 14 * swing)) $((230 + 9 * swing))
    photograph "$work/frame$frame.png"
done
xdotool mouseup 1
convert -delay 16 "$work"/frame*.png -resize 800x +dither -colors 96 +remap -fuzz 3% -layers optimize "$out/drag.gif"
