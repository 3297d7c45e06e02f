#!/usr/bin/env bash
# No child and no scratch folder outlives Graze, and a missing toolchain is named. Usage: children.sh GRAZE
set -euo pipefail
graze=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir scratch

# eventually COMMAND...
eventually() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.1
    done
    echo "FAILED: $*" >&2
    exit 1
}
has_ended() { [[ ! -e /proc/$1 ]] || grep -q zombie "/proc/$1/status"; }
is_tidy() { [[ -z $(ls scratch) ]]; }

cat >sleeper.c <<EOF
#include <unistd.h>
int f(float x, float y, float cx, float cy, float r) {
    if (fork() == 0) {
        FILE *file = fopen("$work/grandchild", "w");
        fprintf(file, "%d", getpid());
        fclose(file);
    }
    sleep(1000);
    return hypot(x - cx, y - cy) < r;
}
EOF
TMPDIR=$work/scratch "$graze" audit sleeper.c &
parent=$!
eventually test -s grandchild
kill -KILL "$parent"
eventually has_ended "$(cat grandchild)"
eventually is_tidy

echo 'func Hit(p Point, vertices []Point) bool { for range vertices { return p.X < p.Y }; return false }' >code.go
if PATH=$work/scratch "$graze" audit code.go 2>log; then exit 1; fi
grep -q 'apt install golang-go' log || { cat log && exit 1; }
