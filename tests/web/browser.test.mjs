// The built site in Chromium. Each test is one visit, since loading takes most of the time.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { contentOf, linkTo, openSite, packages, root, Visitor } from "./visitor.mjs";

const { unzipSync, zipSync } = packages("fflate");
const asset = (name) => readFileSync(path.join(root, "app/assets", name));

const ballAndWall = {
  graze: 1,
  shapes: [{ name: "ball", type: "circle", x: 0, y: 0, r: 24 }, { name: "wall", type: "rect", x: 96, y: -64, w: 32, h: 128 }],
};
const withCode = (language, text) => linkTo("scene", { ...ballAndWall, audited_code: { language, text } }, "&panel=code");
const circleTest = (reach) => `function hit(x1, y1, r1, x2, y2, r2) {\n  return (x1 - x2) ** 2 + (y1 - y2) ** 2 < ${reach};\n}\n`;
const pythonTest = "def hit(x1, y1, r1, x2, y2, r2):\n    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < r1 + r2\n";

let site;
before(async () => (site = await openSite()));
after(() => site.close());

test("a first visit is small, and a dragged circle is saved, copied and back after a reload", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => (window.framesAsked++, request(draw));
    window.letFramesPass = async (count) => { while (count-- > 0) await new Promise(request); };
  });
  await visitor.go();
  assert.ok(site.served.reduce((sum, { size }) => sum + size, 0) <= 3_000_000, JSON.stringify(site.served));
  assert.deepEqual(site.served.filter(({ name }) => /grammars|fflate/.test(name)), []);
  assert.equal(await page.evaluate(async () => {
    const before = window.framesAsked;
    await window.letFramesPass(40);
    return window.framesAsked - before;
  }), 0, "an idle page draws nothing");

  // The welcome scene's ball is at (184, -32), and the grid is 8.
  await visitor.drag([184, -32], [248, -64]);
  await visitor.press("F2");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("b");
  await page.keyboard.insertText("älle 球");
  await visitor.press("Enter");
  await visitor.reload();
  assert.match(await page.title(), /^\*/);

  await page.keyboard.press("Control+s");
  await page.getByLabel("File name").fill("mine");
  const saved = await visitor.download(() => page.keyboard.press("Enter"));
  assert.equal(saved.name, "mine.graze.json");
  assert.deepEqual(JSON.parse(saved.bytes).shapes[0], { name: "bälle 球", type: "circle", x: 248, y: -64, r: 50, layer: "actors" });
  await visitor.reload();
  assert.equal(await page.title(), "mine.graze.json - Graze");

  await page.evaluate(() => navigator.clipboard.writeText('{"name": "pasted", "type": "point", "x": 1, "y": 2}'));
  await visitor.press("Control+v");
  await visitor.press("Control+c");
  assert.match(await visitor.clipboard(), /"x": 1, "y": 2/);
  assert.equal((await visitor.scene()).shapes.length, 7);

  await visitor.start("Export the canvas as PNG");
  const figure = await visitor.download(() => page.getByRole("button", { name: "Download" }).click());
  assert.equal(figure.bytes.toString("latin1", 1, 4), "PNG");

  const taken = await page.evaluate(() => [..."NTWRLPDJEK159+-0"].map((key) => ({ key: key.toLowerCase(), ctrlKey: true }))
    .concat({ key: "F5" }, { key: "F12" }, { key: "Tab" }, { key: "ArrowLeft", altKey: true }, { key: "1", altKey: true })
    .filter((keys) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...keys, cancelable: true }))));
  assert.deepEqual(taken, [], "the browser keeps its own keys");

  // A second tab must not take the first one's unsaved work for lost.
  const other = new Visitor(await page.context().newPage(), site.address);
  await other.go();
  assert.match(await other.news(), /^Welcome/);
}));

test("a lesson step stays done after a reload, and homework from a link is handed in", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  await visitor.go();
  await visitor.run("Take the course");
  const progress = async () => JSON.parse(await visitor.kept("/graze/settings.json")).lesson_progress;
  const [step] = JSON.parse(asset("lessons/01-coordinates.graze-lesson")).steps;
  assert.deepEqual(await progress(), []);
  await visitor.drag([step.shapes[0].x, step.shapes[0].y], step.goal.near);
  const done = await progress();
  assert.equal(done.length, 1);
  await visitor.reload();
  assert.match(await page.title(), /^Coordinates/);
  assert.deepEqual(await progress(), done);

  await visitor.follow(linkTo("lesson", JSON.parse(asset("lessons/homework.graze-lesson"))));
  await page.keyboard.type("Ada");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Keep", exact: true }).click();
  await visitor.until("Circles and rects");
  // The answer box holds the keyboard until the student clicks elsewhere.
  await page.mouse.click(850, 500);
  await visitor.settle();
  await visitor.run("Copy a link to the lesson");
  assert.ok(contentOf(await visitor.clipboard()).steps.every((each) => !each.solution));
  await visitor.run("Download a kept file");
  await page.keyboard.insertText("Ada - Circles and rects.graze-results");
  const results = await visitor.download(() => page.keyboard.press("Enter"));
  assert.equal(JSON.parse(results.bytes).student, "Ada");
}));

