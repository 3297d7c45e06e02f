#!/usr/bin/env bash
# Unpacks the Debian package away from the checkout and uses it: the program, then the library. The library is
# also fetched from a git repository. The example and its CMake lines are those in docs/library.md.
set -euo pipefail
package=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/gui/desktop.sh
source "$root/tests/gui/desktop.sh"
cd "$work"

dpkg-deb --extract "$package" unpacked
graze=$work/unpacked/usr/bin/graze
for file in applications/graze.desktop icons/hicolor/scalable/apps/graze.svg man/man1/graze.1.gz doc/graze/copyright \
    doc/graze/third_party/{libimgui-dev,libgmp-dev,tree-sitter,fonts-inter,fonts-jetbrains-mono}.copyright; do
    test -s "unpacked/usr/share/$file" || { echo "FAILED: the package lacks $file"; exit 1; }
done
# Every Debian package in the table of dependencies.
# shellcheck disable=SC2016
for name in $(sed '/^## /q' "$root/third_party/README.md" | cut -s -d '|' -f 3 | grep -oE '`[a-z0-9.-]+-(dev|glad)`' | tr -d '`'); do
    test -s "unpacked/usr/share/doc/graze/third_party/$name.copyright" || { echo "FAILED: no licence for $name"; exit 1; }
done
dpkg-deb --field "$package" Depends | grep libglfw3 | grep libgmp | grep libgl1 >/dev/null
[[ $("$graze" lessons | wc -l) == 24 ]]
"$graze" models | grep pygame >/dev/null
start_desktop 1440x900
# shellcheck disable=SC2119
start_graze
eventually "the installed editor shows its sample" shows_colour 400x70+1035+165 FF6F61
stop_desktop

# block LANGUAGE N: the Nth code block in that language.
block() { awk -v fence="\`\`\`$1" -v wanted="$2" '/^```$/ { inside = 0 } inside; $0 == fence && ++seen == wanted { inside = 1 }' "$root/docs/library.md"; }

# consume FOLDER N [CMAKE_OPTION...]: builds the example with the Nth way of getting Graze.
consume() {
    mkdir "$1"
    block cpp 1 >"$1/main.cpp"
    { printf 'cmake_minimum_required(VERSION 3.22)\nproject(game CXX)\n' && block cmake "$2"; } >"$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" -G Ninja "${@:3}" >/dev/null
    cmake --build "$1/build" >/dev/null
    diff <("$1/build/game") <(block text 1)
}

consume found 1 -DCMAKE_PREFIX_PATH="$work/unpacked/usr"

for program in "$root"/tests/promises/*.cpp; do
    cp "$program" found/main.cpp
    cmake --build found/build >/dev/null
    found/build/game
done

mkdir repository
cp -r "$root"/{CMakeLists.txt,cmake,core} repository
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost commit --quiet --message 'The core alone'
consume fetched 2 -DGRAZE_URL="file://$work/repository"
if grep -iE 'glfw|imgui|pugixml|fmt_DIR|nlohmann' fetched/build/CMakeCache.txt; then
    echo "FAILED: the library looks for the app's dependencies"
    exit 1
fi
echo "The package and the library work."
