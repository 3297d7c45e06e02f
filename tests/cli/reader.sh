#!/usr/bin/env bash
# Audits each paste of tests/data/reader-faults.jsonl, with its language named and without, and checks the outcome.
set -euo pipefail
graze=$1
cases=$(dirname "$0")/../data/reader-faults.jsonl

# What a result must mention, for a case whose outcome is "told".
pattern_for() {
    case $1 in
    *short*) echo 'short.*wraps' ;;
    *"y runs up"*) echo 'y runs up' ;;
    *centre*) echo 'centre' ;;
    *corner*) echo 'corner' ;;
    *.width*) echo 'both \.w and \.width' ;;
    *) echo 'both \.hitbox and \.rect' ;;
    esac
}

failures=0
while IFS= read -r line; do
    field() { jq -r "$1" <<<"$line"; }
    want=$(field .want)
    for language in auto "$(field .language)"; do
        status=0
        said=$("$graze" audit --pair "$(field .pair)" --numbers "$(field '.numbers // "f64"')" \
            --language "$language" --formula "$(field .text)" 2>&1) || status=$?
        case $status in
        0) outcome=clean ;;
        1) outcome=fault ;;
        *) if [[ $said == *"graze audit FILE"* ]]; then outcome=refused; else outcome=error; fi ;;
        esac
        if [[ $want == told ]] && grep -q "$(pattern_for "$(field .why)")" <<<"$said"; then outcome=told; fi
        if [[ $want != *"$outcome"* ]]; then
            printf 'FAILED: wanted %s as %s, got %s: %s\n%s\n' "$want" "$language" "$outcome" "$(field .why)" "$said"
            failures=$((failures + 1))
        fi
    done
done <"$cases"
((failures == 0))
