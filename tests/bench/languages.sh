#!/usr/bin/env bash
# Times an audit in each language, beside the bare toolchain building and starting the same file.
# Usage: languages.sh GRAZE
set -euo pipefail
graze=$(realpath "$1")
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/toolchains.sh
source "$tests/support/toolchains.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The least of three runs, in milliseconds. A wrong function makes the audit exit with 1.
best_time() {
    local start
    for _ in 1 2 3; do
        start=$(date +%s%N)
        "$@" >log 2>&1 || [[ $? == 1 ]] || { cat log >&2 && exit 1; }
        echo $((($(date +%s%N) - start) / 1000000))
    done | sort -n | head -n 1
}

echo '| Language | Bare toolchain | First counterexample | Whole audit | Audit less toolchain | Within 1 s of it |'
echo '|---|---|---|---|---|---|'
for source in "$tests"/data/code/boxes/*; do
    language=$(basename "${source%.*}")
    if ! has_language "$language"; then
        echo "| $language | skipped: needs $(programs_of "$language") | | | | |"
        continue
    fi
    # What one toolchain leaves behind can trip up the next.
    cd "$(mktemp -d -p "$work")"
    bare=$(best_time run_plainly "$language" "$source")
    first=$(best_time "$graze" audit "$source" --function hits --first)
    whole=$(best_time "$graze" audit "$source" --function hits)
    met=$( ((whole - bare <= 1000)) && echo yes || echo no)
    echo "| $language | $bare ms | $first ms | $whole ms | $((whole - bare)) ms | $met |"
done
