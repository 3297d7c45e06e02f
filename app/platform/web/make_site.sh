#!/usr/bin/env bash
# make_site.sh BUILD GMP_ARCHIVE...: puts the site together in BUILD/site.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
build=$1
site=$build/site.new
rm -rf "$site"
mkdir -p "$site"/{app/grammars,licences/source}

# The page unpacks these itself: many hosts compress no WebAssembly, and zstd is a fifth smaller than gzip.
for module in "$build/bin/graze.wasm" "$build"/grammars/*.wasm; do
    level=$([[ $module == */graze.wasm ]] && echo 19 || echo 9)
    [[ $module.zstd -nt $module ]] || zstd -q "-$level" --stdout "$module" >"$module.zstd"
done
cp "$build"/grammars/*.zstd "$site/app/grammars"
cp "$here"/site/*.{js,css} "$build"/bin/graze.{js,wasm.zstd} "$root/packaging/graze.svg" "$site/app"
cp "$build/npm/web/node_modules/fzstd/esm/index.mjs" "$site/app/fzstd.js"
cp "$build/npm/web/node_modules/fflate/esm/browser.js" "$site/app/fflate.js"

# A folder named for its content, so that no cache mixes two releases.
app=app-$(cd "$site/app" && find . -type f | sort | xargs cat | sha256sum | cut -c1-10)
size=$(wc -c <"$site/app/graze.wasm.zstd")
mv "$site/app" "$site/$app"
sed "s|\"app/|\"$app/|; s|@SIZE@|$size|" "$here/site/index.html" >"$site/index.html"

# GMP is linked statically, so the LGPL asks for its source and for the means to link with another.
cp "$build"/licences/*.txt "$site/licences"
cp "$root/LICENSE" "$site/licences/graze.txt"
cp "${@:2}" "$site/licences/source"
tar -C "$root" --sort=name --owner=0 --group=0 --transform 's|^|graze/|S' -czf "$site/licences/source/graze.tar.gz" \
    CMakeLists.txt LICENSE app cmake core dev packaging third_party tests/web
links() {
    local file
    for file in "$@"; do echo "<li><a href=\"$file\">${file##*/}</a></li>"; done
}
(
    cd "$site/licences"
    sed -e "s|\"\.\./app/|\"../$app/|" -e "/<!-- licences -->/r "<(links ./*.txt) \
        -e "/<!-- sources -->/r "<(links source/*) "$here/site/licences.html" >index.html
)

rm -rf "$build/site"
mv "$site" "$build/site"
