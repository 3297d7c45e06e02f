#!/usr/bin/env bash
# Runs each "$ " command of the docs' console blocks, in a copy of what they use, and compares what it prints.
set -euo pipefail
graze=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/build/bin" "$work/app"
ln -s "$graze" "$work/build/bin/graze"
cp -r "$root/app/assets" "$work/app"
cd "$work"

for page in "$root/README.md" "$root"/docs/*.md; do
    awk '/^```$/ { inside = 0 } inside; /^```console$/ { inside = 1 }' "$page" >written
    sed -n 's/^\$ //p' written | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        bash -c "$command" </dev/null 2>&1 || true
    done >printed
    diff --label "$page" --label printed --unified written printed
done
echo "The docs' commands print what they say."
