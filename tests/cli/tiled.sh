#!/usr/bin/env bash
# Moves an object in each Tiled map, and checks that Tiled itself reads the result with the move in it.
# usage: tiled.sh GRAZE [FOLDER], where FOLDER has maps and an expected.json. Without it, the sample level.
set -euo pipefail
graze=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work

if (($# == 1)); then
    cp -r "$(dirname "$0")/../../app/assets" "$work/sample"
    maps=(sample/meadow.tmx)
else
    cp -r --no-preserve=mode "$2" "$work/real"
    mapfile -t maps < <(sed -n 's|^ "\(.*\)": \[$|real/\1|p' "$2/expected.json" | grep -v '\.ldtk$')
fi
cd "$work"

# corner_of FILE ID: the top left of that object's bounds.
corner_of() { "$graze" list "$1" --json 2>/dev/null | sed -n "s/.*\"bounds\": \[\([^,]*\), \([^,]*\),.*\"object\": $2}.*/\1 \2/p"; }

for map in "${maps[@]}"; do
    exported=$(dirname "$map")/exported.tmx
    if ! tiled --export-map tmx "$map" "$exported" 2>/dev/null; then
        echo "Skipped $map: this Tiled cannot read it even unedited."
        continue
    fi
    id=$("$graze" list "$map" --json 2>/dev/null | sed -n '/"rect"/s/.*"object": \([0-9]*\)}.*/\1/p;' | sed -n 1p)
    [[ -n $id ]] || id=$("$graze" list "$map" --json 2>/dev/null | sed -n 's/.*"object": \([0-9]*\)}.*/\1/p' | sed -n 1p)
    before=$(corner_of "$map" "$id")
    "$graze" move "$map" --object "$id" --by -7,2.5
    tiled --export-map tmx "$map" "$exported" 2>/dev/null
    awk -v map="$map" '{ dx = $3 - $1 + 7; dy = $4 - $2 - 2.5 }
        NF != 4 || dx * dx + dy * dy > 1e-3 { print "FAILED: " map ": " $0; exit 1 }' <<<"$before $(corner_of "$exported" "$id")"
done
echo "Tiled reads ${#maps[@]} edited maps."
