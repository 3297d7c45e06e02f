#!/usr/bin/env bash
# The real window at 1280x720 with 200% text, where one pane shows at a time. It is worked by mouse alone.
set -euo pipefail
graze=$1
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"

mkdir -p "$XDG_CONFIG_HOME/graze"
echo '{"text_scale": 2}' >"$XDG_CONFIG_HOME/graze/settings.json"
list_button=(610 26)
learn_button=(325 26)
start_button=(300 305)

shows_verdict_card() { shows_colour 200x40+1040+360 FF6F61; }
hides_verdict_card() { ! shows_verdict_card; }
start_course() {
    click "${learn_button[@]}"
    click "${start_button[@]}"
    title_is 'Coordinates - Graze'
}

start_desktop 1280x720
# shellcheck disable=SC2119
start_graze
eventually "the inspector is beside the canvas" shows_verdict_card
click "${list_button[@]}"
eventually "the list takes the inspector's place" hides_verdict_card
eventually "the course starts" start_course
echo "Large text works."
