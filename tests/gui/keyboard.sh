#!/usr/bin/env bash
# The real window with a French keyboard, and with a key that is held while play mode ends.
set -euo pipefail
graze=$1
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

scene=$work/test.graze.json
cat >"$scene" <<'SCENE'
{"graze": 1, "shapes": [
  {"name": "player", "type": "rect", "x": 0, "y": 0, "w": 16, "h": 16},
  {"name": "floor", "type": "rect", "x": -16, "y": 16, "w": 48, "h": 16}
]}
SCENE
mkdir -p "$XDG_CONFIG_HOME/graze"
echo '{"gravity": true}' >"$XDG_CONFIG_HOME/graze/settings.json"

# Key codes, since xdotool would add Shift to reach a digit. 15 is the key of 6 and of the hyphen.
six=15
column_shows() { shows_colour 300x4+1140+98 58B4EE; }

start_desktop 1440x900
setxkbmap fr
start_graze "$scene"

xdotool key w keydown Right
sleep 5
xdotool keyup Right
xdotool keydown ctrl key "$six" keyup ctrl
eventually "Ctrl+6 opens the Layers tab" column_shows
eventually "the held key has edited nothing" title_is 'test.graze.json - Graze'
if grep text_scale "$XDG_CONFIG_HOME/graze/settings.json" | grep -v ': 1,'; then
    echo "FAILED: Ctrl+6 changed the text size"
    exit 1
fi
echo "The keyboard works."
