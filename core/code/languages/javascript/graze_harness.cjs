// Feeds cases to the adapter, for JavaScript and for TypeScript. core/code/runner/runner.cpp describes the lines.
"use strict";
const fs = require("fs");
const path = require("path");

/** @param {string} text */
const write = (text) => fs.writeSync(1, text.replaceAll("\n", " ") + "\n");

/** @param {any} error */
function described(error) {
  const places = String(error?.stack).match(/graze_code\.[jt]s:\d+/g) ?? [];
  return `${error} ${places.slice(0, 3).join(" ")}`;
}

/** @param {string} line */
function reply(line) {
  try {
    const result = Reflect.get(globalThis, "grazeCall")(line.split(" ").map(Number));
    if (typeof result === "number") return `= ${result}`;
    return (Array.isArray(result) ? result.length > 0 : result) ? "= y" : "= n";
  } catch (error) {
    const is_unfit = error instanceof ReferenceError || /is not a (function|constructor)/.test(String(error));
    return `${is_unfit ? "unfit" : "crash"} ${described(error)}`;
  }
}

for (const name of ["log", "info", "warn", "error", "debug", "table", "trace"]) Reflect.set(console, name, () => {});
try {
  require(path.resolve(process.argv[2]));
} catch (error) {
  write(described(error));
  process.exit(1);
}
write("@graze ready");
const buffer = Buffer.alloc(1 << 16);
let rest = "";
for (let count; (count = fs.readSync(0, buffer)) > 0; ) {
  const lines = (rest + buffer.toString("latin1", 0, count)).split("\n");
  rest = lines.pop() ?? "";
  for (const line of lines) write("@graze " + reply(line));
}
