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
expect 0 '"trouble":"overflow"' eval --model sdl2 <<<"{\"a\":$point,\"b\":{\"type\":\"rect\",\"x\":0,\"y\":0,\"w\":1e10,\"h\":1}}"
expect 2 'raylib' eval --model raylb </dev/null
expect 0 'read from source' models
expect 1 '3 faults found' audit --model cngamejs
expect 0 '{"faults":[],
"touching":{"point-circle":"hit"}' audit --pair point-circle --formula 'hypot(a.x-b.x, a.y-b.y) <= b.r' --json
expect 1 '{"pair":"circle-circle","kind":"missed"' audit --pair circle-circle --json --numbers i32 \
    --formula '(a.x-b.x)**2 + (a.y-b.y)**2 < a.r**2 + b.r**2'
expect 1 '"kind":"hang"' audit --pair point-polygon --formula 'while (true) {} return true' --json
expect 2 '--speed are for real code' audit --pair ray-rect --formula '(b.x - a.x) / move.x' --speed 3
expect 1 '"query":"ray"' audit --pair ray-rect --formula '(b.x - a.x) / move.x' --json
expect 1 '"query":"ray"' audit --pair point-rect --query ray --formula '(b.x - a.x) / move.x' --json
expect 2 'write --pair point-polygon' audit --pair polygon-point --formula true
expect 2 'formula:1:7' audit --pair rect-rect --formula 'a.x < b.widht'
expect 2 '--pair must be one of' audit --pair square --formula true

# The circle's edge starts 5 from the wall, and the move is 10 long.
wall='{"type":"rect","x":6,"y":0,"w":2,"h":10}'
sweep_case() { printf '{"a":{"type":"circle","x":0,"y":%s,"r":1},"b":%s,"move":[10,0]}\n' "$1" "$wall"; }
expect 0 '"toi":0.5,"impact":{"point":[6,5],"normal":[-1,0],"effect":"blocks"},"blocked":0.5}' eval < <(sweep_case 5)
expect 0 '"effect":"slides"},"blocked":null}' eval < <(sweep_case -1)
expect 0 '"toi":null,"blocked":null}' eval < <(sweep_case -2)
expect 0 '"approximate":true' eval <<<"{\"a\":$point,\"b\":{\"type\":\"ellipse\",\"x\":0,\"y\":0,\"rx\":2,\"ry\":1}}"

cat >odd.json <<'EOF'
{"graze": 1, "shapes": [
  {"name": "=a", "type": "rect", "x": 0, "y": 0, "w": 10, "h": 10},
  {"name": "b", "type": "rect", "x": 7, "y": 0, "w": 10, "h": 10},
  {"name": "bow", "type": "polygon", "points": [[50, 0], [54, 4], [54, 0], [50, 4]]}
]}
EOF
expect 0 $'approximate\r\n"\'=a","b",overlapping,-3,-1,0,false\r' pairs odd.json --csv
expect 0 '"unanswered":["bow"]' pairs odd.json --json
expect 2 'excludes' pairs odd.json --csv --json
expect 2 'only an LDtk project has levels' pairs odd.json --level One
expect 0 '**overlapping' explain scene.json ball '#2' --markdown
expect 0 '\begin{' explain scene.json ball '#2' --latex
expect 1 'self-crossing at (52, 2)' lint odd.json

# 7,000 points on one spot make 24 million pairs. The first point is in 6,999, the second in 6,998 more, and so
# on: the 100,000th is the 15th point with the 2,120th.
{
    echo '{"graze": 1, "shapes": ['
    for ((count = 1; count < 7000; count++)); do echo "$point,"; done
    echo "$point]}"
} >pile.json
expect 0 '"a":"point #15","b":"point #2120","verdict":"touching","distance":0,"normal":[1,0]}
],"truncated":true}' pairs pile.json --json

# Two slabs with a crack from x = 32 to 32.5, and a roof 12 above the first.
cat >map.tmx <<'EOF'
<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
 <objectgroup name="Walls" offsety="100">
  <object id="1" name="west" x="0" y="0" width="32" height="8"/>
  <object id="2" name="east" x="32.5" y="0" width="32" height="8"/>
  <object id="3" name="roof" x="0" y="-20" width="16" height="8"/>
 </objectgroup>
