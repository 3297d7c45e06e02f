#!/usr/bin/env bash
# Audits real code in one language. Usage: language.sh GRAZE LANGUAGE. Exits with 77 if its toolchain is absent.
set -euo pipefail
graze=$(realpath "$1")
language=$2
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/toolchains.sh
source "$tests/support/toolchains.sh"
if ! has_language "$language"; then
    echo "Skipped $language, which needs: $(programs_of "$language"). ./dev languages installs them all."
    exit 77
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# audit ARG...: the report is in report.json, with or without faults.
audit() {
    "$graze" audit "$@" --json >report.json || [[ $? == 1 ]] || fail "audit $*"
    jq -e '.ran != "reader"' report.json >/dev/null || fail "$1 was not run"
}

# check_mend SAMPLE FILE ARG...: where a sample has a mend, its copied test must need it.
check_mend() {
    local mend
    mend=$(jq -r '.mend // empty' <<<"$1")
    [[ -n $mend ]] || return 0
    "$graze" audit "${@:2}" --first --print test >test.txt || [[ $? == 1 ]]
    sed "$mend" "$2" >"right.$ending"
    run_plainly "$language" "right.$ending" test.txt >log 2>&1 || fail "the test fails on right code: $(cat test.txt log)"
    if run_plainly "$language" "$2" test.txt >log 2>&1; then fail "the test passes on wrong code: $(cat test.txt)"; fi
}

