#!/usr/bin/env bash
# Checks the harnesses and stand-ins of core/code/languages, each with its own language's tools.
set -euo pipefail
cd "$(dirname "$0")/../../core/code/languages"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for file in c/*.[ch]; do gcc -x c -std=gnu17 -fsyntax-only -Wall -Wextra -Werror -include stdlib.h "$file"; done
for file in cpp/*.hpp; do g++ -x c++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror "$file"; done
for file in csharp/*.cs; do mcs -langversion:latest -warnaserror -target:library -out:"$work/lint.dll" "$file"; done
shellcheck csharp/*.sh
javac -Xlint:all,-auxiliaryclass -Werror -d "$work" java/*.java
for file in javascript/*js typescript/*js; do node --check "$file"; done
mypy --strict --cache-dir "$work" --no-error-summary python/*.py
luacheck --quiet lua/*.lua
for file in rust/*.rs; do rustc --edition 2021 --crate-type lib --emit metadata -D warnings --out-dir "$work" "$file"; done
[[ -z $(gofmt -l go | tee /dev/stderr) ]]
GO111MODULE=off go vet go/*.go
# Godot 4 is in none of the registries, so its harness has no checker here.
# Godot writes a log in the folder that it starts in.
cp gdscript/graze_godot3.gd gdscript/graze_harness.gd ../../../tests/godot/engine_bounds.gd "$work"
for file in graze_godot3.gd engine_bounds.gd; do
    if (cd "$work" && godot3-server --check-only --script "$file" 2>&1 || true) | grep 'SCRIPT ERROR'; then exit 1; fi
done

# The loggers, and the sample game that uses one.
cd ../../recording/loggers
gcc -x c -std=c99 -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Werror graze_recorder.h
g++ -x c++ -std=c++11 -fsyntax-only -Wall -Wextra -Wconversion -Wshadow -Werror -include graze_recorder.hpp /dev/null
mcs -warnaserror -target:library -out:"$work/lint.dll" GrazeRecorder.cs
javac -Xlint:all -Werror -d "$work" GrazeRecorder.java
node --check graze_recorder.js
tsc --strict --noUnusedLocals --noEmit --lib es5,dom --skipLibCheck --typeRoots . graze_recorder.ts
mypy --strict --cache-dir "$work" --no-error-summary graze_recorder.py ../../../app/assets/seam_game.py
luacheck --quiet graze_recorder.lua
rustc --edition 2021 --crate-type lib --emit metadata -D warnings --out-dir "$work" graze_recorder.rs
[[ -z $(gofmt -l . | tee /dev/stderr) ]]
GO111MODULE=off go vet graze_recorder.go
cp graze_recorder.gd "$work"
cd "$work"
if (godot3-server --check-only --script graze_recorder.gd 2>&1 || true) | grep 'SCRIPT ERROR'; then exit 1; fi
