#!/usr/bin/env bash
# Opens and saves through a stand-in for the desktop's file dialog, and then without one.
set -euo pipefail
graze=$1
# shellcheck source=tests/gui/desktop.sh
source "$(dirname "$0")/desktop.sh"
unset GRAZE_FILE_DIALOG
bus_pid='' portal_pid=''
# shellcheck disable=SC2086
trap 'kill $bus_pid $portal_pid 2>/dev/null; stop_desktop; rm -rf "$work"' EXIT

# A bus of the test's own, which can start no real portal.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$work/bus
cat >"$work/bus.conf" <<END
<busconfig>
  <listen>$DBUS_SESSION_BUS_ADDRESS</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>
END
dbus-daemon --config-file="$work/bus.conf" --nofork --print-address=3 3>"$work/address" 2>/dev/null &
bus_pid=$!
eventually "the bus starts" test -s "$work/address"
/usr/bin/python3 "$(dirname "$0")/portal.py" "$work" &
portal_pid=$!

last_call_has() { tail -n 1 "$work/asked" | grep -F -- "$1"; }
answer() { printf %s "$1" >"$work/next" && mv "$work/next" "$work/answer"; }

eventually "the portal starts" last_call_has Ready
echo '{"graze": 1, "shapes": [{"name": "mine", "type": "point", "x": 1, "y": 2}]}' >"$work/壁 #1%.json"
echo old >"$work/old.graze.json"
start_desktop 1440x900
# shellcheck disable=SC2119
start_graze

xdotool key ctrl+o
eventually "the portal is asked, over the window" last_call_has "OpenFile ('x11:$(printf %x "$window")'"
xdotool key Escape
eventually "the window still works, and closes the dialog" last_call_has Close
xdotool key ctrl+o
eventually "it is asked again" last_call_has '*.[tT][mM][xX]'
answer "$work/壁 #1%.json"
eventually "the chosen file opens" title_is '壁 #1%.json - Graze'

xdotool key ctrl+shift+s
eventually "the folder is suggested" last_call_has "'current_folder': <b'$work'>"
answer "$work/old.graze.json"
eventually "a file is replaced with no second question" grep mine "$work/old.graze.json"

# With the portal gone, Graze's own dialog takes over, with the name in its field.
rm "$work/old.graze.json"
kill "$portal_pid"
wait "$portal_pid" || true
xdotool key ctrl+shift+s
saves_on_enter() { xdotool key Return && test -s "$work/old.graze.json"; }
eventually "Graze's own dialog saves" saves_on_enter
echo "The desktop's file dialog works."
