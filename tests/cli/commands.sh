#!/usr/bin/env bash
# Runs the subcommands with no display, and checks what they print and return.
set -uo pipefail
graze=$(realpath "$1")
data=$(realpath "$(dirname "$0")/../data")
unset DISPLAY WAYLAND_DISPLAY
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1
failures=0

# expect STATUS TEXT ARG...: graze ARG... exits with STATUS, and TEXT is in what it prints.
expect() {
    local status=$1 text=$2 output
    shift 2
    output=$("$graze" "$@" 2>&1)
    if [[ $? != "$status" || $output != *"$text"* ]]; then
        printf 'FAILED: graze %s\nwanted status %s and: %s\ngot: %s\n' "$*" "$status" "$text" "$output"
        failures=$((failures + 1))
    fi
}

cat >scene.json <<'EOF'
{"graze": 1, "shapes": [
  {"name": "ball", "type": "circle", "x": 184, "y": -32, "r": 50},
  {"name": "crate \"{}\" \u001b", "type": "rect", "x": 0, "y": 0, "w": 160, "h": 96},
  {"type": "point", "x": 0, "y": 50},
  {"name": "twin", "type": "point", "x": 900, "y": 0},
  {"name": "twin", "type": "point", "x": 901, "y": 0}
]}
EOF
expect 0 'graze 0.' --version
expect 0 'explain' --help
expect 0 '2' pairs scene.json --count
expect 0 '{"a":"ball","b":"crate \"{}\" \u001b","verdict":"overlapping","distance":-10,"normal":[0.6,-0.8]}' \
    pairs scene.json --json
expect 0 'crate "{}" \u001b  point #3           touching' pairs scene.json
expect 0 '1600 < 2500  true' explain scene.json BALL '#2'
expect 2 "choose one by number: '#4', '#5'" explain scene.json ball twin
expect 2 'scene.json: no shape is named "bal"' explain scene.json bal twin
expect 2 'missing.json: cannot read: No such file' pairs missing.json
expect 2 'missing.json: cannot read' missing.json
expect 2 'FILE is required' pairs
expect 2 'not expected' scene.json pairs scene.json
expect 2 'no display' scene.json

point='{"type":"point","x":0,"y":0}'
printf '%s\r\n' "{\"a\":$point,\"b\":$point,\"note\":1}" '' '{"a":' "{\"b\":$point,\"a\":${point/0/3}}" >cases.jsonl
expect 0 '{"verdict":"touching","distance":0,"normal":[1,0]}
{"error":"cases.jsonl:3:6: the JSON stops short' eval cases.jsonl
expect 0 '{"verdict":"separate","distance":3,"normal":[1,0]}' eval <cases.jsonl

expect 0 '"hit":true' eval --model raylib <<<"{\"a\":$point,\"b\":{\"type\":\"circle\",\"x\":3,\"y\":4,\"r\":5}}"
expect 0 '"hit":null' eval --model sdl2 <<<"{\"a\":$point,\"b\":$point}"
expect 2 'raylib' eval --model raylb </dev/null
expect 0 'read from source' models
expect 1 '3 faults in' audit --model cngamejs
expect 0 '{"faults":[],
"touching":{"point-circle":"hit"}' audit --pair point-circle --formula 'hypot(a.x-b.x, a.y-b.y) <= b.r' --json
expect 1 '{"pair":"circle-circle","kind":"missed"' audit --pair circle-circle --json --numbers i32 \
    --formula '(a.x-b.x)**2 + (a.y-b.y)**2 < a.r**2 + b.r**2'
expect 2 'formula:1:7' audit --pair rect-rect --formula 'a.x < b.widht'
expect 2 '--pair must be one of' audit --pair square --formula true

verdicts() { grep -o '"verdict":"[a-z]*"'; }
if ! diff <("$graze" eval "$data/cases/basic.jsonl" | verdicts) <(verdicts <"$data/cases/basic.jsonl"); then
    failures=$((failures + 1))
fi
exit $((failures > 0))