</map>
EOF
expect 0 '"bounds": [32.5, 100, 64.5, 108], "object": 2}' list map.tmx --json
expect 0 'rect x=0 y=80 w=16 h=8' list map.tmx
expect 1 'map.tmx: gap at (32.25, 104): A crack of 0.5 between "west" and "east".' lint map.tmx
expect 1 '{"rule":"gap","shapes":["west","east"],' lint map.tmx --json
expect 1 '"map.tmx",gap,"west","east",32.25,104,1,' lint map.tmx --csv
expect 0 'No findings in 1 file.' lint map.tmx --min-gap 0.25
expect 1 'is 12 wide, and the actor needs 16.' lint map.tmx --min-gap 0.25 --actor 10x16
# A frame's step is 20 at 60 fps and 5 at 240. Passing a slab takes 8 + 2.
expect 1 '"rule":"thin"' lint map.tmx --min-gap 0.25 --actor 2x2 --speed 1200 --json
expect 0 '{"findings":[]}' lint map.tmx --min-gap 0.25 --actor 2x2 --speed 1200 --fps 240 --json
expect 2 '--speed needs an --actor' lint map.tmx --speed 1200
echo '{"graze": 1, "setup": {"min_gap": 0.25}, "shapes": []}' >map.tmx.graze-setup
expect 0 'No findings' lint map.tmx
expect 1 '1 finding in 1 file.' lint map.tmx --min-gap 1
rm map.tmx.graze-setup

sed 's/x="32.5"/x="32"/' map.tmx >wanted.tmx
expect 0 '' move map.tmx --object 2 --by -0.5,0
expect 2 'no object has the id "9"' move map.tmx --object 9 --by 1,0
expect 2 '--by must be two numbers' move map.tmx --object 2 --by 1

