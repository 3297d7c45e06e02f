# shellcheck shell=bash
# A private Wine in $WINEPREFIX, which touches neither the user's own nor their desktop. Source it.
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

stop_wine() {
    wineserver --kill 2>/dev/null || true
    wineserver --wait
}

# Without this, each program would start Wine's services anew, and pass its own pipes on to them.
start_wine() {
    mkdir -p "$WINEPREFIX"
    wineserver --persistent </dev/null >/dev/null 2>&1
    wine wineboot </dev/null >/dev/null 2>&1
}

# wrap PROGRAM SCRIPT: makes SCRIPT a command that runs the Windows program.
wrap() {
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$1" >"$2"
    chmod +x "$2"
}
