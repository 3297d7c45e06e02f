#!/usr/bin/env bash
# graze replay's output and exit status. Usage: replay.sh GRAZE
set -euo pipefail
graze=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS TEST ARG...: the jq expression TEST holds of the report.
expect() {
    local status=0
    "$graze" replay --json "${@:3}" >report.json 2>errors || status=$?
    if [[ $status != "$1" ]] || ! jq -es ".[0] | $2" report.json >/dev/null; then
        echo "FAILED: replay ${*:3} gave $status: $(cat report.json errors)" >&2
        exit 1
    fi
}

ball() { printf '{"frame":%s,"shapes":[{"name":"ball","type":"circle","x":%s,"y":40,"r":2,"move":[30,0]}]}\n' "$@"; }
{ ball 7 10 && ball 8 40; } >run.jsonl
cat >level.tmx <<'TMX'
<map orientation="orthogonal" width="3" height="5" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png" width="16" height="16"/></tileset>
 <layer name="collision" width="3" height="5"><data encoding="csv">0,1,0,0,1,0,0,1,0,0,1,0,0,1,0</data></layer>
</map>
TMX

expect 0 '.frames == 2 and .events == [] and .clean == false' run.jsonl
expect 1 '.solids == 0' run.jsonl --strict
expect 1 '.solids == 5 and [.events[] | .frame, .kind, .shapes[0]] == [8, "tunnelled", "ball"]' run.jsonl --over level.tmx

{ echo oops && cat run.jsonl && printf '{"frame":9,"sha'; } >torn.jsonl
expect 1 '.frames == 2 and [.problems[].line] == [1] and (.events | length) == 1' torn.jsonl --over level.tmx
grep -q 'torn.jsonl:1:' errors

echo '{"a":{"type":"point","x":0,"y":0},"b":{"type":"point","x":0,"y":0}}' >cases.jsonl
expect 2 '. == null' cases.jsonl
grep -q 'log of cases' errors
expect 2 '. == null' missing.jsonl
