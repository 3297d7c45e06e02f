#!/usr/bin/env bash
# Other people's Godot scenes, against the bounds in the expected.json of the folders godot and sprites in SHARED.
set -euo pipefail
graze=$1
shared=$2
failed=0
# shellcheck disable=SC2016
tools='
    def near($a; $b): if $a == null or $b == null then $a == $b else all(range($b | length); ($a[.] - $b[.] | fabs) <= 0.05) end;
    def around: if length == 0 then null else map(.bounds) | transpose | [(.[0, 1] | min), (.[2, 3] | max)] end;'

while read -r scene; do
    "$graze" list "$shared/godot/$scene" --json | jq -e --slurpfile all "$shared/godot/expected.json" --arg scene "$scene" "$tools"'
        $all[0][$scene] as $wanted | (.shapes | map(select(.object))) as $objects | (.shapes | map(select(.cell))) as $cells
        | ($objects | length) == $wanted.shapes
          and all($wanted.objects[]; . as $each | any($objects[]; .object == $each.path and .kind == $each.kind
              and near(.bounds; $each.bounds) and near(.normal; $each.normal)))
          and ($cells | map([.layer, .cell]) | unique | length) == $wanted.cells and near($cells | around; $wanted.tile_bounds)
          and all($wanted.cell_bounds // [] | to_entries[]; near($cells[.key].bounds; .value))
    ' >/dev/null || { echo "differs: $scene"; failed=1; }
done < <(jq -r 'keys[]' "$shared/godot/expected.json")

while read -r pose; do
    IFS=$'\t' read -r scene animation time <<<"$(jq -r '[.scene, .animation, .time] | @tsv' <<<"$pose")"
    "$graze" list "$shared/sprites/$scene" --json --animation "$animation" --time "$time" | jq -e --argjson wanted "$pose" "$tools"'
        (.shapes | map(select(.disabled | not))) as $on | ($on | length) == ($wanted.boxes | length)
          and all($wanted.boxes[]; . as $each | any($on[]; .object == $each.name and near(.bounds; $each.bounds)))
    ' >/dev/null || { echo "differs: $scene, $animation at $time"; failed=1; }
done < <(jq -c 'to_entries[] | select(.key | endswith(".tscn")) | .value[] + {scene: .key}' "$shared/sprites/expected.json")
exit "$failed"
