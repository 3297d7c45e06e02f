import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build, root } from "./visitor.mjs";

test("every reference case has the same bits in WebAssembly as on the desktop", () => {
  const folder = path.join(root, "tests/data/cases");
  const files = readdirSync(folder).map((name) => path.join(folder, name));
  const cases = files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n"));
  const answers = (program, ...words) =>
    execFileSync(program, [...words, ...files], { encoding: "utf8", maxBuffer: 1 << 26 }).trim().split("\n");
  const native = answers(path.join(root, "build/bin/graze_bits"));
  const web = answers(process.execPath, path.join(build, "bin/graze_bits.js"));

  assert.equal(web.length, cases.length);
  cases.forEach((line, index) => {
    assert.equal(web[index].split(" ")[0], JSON.parse(line).verdict, line);
    assert.equal(web[index], native[index], line);
  });
});
