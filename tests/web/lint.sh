#!/usr/bin/env bash
# Checks the browser build's JavaScript with ESLint, and the page's types with TypeScript.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=$PWD/build-web/npm/web
third_party/npm_install.sh "$PWD/third_party/web" "$tools"
cp third_party/web/eslint.config.mjs "$tools"
"$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.mjs" --max-warnings 0 app/platform/web tests/web

# The build puts more modules beside the page's own.
rm -rf "$tools/page"
cp -r app/platform/web/site "$tools/page"
for package in fflate fzstd; do echo "export * from \"$package\";" >"$tools/page/$package.d.ts"; done
echo 'export default function (options: object): Promise<any>;' >"$tools/page/graze.d.ts"
cd "$tools/page"
../node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2023 --module es2022 \
    --moduleResolution bundler --lib es2023,dom,dom.iterable main.js
