#!/usr/bin/env bash
# The commands as they are typed on Windows: drives, shares, backslashes, wildcards and other scripts.
set -euo pipefail
graze=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
devices=$WINEPREFIX/dosdevices
trap 'rm -rf "$work" "$devices/g:" "$devices/unc"' EXIT
mkdir -p "$work/drive" "$work/share" "$devices/unc/school"
ln -sfn "$work/drive" "$devices/g:"
ln -sfn "$work/share" "$devices/unc/school/home"
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
# says TEXT ARG...
says() {
    local output
    output=$("$graze" "${@:2}" 2>&1) || true
    [[ $output == *"$1"* ]] || fail "graze ${*:2} did not say $1, but: $output"
}
left_of_first() { "$graze" list "$1" --json | jq '.shapes[] | select(.object == 1) | .bounds[0]'; }

# in_folder REAL WINDOWS: the same folder, as each system names it.
in_folder() {
    mkdir -p "$1/.git" "$1/maps" "$1/scenes" "$1/code"
    cp "$root"/tests/data/released/0.1/inputs/meadow* "$1/maps"
    local map=$2\\maps\\meadow.tmx before

    # Its cells come from the tileset beside it.
    says '"cell": [5, 13]' list "$map" --json
    before=$(left_of_first "$map")
    "$graze" move "$map" --object 1 --by 3,0
    [[ $(left_of_first "${map//\\//}") == "$((before + 3))" ]] || fail "the move was not saved in $2"
    [[ $(find "$1/maps" -type f | wc -l) == 4 ]] || fail "the save left: $(ls -A "$1/maps")"
    says 'a file of the level or scene itself' render "$map" -o "$2/MAPS/Meadow.TMX"

    echo '{"graze": 1, "setup": {"image": "../maps/back.png"}, "shapes": []}' >"$1/scenes/one.json"
    "$graze" convert "$2\\scenes\\one.json" "$2\\two.graze.json"
    grep -qF '"maps/back.png"' "$1/two.graze.json" || fail "the picture's path became: $(cat "$1/two.graze.json")"

    cp -r "$root/app/assets/grotto" "$1"
    [[ $("$graze" list "$2\\grotto\\grotto.tscn" 2>&1 | wc -l) == $("$graze" list "$root/app/assets/grotto/grotto.tscn" 2>&1 | wc -l) ]] ||
        fail "a Godot scene lacks parts in $2"

    cp "$root/tests/data/code/boxes/lua.lua" "$1/code/it's %PATH% & 壁.lua"
    "$graze" audit "$2\\code\\it's %PATH% & 壁.lua" --function hits --first --json >report.json || true
    jq -e '(.ran | startswith("Lua")) and .faults != []' report.json >/dev/null || fail "the audit gave $(cat report.json)"
}
in_folder "$work/drive/Игра 壁 📦" 'G:\Игра 壁 📦'
in_folder "$work/share/é" '\\school\home\é'

cp "$work/share/é/maps/meadow.tmx" "$work/share/é/maps/second.tmx"
says 'in 2 files' lint 'share\é\maps\*.tmx'
says 'G:\нет.json: cannot read: No such file' pairs 'G:\нет.json'

# The mended code is passed, and a crash is placed.
sed 's/b\.y + b\.w/b.y + b.h/' "$root/tests/data/code/boxes/lua.lua" >mended.lua
"$graze" audit mended.lua --function hits --json >report.json || fail "right code gave $(cat report.json)"
says '"kind":"crash"' audit mended.lua --function fails --pair rect-rect --first --json
printf '%s\n' 'for line in io.lines() do print(arg[1]) io.stdout:flush() end' >always.lua
says '"kind":"missed"' audit --pair rect-rect --first --json --run 'lua54 always.lua "{\"hit\": false}"'
says 'ended without writing' audit --pair rect-rect --run 'no-such-program'
says 'go is not on PATH' audit "$root/tests/data/code/boxes/go.go" --function fails --pair rect-rect
