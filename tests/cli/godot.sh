#!/usr/bin/env bash
# Godot 3 itself loads scenes that Graze has written, and must find each shape and tile where Graze does.
set -euo pipefail
graze=$1
tests=$(dirname "$(realpath "$0")")/..
command -v godot3-server >/dev/null || { echo "skipped: godot3-server is not installed"; exit 77; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work
echo 'config_version=4' >project.godot
cp "$tests/godot/engine_bounds.gd" "$tests/data/godot/old.tscn" .

# Each setting that changes where a tile goes, under all eight flips.
scenes=(old.tscn)
for settings in 'mode = 1' 'mode = 1\ncentered_textures = true' 'mode = 2\ncell_custom_transform = Transform2D( 20, 3, -5, 14, 0, 0 )' \
    'cell_size = Vector2( 17, 13 )\n'{'centered_textures = true','mode = 1','compatibility_mode = true\ncell_tile_origin = 1'} \
    'cell_half_offset = '{0,1,3,4} 'cell_tile_origin = 1' 'compatibility_mode = true\ncell_tile_origin = '{0,1,2}; do
    scenes+=("grid${#scenes[@]}.tscn")
    sed "s/^format = 1/$settings\n&/" old.tscn >"${scenes[-1]}"
done

cat >outer.tscn <<'EOF'
[gd_scene format=2]

[ext_resource path="res://old.tscn" type="PackedScene" id=1]

[node name="Outer" type="Node2D"]

[node name="Inner" parent="." instance=ExtResource( 1 )]
rotation = 1.0
EOF
cp old.tscn moved.tscn
"$graze" move moved.tscn --object Body/Pill --by 6,-8
[[ $(diff old.tscn moved.tscn | grep '^[<>]') == '> position = Vector2( 3, -4 )' ]]
"$graze" move outer.tscn --object Inner/Body/Pill --by 6,-8
scenes+=(moved.tscn outer.tscn old.tscn@sway@{0.1,0.3,0.55,0.9})

timeout 120 godot3-server --path . -s engine_bounds.gd "${scenes[@]/#/res://}" 2>/dev/null | sed -n 's/^BOUNDS //p' >engine.jsonl
for scene in "${scenes[@]}"; do
    IFS=@ read -r file animation time <<<"$scene"
    "$graze" list "$file" --json ${animation:+--animation "$animation" --time "$time"} >listed.json
    jq -en --slurpfile engine engine.jsonl --slurpfile listed listed.json --arg scene "res://$scene" '
        ($engine[] | select(.scene == $scene) | .objects + (.tiles | map({key: (.cell | tostring), value: .bounds}) | from_entries)) as $theirs
        | $listed[0].shapes
        | length == 12 and ($theirs | length) == 12
          and all(. as $own | $theirs[.object // (.cell | tostring)] as $box | all(range(4); ($own.bounds[.] - $box[.] | fabs) < 0.01))
    ' >/dev/null || { echo "Godot disagrees on $scene"; exit 1; }
done