test("JavaScript is audited in a worker that can be stopped, and only when asked", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  const open = (link) => visitor.follow(link);
  await visitor.go(withCode("javascript", circleTest("(r1 + r2) ** 2")));
  assert.match(await visitor.news(), /has not run/);
  assert.equal(workers.length, 0);
  assert.deepEqual(site.served.filter(({ name }) => /grammars/.test(name)).map(({ name }) => path.basename(name)), ["javascript.wasm.zstd"]);
  await visitor.press("Control+Enter");
  assert.match(await visitor.news(), /no fault found/);
  assert.equal(workers.length, 1);

  // This one never finishes loading. The page goes on answering, and leaving the scene ends the worker.
  await open(withCode("javascript", `const radius = (() => { for (;;); })();\n${circleTest("(r1 + r2 + radius) ** 2")}`));
  const [endless] = await Promise.all([page.waitForEvent("worker"), page.keyboard.press("Control+Enter")]);
  await Promise.all([endless.waitForEvent("close"), open(withCode("javascript", circleTest("r1 + r2")))]);
  await visitor.press("Control+Enter");
  assert.match(await visitor.news(), /2 faults found/);

  // Another language is read, and not run.
  await visitor.press("Control+z");
  const count = workers.length;
  await open(withCode("python", pythonTest));
  await visitor.press("Control+Enter");
  assert.match(await visitor.news(), /2 faults found/);
  assert.equal(workers.length, count);

  // Each grammar links and parses.
  await visitor.press("Control+z");
  const unlinked = await page.evaluate(async (languages) => {
    const { grammarRequests } = await import(new URL("modules.js", document.querySelector("script").src));
    const answers = [];
    for (const language of languages) {
      while (grammarRequests.grammar(language) === undefined) await new Promise(requestAnimationFrame);
      answers.push(grammarRequests.grammar(language));
    }
    return answers.filter((answer) => !/^\d+$/.test(answer));
  }, ["c", "cpp", "csharp", "gdscript", "go", "java", "lua", "rust", "typescript"]);
  assert.deepEqual(unlinked, []);
}));