boxes=$(echo "$tests/data/code/boxes/$language".*)
ending=${boxes##*.}

for folder in overlap habits engines; do
    jq -c --arg ending ".$ending" '.[] | select(.file | sub("pde$"; "java") | endswith($ending))' "$tests/data/code/$folder/expected.json" >expected
    while read -r -u 3 one; do
        file=$(jq -r .file <<<"$one")
        path=$tests/data/code/$folder/$file
        # Here its project would be Graze, which defines some of what is meant to be absent.
        if [[ $file == [pP]ackaged.* || $file == embedded.go ]]; then cp "$path" . && path=$file; fi
        refusal=$(jq -r '.refused // empty' <<<"$one")
        if [[ -n $refusal ]]; then
            "$graze" audit "$path" --function "$(jq -r .function <<<"$one")" --pair "$(jq -r .pair <<<"$one")" >log 2>&1 || true
            grep -qF "$refusal" log || fail "$file was not refused: $(cat log)"
            continue
        fi
        audit "$path" --function "$(jq -r .function <<<"$one")" --pair "$(jq -r .pair <<<"$one")"
        jq -e --argjson one "$one" '[.faults[].kind] as $found |
            if $one.faults == [] then $found == [] else $found - ($found - $one.faults) != [] end' report.json >/dev/null ||
            fail "$file gave $(jq -c '[.faults[].kind], .assumes' report.json)"
        jq -e --argjson one "$one" '$one.assumes == null or any(.assumes[]; contains($one.assumes))' report.json >/dev/null ||
            fail "$file assumes $(jq -c .assumes report.json)"
        jq -e --argjson one "$one" '$one.says == null or any(.notes[], .faults[].situation; contains($one.says))' report.json >/dev/null ||
            fail "$file says $(jq -c '.notes, [.faults[].situation]' report.json)"
        check_mend "$one" "$path" --function "$(jq -r .function <<<"$one")" --pair "$(jq -r .pair <<<"$one")"
    done 3<expected
done

# With no pair given, a position whose size is a constant is not taken for a point.
if [[ $language == javascript ]]; then
    for function in touchesSprite hitsWall; do
        audit "$tests/data/code/habits/fixed.js" --function "$function"
        jq -e '.faults == [] and any(.assumes[]; contains("A is 16 by 32"))' report.json >/dev/null ||
            fail "$function gave $(jq -c '[.faults[].kind], .assumes' report.json)"
    done
    audit "$tests/data/code/habits/fixed.js" --function meets --pair rect-rect --bind fixed.a.width=20
    jq -e '.faults != []' report.json >/dev/null || fail "a size that the user gave was overruled"

    # Where no name says which shapes it takes, its answers do.
    nameless=$tests/data/code/habits/nameless.js
    for one in test1=segment-segment test2=rect-rect; do
        audit "$nameless" --function "${one%=*}"
        jq -e --arg pair "${one#*=}" '.faults == [] and (.touching | has($pair))' report.json >/dev/null ||
            fail "$one gave $(jq -c '.faults, .touching' report.json)"
    done
    for one in linesCross=segment-segment test4=circle-circle test5=obb-point; do
        audit "$nameless" --function "${one%=*}"
        jq -e --arg pair "${one#*=}" '.faults[0].pair == $pair' report.json >/dev/null || fail "other shapes excused $one"
    done
    audit "$tests/data/code/habits/aimed.js" --function capsHold
    jq -e '.faults[0].pair == "capsule-point"' report.json >/dev/null || fail "a capsule passed for a circle"
    "$graze" audit "$nameless" --function test3 >log 2>&1 || true
    grep -q 'Choose the pair' log || fail "a blind guess was judged: $(cat log)"
fi

if [[ $language == cpp ]]; then
    sed 's/vSize_ \/ 2/vSize_/' "$tests/data/code/habits/unpacked.cpp" >kite.cpp
    "$graze" audit kite.cpp --function covers --pair rect-point --first --print test >test.txt || [[ $? == 1 ]]
    grep -qe -fno-access-control test.txt || fail "the test does not say how to reach private fields: $(cat test.txt)"
fi

# Responses are audited with no pair or query given.
for folder in response forms; do
    jq -c --arg ending ".$ending" '.[] | select(.file | endswith($ending))' "$tests/data/code/$folder/expected.json" >expected
    while read -r -u 3 one; do
        file=$tests/data/code/$folder/$(jq -r .file <<<"$one")
        function=$(jq -r .function <<<"$one")
        audit "$file" --function "$function" --first
        jq -e --argjson one "$one" '[.faults[].kind] as $found | .query == $one.query and
            if $one.faults == [] then $found == [] else $found - ($found - $one.faults) != [] end' report.json >/dev/null ||
            fail "$function gave $(jq -c '.query, [.faults[].kind], .assumes' report.json)"
        check_mend "$one" "$file" --function "$function"
    done 3<expected
done

# The copied test fails on the wrong code, and passes on the mended code. The name must stay text.
# shellcheck disable=SC2016
odd='it'\''s "$(touch ran)" é.'$ending
cp "$boxes" "$odd"
"$graze" audit "$odd" --function hits --first --print test >test.txt || [[ $? == 1 ]]
[[ ! -e ran ]] || fail "a file name was run"
sed 's/b\.y + b\.w/b.y + b.h/' "$boxes" >"mended.$ending"
run_plainly "$language" "mended.$ending" test.txt >log 2>&1 || fail "the test fails on right code: $(cat test.txt log)"
if run_plainly "$language" "$boxes" test.txt >log 2>&1; then fail "the test passes on wrong code: $(cat test.txt)"; fi

mkdir alone
audit "$boxes" --function fails --pair rect-rect
jq -e 'any(.faults[]; .kind == "crash" and .a.x < 0)' report.json >/dev/null || fail "no crash in $(cat report.json)"
line=$(grep -n crashes "$boxes" | cut -d: -f1 || true)
[[ -z $line ]] || grep -qE "line\"?:? *$line\b" report.json || fail "the crash is not at line $line: $(cat report.json)"

sed 's/b\.y + b\.w/b.y + nowhere(b.h)/' "$boxes" >"alone/mended.$ending"
line=$(grep -n nowhere "alone/mended.$ending" | cut -d: -f1)
if "$graze" audit "alone/mended.$ending" --function hits --pair rect-rect >log 2>&1; then fail "broken code passed"; fi
grep -q "nowhere" log || fail "the error does not name its cause: $(cat log)"
grep -q "mended.$ending:$line:" log || fail "the error is not at line $line: $(cat log)"

# With no toolchain to be found, the reader answers what it can, and says so.
if [[ $language == c ]]; then
    echo 'int hit(float x, float y, float cx, float cy, float r) { return (x-cx)*(x-cx) + (y-cy)*(y-cy) < r; }' >lone.c
    PATH=/nowhere "$graze" audit lone.c --json >report.json || true
    jq -e '.ran == "reader" and .faults != []' report.json >/dev/null || fail "the reader gave $(cat report.json)"
    PATH=/nowhere "$graze" audit "$tests/data/code/habits/rows.c" >log 2>&1 || fail "a loop was not read: $(cat log)"
    sed -i 's/{ return/{ switch (r > 0) { case 0: return 0; } return/' lone.c
    if PATH=/nowhere "$graze" audit lone.c >log 2>&1; then fail "a switch was read"; fi
    grep -q 'apt install gcc' log || fail "the toolchain is not named: $(cat log)"

    # Comments in Latin-1 and in Shift JIS, where a letter ends in the byte of a backslash.
    printf '// gr\366\337e\nint hit(float x, float y, float cx, float cy, float r) { // \224\134\nreturn hypotf(x-cx, y-cy) < r; }\n' >old.c
    audit old.c
    jq -e '.faults == []' report.json >/dev/null || fail "an old code page gave $(cat report.json)"

    echo 'int hit(float x, float y, float cx, float cy, float r, int type) { return type == 77 && hypotf(x-cx, y-cy) < r; }' >tagged.c
    audit tagged.c
    jq -e '.faults == [] and any(.assumes[]; . == "type is 77.")' report.json >/dev/null || fail "a tag gave $(cat report.json)"
    sed -i 's/== 77/== 7 * 11/' tagged.c
    if "$graze" audit tagged.c >log 2>&1; then fail "code that never hit passed"; fi
    grep -q 'never reports a hit' log || fail "an unset tag gave $(cat log)"

    audit "$tests/data/code/habits/gated.c" --function covers --bind build=GIANT
    jq -e '[.faults[].kind] == ["phantom"]' report.json >/dev/null || fail "a value that the user gave was not passed"
    if "$graze" audit "$tests/data/code/habits/gated.c" --function covers --bind build=1 >log 2>&1; then fail "a number passed for a name"; fi
    grep -q 'Those are PLAIN, GIANT' log || fail "the values are not listed: $(cat log)"

    printf '#include "maths.h"\n' | cat - "alone/mended.c" >alone/headless.c
    if "$graze" audit alone/headless.c --function hits >log 2>&1; then fail "broken code passed"; fi
    grep -q 'did not find maths.h' log || fail "the missing header is not named: $(cat log)"
fi
