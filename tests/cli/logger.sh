#!/usr/bin/env bash
# Runs one language's logger in a small game, under a locale with a decimal comma.
# Usage: logger.sh GRAZE LANGUAGE. Exits with 77 if its toolchain is absent.
set -euo pipefail
graze=$(realpath "$1")
language=$2
tests=$(cd "$(dirname "$0")/.." && pwd)
drivers=$tests/data/recordings/drivers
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

# Only the numbers matter, and a small character set is much quicker to compile.
in_german() {
    localedef -i de_DE -f ISO-8859-1 "$work/comma"
    LOCPATH=$work LC_ALL='' LANG=C LC_NUMERIC=comma "$@"
}

# Each of these games prints a half, to show that the comma is in force.
with_comma() { [[ $("$@") == 0,5 ]] || fail "the game did not run with a decimal comma"; }

driver=$(echo "$drivers/$language".*)
ending=${driver##*.}
cp "$driver" "game.$ending"
"$graze" logger "$language" >logger.txt
cp logger.txt "$(grep -oiE -m 1 'graze_?recorder\.[a-z]+' logger.txt || echo pasted)"

case $language in
c) gcc -std=c99 game.c -o game && with_comma in_german ./game ;;
cpp) g++ -std=c++11 game.cpp -o game && with_comma in_german ./game ;;
csharp) mcs -out:game.exe ./*.cs && with_comma mono game.exe ;;
gdscript) in_german godot3-server --script game.gd >godot.log 2>&1 ;;
go) GO111MODULE=off go run ./*.go ;;
java) javac -encoding UTF-8 ./*.java && with_comma java -cp . Game ;;
javascript) cat pasted game.js | node - ;;
lua) with_comma in_german lua5.4 game.lua ;;
python) with_comma in_german python3 game.py ;;
rust) rustc game.rs && ./game ;;
typescript) tsc --strict --target es5 --lib es5,dom --skipLibCheck --typeRoots . game.ts && node game.js ;;
esac

# Each language has its own spelling of NaN.
jq -cS '.gone //= [] | if .broken then .broken |= type else . end' run.jsonl >written
diff <(jq -cS . "$drivers/expected.jsonl") written || fail "the recording differs"
"$graze" replay run.jsonl --json >report.json && fail "no event in $(cat report.json)"
jq -e '.frames == 3 and .bad_lines == 0 and
    [.events[] | [.frame, .kind] + .shapes] == [[1, "tunnelled", "игрок", "wall \"é\" \\ 壁\n😀 %s"]]' report.json >/dev/null ||
    fail "the report is $(cat report.json)"

if [[ $language == python ]]; then
    assets=$tests/../app/assets
    cp "$assets/seam_game.py" .
    python3 seam_game.py seam_game.jsonl
    python3 seam_game.py seam_game_fixed.jsonl --fixed
    for file in seam_game*.jsonl; do cmp "$file" "$assets/$file" || fail "the sample's $file is out of date"; done
fi
