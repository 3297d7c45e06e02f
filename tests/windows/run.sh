#!/usr/bin/env bash
# Unpacks the Windows zip and tests it under Wine. Usage: run.sh ZIP BUILD [TEST...]
# BUILD is the folder that `./dev windows --test` builds the test programs in.
set -euo pipefail
zip=$(realpath "$1")
build=$(realpath "$2")
tests=$(realpath "$(dirname "$0")/..")
shift 2
export WINEPREFIX=$build/wine
# shellcheck source=tests/windows/wine.sh
source "$tests/windows/wine.sh"
work=$(mktemp -d)
trap 'stop_wine; rm -rf "$work"' EXIT

unzip -q "$zip" -d "$work"
home="$work/Program Files é 工具"
mv "$work"/graze-*-windows "$home"
wrap "$home/graze.com" "$work/graze"
# Wine puts this on Windows' PATH.
mkdir "$work/tools"
cp "$build/bin/lua54.exe" "$work/tools"
export WINEPATH=Z:$work/tools

one_test() {
    case $1 in
    core | files | system) timeout 900 wine "$build/bin/graze_$1_tests.exe" --test-suite-exclude=real-levels ;;
    commands) GRAZE_LACKS_PNG=1 timeout 900 "$tests/cli/commands.sh" "$work/graze" ;;
    promises) timeout 900 "$tests/promises/commands.sh" "$work/graze" ;;
    paths) timeout 900 "$tests/windows/paths.sh" "$work/graze" ;;
    package) timeout 900 "$tests/windows/package.sh" "$home" ;;
    window) timeout 900 "$tests/windows/window.sh" "$home" ;;
    lint) timeout 900 clang-tidy -p "$build" -quiet "$build"/tests/windows/CMakeFiles/graze_windows_lint.dir/Unity/*.cxx ;;
    *) false ;;
    esac
}

# in_turn TEST...
in_turn() {
    local name started
    for name in "$@"; do
        started=$SECONDS
        if one_test "$name" >"$work/$name.log" 2>&1 </dev/null; then
            echo "Passed under Wine: $name, in $((SECONDS - started)) s"
        else
            printf 'FAILED under Wine: %s\n%s\n' "$name" "$(cat "$work/$name.log")"
            touch "$work/failed"
        fi
    done
}

start_wine
if (($# > 0)); then
    in_turn "$@"
else
    in_turn core files lint &
    in_turn package system commands promises paths
    wait
    # Last and alone: it starts Wine again, on a display.
    in_turn window
fi
[[ ! -e $work/failed ]]
