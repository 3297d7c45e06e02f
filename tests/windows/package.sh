#!/usr/bin/env bash
# Checks what the unpacked zip holds. Usage: package.sh FOLDER
set -euo pipefail
cd "$1"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
headers() { x86_64-w64-mingw32-objdump --private-headers "$1"; }

for file in LICENSE.txt docs/windows.md third_party/{gmp,gmp-LGPL-3.0,gmp-GPL-3.0,glfw3,imgui,glad,mingw-w64,gcc-runtime}.txt \
    third_party/{libpolyclipping,libwebp,libzstd,zlib,pugixml,utf8proc,nanosvg,tree-sitter,tree-sitter-lua}.txt \
    third_party/{libfmt,libstb,libcli11,libutfcpp,nlohmann-json3,rapidjson}-dev.txt \
    third_party/fonts-{inter,jetbrains-mono}.txt third_party/gmp-source/gmp_*.orig.tar.*; do
    test -s "$file" || fail "the zip lacks $file"
done

[[ $(headers graze.exe) == *'(Windows GUI)'* ]] || fail "graze.exe would open a console"
[[ $(headers graze.com) == *'(Windows CUI)'* ]] || fail "a shell would not wait for graze.com"
[[ $(headers graze.exe) == *libgmp-10.dll* ]] || fail "GMP cannot be replaced"
for program in graze.exe graze.com libgmp-10.dll; do
    for library in $(headers "$program" | sed -n 's/.*DLL Name: //p'); do
        [[ ${library,,} =~ ^(libgmp-10|kernel32|msvcrt|user32|gdi32|shell32|advapi32|ole32|dwrite)\.dll$ ]] ||
            fail "$program needs $library, which may not come with Windows"
    done
done
