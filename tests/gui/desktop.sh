# shellcheck shell=bash
# A private display and home folder, and helpers that use Graze there as a person would.
# Source it with $graze set to the program.

work=$(mktemp -d)
export XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state LIBGL_ALWAYS_SOFTWARE=1
# The user's own desktop must not be asked for a dialog.
export GRAZE_FILE_DIALOG=own
# Mesa's software renderer keeps memory until exit, which LeakSanitizer would blame on Graze.
export ASAN_OPTIONS=detect_leaks=0
display_pid='' graze_pid='' window=''

stop_desktop() {
    # shellcheck disable=SC2086
    kill $graze_pid $display_pid 2>/dev/null || true
    wait 2>/dev/null || true
    graze_pid='' display_pid=''
}
trap 'stop_desktop; rm -rf "$work"' EXIT

# eventually DESCRIPTION COMMAND...: waits until the command succeeds.
eventually() {
    # Without optimisation, or under the sanitizers, a typed line alone can take minutes.
    local description=$1 deadline=$((SECONDS + 400))
    shift
    until "$@" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            echo "FAILED: $description" >&2
            exit 1
        fi
        sleep 0.1
    done
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
    rm -f "$work/display"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    display_pid=$!
    eventually "the display starts" test -s "$work/display"
    DISPLAY=":$(cat "$work/display")"
    export DISPLAY
}

title_is() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }

start_graze() {
    # shellcheck disable=SC2154
    "$graze" "$@" &
    graze_pid=$!
    eventually "the window opens" xdotool search --onlyvisible --name ' - Graze$'
    window=$(xdotool search --onlyvisible --name ' - Graze$')
    xdotool windowfocus --sync "$window"
}

# shows_colour GEOMETRY RRGGBB
shows_colour() { import -window root -crop "$1" -depth 8 ppm:- | convert - -unique-colors txt:- | grep "#$2"; }

click() { xdotool mousemove "$1" "$2" click 1; }

# drag FROM_X FROM_Y TO_X TO_Y
drag() { xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1; }

# photograph FILE: waits for the picture to stop changing, though not for ever.
photograph() {
    local previous='' current deadline=$((SECONDS + 60))
    while sleep 0.4; import -window root "$1"; current=$(identify -format '%#' "$1"); [[ $current != "$previous" && $SECONDS -lt $deadline ]]; do
        previous=$current
    done
}
