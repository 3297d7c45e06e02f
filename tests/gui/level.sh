#!/usr/bin/env bash
# Opens the sample level in the real window, fixes its findings with the mouse, and saves it.
set -euo pipefail
graze=$(realpath "$1")
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

cp "$(dirname "$0")"/../../app/assets/meadow* "$work"
fix_all=(1388 120)

start_desktop 1440x900
start_graze "$work/meadow.tmx"
eventually "the art is drawn" shows_colour 800x480+225+75 '[4-6].[6-9A].[A-D].'

fix_and_save() {
    click "${fix_all[@]}"
    xdotool key ctrl+s
    "$graze" lint --faults "$work/meadow.tmx"
}
eventually "Fix all mends every fault" fix_and_save
grep -q 'name="bridge west" x="176" y="160" width="48"' "$work/meadow.tmx"

draw_and_save() {
    xdotool key Escape p
    click 500 200
    xdotool key ctrl+s
    (($(grep -c '<point' "$work/meadow.tmx") > 1))
}
eventually "a new shape is drawn and saved" draw_and_save
echo "The level is tuned."