mkdir meadow
cp "$data"/released/0.1/inputs/meadow* meadow
for input in meadow/*; do
    expect 2 'a file of the level or scene itself' convert meadow/meadow.tmx "$input"
    if [[ -n ${GRAZE_LACKS_PNG:-} && $input == *.png ]]; then continue; fi
    expect 2 'a file of the level or scene itself' render meadow/meadow.tmx -o "$work/./$input"
done
expect 0 '"cell": [5, 13]' list meadow/meadow.tmx --json
expect 1 '"severity":"note"' lint meadow/meadow.tmx --json
expect 1 '3 findings in 1 file.' lint meadow/meadow.tmx --faults
left_of_first() { "$graze" list meadow/meadow.tmx --json | jq '.shapes[] | select(.object == 1) | .bounds[0]'; }
before=$(left_of_first)
for _ in {1..8}; do "$graze" move meadow/meadow.tmx --object 1 --by 1,0 & done
wait
if [[ $(left_of_first) != "$((before + 8))" || $(find meadow -type f | wc -l) != 4 ]]; then
    echo "FAILED: eight moves at once took $before to $(left_of_first), and left: $(ls -A meadow)"
    failures=$((failures + 1))
fi
diff wanted.tmx map.tmx || failures=$((failures + 1))
expect 0 '' convert map.tmx map.graze.json
expect 0 '{"a":"west","b":"east","verdict":"touching","distance":0,"normal":[-1,0]}' pairs map.graze.json --json

# ldtk_level NAME X: a level with a door of 8 by 16, whose pivot is the middle of its foot.
ldtk_level() {
    printf '{"identifier": "%s", "layerInstances": [{"__identifier": "Things", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Door", "iid": "door-%s", "__pivot": [0.5, 1], "px": [%s, 32], "width": 8, "height": 16}]}]}' \
        "$1" "$2" "$2"
}
echo "{\"defs\": {}, \"levels\": [$(ldtk_level One 20), $(ldtk_level Two 60)]}" >game.ldtk
expect 0 '"bounds": [16, 16, 24, 32], "object": "door-20"}' list game.ldtk --json
expect 1 'of its 2 levels only "One" is checked' lint game.ldtk
expect 1 '"rule":"unchecked","shapes":[]' lint game.ldtk --faults --json
# Only the second level's door is solid and has no size.
echo "{\"defs\": {}, \"levels\": [$(ldtk_level One 20), $(ldtk_level Two 60 | sed 's/Door/Wall/; s/"width": 8/"width": 0/')]}" >flat.ldtk
expect 2 'nothing here is in the class "Dor"' role game.ldtk solid --class Dor
expect 2 'the role "hard" is not one of' role game.ldtk hard --class Door
expect 0 'Here that is 1 shape.' role game.ldtk solid --class Door
expect 0 '"role": "solid", "why": "the class \"Door\" was set to solid"' list flat.ldtk --json
expect 0 'No findings' lint flat.ldtk
expect 1 'flat.ldtk: Two: degenerate at (60, 24)' lint flat.ldtk --all-levels
expect 1 '"level":"Two"}' lint flat.ldtk map.tmx --all-levels --json
expect 2 'excludes' lint flat.ldtk --all-levels --level One
expect 2 'no level is named "Three"' list game.ldtk --level Three
expect 2 'whole pixels only' move game.ldtk --object door-60 --by 0.5,0
expect 0 '' move game.ldtk --object door-60 --by 4,-16
expect 0 '"bounds": [60, 0, 68, 16], "object": "door-60"}' list game.ldtk --level Two --json

# The ball's centre is 24 right of the crate's corner and 32 above it.
expect 0 '' render scene.json -o scene.svg --pair ball '#2' --dark --y-up
if ! grep -q '>d = 40<' scene.svg || ! grep -q '</svg>' scene.svg; then
    echo 'FAILED: scene.svg is not whole, or lacks the distance from the ball to the corner'
    failures=$((failures + 1))
fi
expect 2 'no shape is named "bal"' render scene.json -o scene.svg --pair bal '#2'

figure=$data/formats/figure-2.graze.json
expect 0 '' render "$figure" -o figure.svg --width 600
if ! grep -q 'width="600" height="400"' figure.svg || ! grep -q '>v &lt; 5 &amp; rising<' figure.svg; then
    echo 'FAILED: a figure has the wrong size, or lacks the text of its arrow'
    failures=$((failures + 1))
fi
if [[ -n ${GRAZE_LACKS_PNG:-} ]]; then
    expect 2 'write an SVG' render "$figure" -o figure.PNG
else
    expect 0 '' render "$figure" -o figure.PNG --width 300 --height 258
    # A PNG's width and height are its bytes 16 to 23.
    diff <(od -An -tx1 -j16 -N8 figure.PNG) - <<<' 00 00 01 2c 00 00 01 02' || failures=$((failures + 1))
fi
expect 2 '--height must be a whole number of pixels from 64 to 8192' render "$figure" -o figure.png --height 9000

expect 0 ' 2  Point in rect' lessons
expect 0 '3 steps' lessons "$data/formats/version-1.graze-lesson"
expect 2 'this is not a Graze lesson' lessons scene.json
homework=$data/formats/version-2.graze-lesson results=$data/formats/version-1.graze-results
expect 0 '5 steps' lessons "$homework"
sed 's/"speed": 60/"speed": 600/' "$homework" >wrong.graze-lesson
expect 1 'step 5: The solution does not pass' lessons wrong.graze-lesson
sed 's/"speed": 60/"speed": 600/' "$data/formats/version-1.graze-lesson" >wrong.graze-lesson
expect 0 'warning: wrong.graze-lesson: step 2: The solution does not pass' lessons wrong.graze-lesson
expect 0 'Zoë Ng   4/5    8      1      ✓ 2h  ✗ 1' marks "$homework" "$results"
expect 0 '"Zoë Ng",4,5,8,1,1,2,1,0,1,0,' marks "$homework" "$results" --csv
expect 0 '{"step": 2, "mark": "wrong", "tries": 1' marks "$homework" "$results" --json
expect 2 'Zoë Ng' marks "$homework" "$results" scene.json
expect 2 "this is a student's results, and not the lesson" marks "$results" "$homework"

verdicts() { grep -o '"verdict":"[a-z]*"'; }
if ! diff <("$graze" eval "$data/cases/basic.jsonl" | verdicts) <(verdicts <"$data/cases/basic.jsonl"); then
    failures=$((failures + 1))
fi
exit $((failures > 0))