test("a level comes as a zip, a folder or a drop, and its edit leaves as a download", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  await visitor.go();
  const art = Object.fromEntries(["meadow.tsx", "meadow-tiles.png", "meadow-sky.png"].map((name) => [`game/${name}`, asset(name)]));
  const map = asset("meadow.tmx").toString().replace("UTF-8", "UTF-16");
  const zip = zipSync({ ...art, "game/één.tmx": Buffer.from(`\uFEFF${map}`, "utf16le") });
  await page.keyboard.press("Control+o");
  await visitor.pick("Choose files", { name: "broken.zip", mimeType: "application/zip", buffer: Buffer.from(zip.slice(0, 200)) });
  await page.getByText("broken.zip is damaged").waitFor();
  await visitor.pick("Choose files", { name: "game.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await visitor.until("één.tmx");

  const [, id, x, y, width, height] = map.match(/<object id="(\d+)"[^>]* x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"\/>/).map(Number);
  const middle = await visitor.at(x + width / 2, y + height / 2);
  await page.mouse.click(middle.x, middle.y);
  await visitor.press("ArrowRight");
  await visitor.reload();
  const saved = await visitor.download(() => page.keyboard.press("Control+s"));
  const bytes = saved.name.endsWith(".zip") ? unzipSync(saved.bytes)["één.tmx"] : saved.bytes;
  assert.equal(Buffer.from(bytes).toString("utf16le"),
               `\uFEFF${map.replace(new RegExp(`(<object id="${id}"[^>]* x=")${x}`), `$1${x + 1}`)}`);

  await page.keyboard.press("Control+o");
  await visitor.pick("Choose a folder", path.join(root, "app/assets/grotto"));
  await page.getByRole("button", { name: "grotto.tscn" }).click();
  await visitor.until("grotto.tscn");

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(root, "app/assets/tunnelling.graze.json")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  await visitor.until("tunnelling.graze.json");
}));

test("on a phone, a link opens sharp, and fingers drag, pan and pinch", () => site.visit({
  viewport: { width: 390, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
}, async (visitor) => {
  const { page } = visitor;
  const link = linkTo("scene", ballAndWall);
  await visitor.go(link.slice(0, -9));
  assert.match(await visitor.news(), /cut short/);
  await visitor.press("Enter");
  await visitor.follow(linkTo("scene", { ...ballAndWall, padding: " ".repeat(5 << 20) }));
  assert.match(await visitor.news(), /too large/);
  await visitor.press("Enter");
  await visitor.follow(link);
  assert.deepEqual(await page.evaluate(() => [...document.querySelectorAll("canvas")].map((each) => [each.width, each.height])), [[780, 1400]]);

  const session = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    for (const [type, touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd", []]])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: touchPoints.map((point, id) => ({ ...point, id })) });
    await visitor.settle();
  };
  await swipe([await visitor.at(0, 0)], [await visitor.at(40, 32)]);
  assert.deepEqual((await visitor.scene()).shapes[0], { name: "ball", type: "circle", x: 40, y: 32, r: 24 });

  const [{ zoom }, { x, y }] = [await visitor.shown(), await visitor.at(40, 0)];
  await swipe([{ x: x - 30, y }, { x: x + 30, y }], [{ x: x - 60, y }, { x: x + 60, y }]);
  assert.ok(Math.abs((await visitor.shown()).zoom / zoom - 2) < 0.05);
}));

test("on a phone, the tap that opens a submenu chooses nothing in it", () => site.visit({
  viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true,
}, async (visitor) => {
  const tap = async (x, y) => {
    await visitor.page.touchscreen.tap(x, y);
    await visitor.settle();
  };
  await visitor.go();
  // Menu, File, and Samples, which has no room but over its own row.
  for (const [x, y] of [[28, 14], [40, 40], [140, 194]]) await tap(x, y);
  assert.ok((await visitor.shown()).isCovered);
  await tap(140, 216);
  await visitor.until("meadow.tmx");
}));

test("erasing what the browser keeps leaves no file and no unsaved work, and says so once", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  await visitor.go();
  await visitor.start("A level to tune");
  await visitor.until("meadow.tmx");
  await visitor.press("Control+a");
  await visitor.press("Delete");
  assert.ok(await visitor.kept("/files/samples/meadow.tmx"));
  await visitor.run("Erase what this browser keeps");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await visitor.until("Untitled");
  assert.match(await visitor.news(), /is erased/);
  assert.equal(await visitor.kept("/files/samples/meadow.tmx"), undefined);
  await visitor.reload();
  assert.match(await visitor.news(), /^Welcome/);
}));

test("an embedded figure has no bars and keeps nothing, and a trackpad pans and zooms it", () => site.visit({}, async (visitor) => {
  const { page } = visitor;
  await visitor.go(`?embed${linkTo("scene", ballAndWall)}`);
  const first = await visitor.shown();
  assert.ok(first.canvas[0] <= 1 && first.canvas[1] <= 1 && first.canvas[3] >= 638);
  await visitor.drag([0, 0], [40, 32]);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);

  const turn = async (wheel) => {
    await page.dispatchEvent("canvas", "wheel", { clientX: 300, clientY: 300, ...wheel });
    await visitor.settle();
    return visitor.shown();
  };
  const panned = await turn({ deltaX: 7, deltaY: 13 });
  assert.deepEqual(panned.origin.map((place, axis) => Math.round(first.origin[axis] - place)), [7, 13]);
  assert.ok((await turn({ deltaY: -9, ctrlKey: true })).zoom > panned.zoom);
}));

test("a browser that cannot suspend WebAssembly still reads and audits code", () => site.visit({}, async (visitor) => {
  await visitor.page.addInitScript(() => delete WebAssembly.Suspending);
  await visitor.go(withCode("javascript", circleTest("r1 + r2")));
  await visitor.press("Control+Enter");
  assert.match(await visitor.news(), /2 faults found/);
}));

test("without WebGL 2 the page says so, and the licences are there in any case", () => site.visit({}, async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.address);
  await page.getByRole("heading", { name: "Graze needs WebGL 2" }).waitFor();

  await page.goto(`${site.address}licences/`);
  const links = await page.locator("a").evaluateAll((all) => all.map((each) => each.href));
  for (const needed of [/gmp-LGPL-3\.0\.txt$/, /gmp_.*\.orig\.tar/, /graze\.tar\.gz$/, /imgui\.txt$/])
    assert.ok(links.some((link) => needed.test(link)), String(needed));
  for (const link of links) assert.ok((await page.request.get(link)).ok(), link);
}));
