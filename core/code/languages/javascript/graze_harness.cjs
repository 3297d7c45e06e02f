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

let said = "";

/**
 * Reports each number and boolean in a value.
 * @param {string} name
 * @param {any} value
 */
function out(name, value, depth = 0) {
  if (typeof value === "number") said += ` ${name}=${value}`;
  if (typeof value === "boolean") said += ` ${name.replace(/^\^?/, "$&?")}=${Number(value)}`;
  if (typeof value !== "object" || value === null || depth > 3) return;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = /** @type {any[]} */ (value);
    const count = depth > 0 && typeof items[0] === "object" ? 1 : 8;
    for (let i = 0; i < Math.min(items.length, count); i++) out(`${name}[${i}]`, items[i], depth + 1);
    return;
  }
  for (const key of Object.keys(value).slice(0, 24)) {
    if (/^[A-Za-z_]\w*$/.test(key)) out(`${name}.${key}`, value[key], depth + 1);
  }
}
Reflect.set(globalThis, "grazeOut", out);

/** @param {string} line */
function reply(line) {
  try {
    said = "";
    const result = Reflect.get(globalThis, "grazeCall")(line.split(" ").map(Number));
    if (typeof result === "number") return `= ${result}${said}`;
    const flag = Array.isArray(result) ? result.find((item) => typeof item === "boolean") : undefined;
    return (flag ?? (Array.isArray(result) ? result.length > 0 : result)) ? "= y" : "= n";
  } catch (error) {
    const is_unfit = error instanceof ReferenceError || /is not a (function|constructor)/.test(String(error));
    return `${is_unfit ? "unfit" : "crash"} ${described(error)}`;
  }
}

for (const name of ["log", "info", "warn", "error", "debug", "table", "trace"]) Reflect.set(console, name, () => {});
// A page's scripts share their globals through it.
Reflect.set(globalThis, "window", globalThis);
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
