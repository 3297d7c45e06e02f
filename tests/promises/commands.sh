#!/usr/bin/env bash
# Runs the commands that each release had, and checks that scripts written for them still work.
#   commands.sh GRAZE                    check against every folder of tests/data/released
#   commands.sh GRAZE --record RELEASE   write that folder's answers, with the released program
# A line of commands.txt is a name, what must hold besides the exit status, and the arguments:
#   values  each JSON value is as it was. Objects may gain keys, and the wording of messages may change
#   keys    each JSON key is still there, with a value of the same type
#   csv     the header still starts with the same columns
#   status  nothing more
set -euo pipefail
graze=$(realpath "$1")
released=$(realpath "$(dirname "$0")/../data/released")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shellcheck disable=SC2016
same_values='
    def holds($old):
        if ($old | type) != type then false
        elif type == "object" then . as $new | all($old | keys[]; . as $key | ($new | has($key)) and
            ($key == "message" or $key == "error" or ($new[$key] | holds($old[$key]))))
        elif type == "array" then . as $new | length == ($old | length) and
            all(range(length); . as $index | $new[$index] | holds($old[$index]))
        else . == $old end;
    $new | holds($old)'
# shellcheck disable=SC2016
same_keys='
    def outline: [paths as $path | [($path | map(strings)), (getpath($path) | type)]] | unique;
    ($old | outline) - ($new | outline) == []'

# holds HOW OLD NEW
holds() {
    case $1 in
    values) jq -en --slurpfile old "$2" --slurpfile new "$3" "$same_values" >/dev/null ;;
    keys) jq -en --slurpfile old "$2" --slurpfile new "$3" "$same_keys" >/dev/null ;;
    csv) [[ $(head -n 1 "$3" | tr -d '\r'), == "$(head -n 1 "$2" | tr -d '\r')",* ]] ;;
    status) true ;;
    *) false ;;
    esac
}

failures=0
for release in "$released"/${3:-*}; do
    while read -r -a words; do
        answer=$release/answers/${words[0]}
        rm -rf "$work/inputs" && cp -r "$release/inputs" "$work/inputs"
        status=0
        (cd "$work/inputs" && "$graze" "${words[@]:2}" >"$work/output" 2>"$work/errors" </dev/null) || status=$?
        if [[ ${2:-} == --record ]]; then
            mkdir -p "$release/answers"
            { echo "$status" && if [[ ${words[1]} != status ]]; then cat "$work/output"; fi; } >"$answer"
            continue
        fi
        tail -n +2 "$answer" >"$work/recorded"
        if [[ $status != "$(head -n 1 "$answer")" ]] || ! holds "${words[1]}" "$work/recorded" "$work/output"; then
            echo "FAILED: graze ${words[*]:2} (status $status) no longer keeps to $answer"
            head -n 20 "$work/errors" "$work/output"
            failures=$((failures + 1))
        fi
    done <"$release/commands.txt"
done
((failures == 0))
