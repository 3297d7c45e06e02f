#!/usr/bin/env bash
# Runs graze reach, and replays its routes with a player that is written from docs/reach.md alone.
set -euo pipefail
graze=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
physics=(--actor 12x16 --run 125 --jump 48 --gravity 900)

# expect STATUS TEXT ARG...: graze reach ARG... exits with STATUS, and TEXT is in what it prints.
expect() {
    local status=0 output
    output=$("$graze" reach "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] && return
    printf 'FAILED: graze reach %s\nwanted status %s and: %s\ngot %s: %s\n' "${*:3}" "$1" "$2" "$status" "$output"
    exit 1
}

# Left, top, right and bottom.
cat >solids <<'EOF'
-16 -300 0 100
0 0 100 100
180 0 400 100
400 -300 416 100
300 -40 400 -32
200 -85 250 -80
EOF
{
    echo '{"graze": 1, "shapes": ['
    awk '{ printf "{\"type\": \"rect\", \"x\": %s, \"y\": %s, \"w\": %s, \"h\": %s},\n", $1, $2, $3 - $1, $4 - $2 }' solids
    echo '{"name": "Player", "type": "point", "x": 20, "y": -9},'
    echo '{"name": "coin", "type": "rect", "x": 200, "y": -150, "w": 8, "h": 8}]}'
} >level.json

expect 0 '1 of 1 target in reach, 0 leaks, 0 traps' level.json "${physics[@]}"
expect 1 '"name":"coin","reachable":false' level.json --actor 12x16 --run 90 --jump 48 --gravity 900 --json
expect 1 'starts deep inside a solid' level.json "${physics[@]}" --from 50,70
expect 0 '"start":[20, -9]' level.json "${physics[@]}" --from ' player' --json
expect 1 'past the level' level.json --actor 12x16 --top-down
expect 2 'so give --run, --gravity' level.json --actor 12x16 --launch 300
expect 2 '--jump must be a number from 0' level.json --actor 12x16 --run 120 --jump high --gravity 900
expect 2 'level.json: the start "hero" is neither' level.json "${physics[@]}" --from hero
expect 2 'must be from 0.01' level.json --actor 0x16 --top-down

"$graze" reach level.json "${physics[@]}" --json >report
launch=$(grep -o '"launch_speed":[^,]*' report | cut -d: -f2)
grep '"name":"coin"' report | grep -o '"frames":[^}]*' | sed 's/"[a-z]*"://g; s/,/ /g' >inputs
awk -v launch="$launch" '
    function down(v) { v *= 2 ^ 20; return (v == int(v) || v > 0 ? int(v) : int(v) - 1) / 2 ^ 20 }
    BEGIN { x = 20; y = -9; dt = 1 / 60 }
    NR == FNR { left[NR] = $1 - 6; top[NR] = $2; right[NR] = $3 + 6; bottom[NR] = $4 + 16; next }
    {
        for (frame = 0; frame < $1; ++frame) {
            if ($4 == "true" && !held && grounded) vy = -launch
            held = $4 == "true"
            to_x = x + down($2 * 125 * dt + 2 ^ -21)
            to_y = y + down((vy + 900 * dt / 2) * dt)
            vy += 900 * dt
            for (i in top) {
                if (y <= top[i] || y >= bottom[i]) continue
                if (x <= left[i] && to_x > left[i]) to_x = left[i]
                if (x >= right[i] && to_x < right[i]) to_x = right[i]
            }
            x = to_x
            grounded = 0
            for (i in top) {
                if (x <= left[i] || x >= right[i]) continue
                if (y <= top[i] && to_y >= top[i] && to_y > y) { to_y = top[i]; vy = 0; grounded = 1 }
                if (y >= bottom[i] && to_y < bottom[i]) { to_y = bottom[i]; vy = 0 }
            }
            y = to_y
        }
    }
    END { exit !(x >= 194 && x <= 214 && y >= -150 && y <= -126) }' solids inputs
echo "The route replays."
