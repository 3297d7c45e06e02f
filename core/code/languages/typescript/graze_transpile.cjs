// Takes the types out of graze_code.ts, with the TypeScript that tsc belongs to.
"use strict";
const fs = require("fs");
const path = require("path");

const tsc = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "tsc")).find(fs.existsSync);
// On Windows npm puts a script on PATH, and not a link into the package.
const home = ["../node_modules/typescript", "../../typescript", "../.."]
  .map((way) => path.resolve(fs.realpathSync(tsc ?? "tsc"), way))
  .find((folder) => fs.existsSync(path.join(folder, "lib/typescript.js")));
if (process.argv[2] === "--version") {
  console.log(require(path.join(home, "package.json")).version);
} else {
  const typescript = require(home);
  const built = typescript.transpileModule(fs.readFileSync("graze_code.ts", "utf8"), {
    fileName: "graze_code.ts",
    reportDiagnostics: true,
    compilerOptions: {target: "es2020", module: "commonjs", inlineSourceMap: true},
  });
  for (const {file, start, messageText} of built.diagnostics) {
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0;
    console.log(`graze_code.ts:${line}: error: ${typescript.flattenDiagnosticMessageText(messageText, " ")}`);
    process.exitCode = 1;
  }
  fs.writeFileSync("graze_built.cjs", built.outputText);
}
