// Serves the built site as the plainest static host would, and works it in Chromium as a visitor does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

export const root = path.resolve(import.meta.dirname, "../..");
export const build = path.join(root, "build-web");
export const packages = createRequire(path.join(build, "npm/web/package.json"));

/** For a machine that is busy with other work. Nothing waits this long unless it fails. */
const patience = Number(process.env.GRAZE_PATIENCE ?? 120_000);
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Links are made and read here by docs/web.md, and not by Graze's own code. */
export const linkTo = (kind, content, options = "") =>
  `#graze=1${options}&${kind}=${deflateSync(JSON.stringify(content)).toString("base64url")}`;
export const contentOf = (link) => JSON.parse(inflateSync(Buffer.from(link.split("=").pop(), "base64url")));

export async function openSite() {
  const served = [];
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://site").pathname.replace(/^\/graze\//, "/").replace(/\/$/, "/index.html");
    const bytes = await readFile(path.join(build, "site", decodeURIComponent(name))).catch(() => undefined);
    served.push({ name, size: bytes?.length });
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/graze/`;
  const browser = await packages("playwright-core").chromium.launch({
    executablePath: process.env.GRAZE_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    timeout: patience,
  });
  return {
    address,
    served,
    /** Runs `act` for a new visitor, who has nothing kept. Any error on the page, or request elsewhere, fails it. */
    async visit(options, act) {
      const context = await browser.newContext({
        viewport: { width: 1000, height: 640 }, permissions: ["clipboard-read", "clipboard-write"], ...options,
      });
      context.setDefaultTimeout(patience);
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
      });
      const visitor = new Visitor(await context.newPage(), address);
      try {
        await act(visitor);
        assert.deepEqual(faults, []);
      } catch (error) {
        await visitor.page.screenshot({ path: path.join(build, `failed-${Date.now()}.png`) });
        throw Object.assign(error, { faults, news: await visitor.news() });
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export class Visitor {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  /** Until Graze has taken all input, finished its work and stopped drawing. */
  async settle() {
    await this.page.waitForSelector("body:is([data-state=idle], [data-state=failed])", { state: "attached" });
    assert.equal(await this.page.getAttribute("body", "data-state"), "idle", await this.page.textContent("#cover"));
  }

  async go(rest = "") {
    await this.page.goto(this.address + rest);
    await this.settle();
  }

  /** Another link, in the page that is open. */
  async follow(link) {
    await this.page.evaluate((hash) => new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = hash;
    }), link);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async press(keys) {
    await this.page.keyboard.press(keys);
    await this.settle();
  }

  /** Through the command palette. It does not wait for what the command starts. */
  async start(command) {
    await this.press("/");
    await this.page.keyboard.insertText(command);
    await this.page.keyboard.press("Enter");
  }

  async run(command) {
    await this.start(command);
    await this.settle();
  }

  /** What a screen reader would say: the question that is open, or the status bar's news. */
  news() {
    return this.page.textContent("#news");
  }

  shown() {
    return this.page.evaluate(async () => (await import(new URL("page.js", document.querySelector("script").src))).shown);
  }

  /** Where a place in the scene is on the page. */
  async at(x, y) {
    const { origin, zoom } = await this.shown();
    const density = await this.page.evaluate(() => devicePixelRatio);
    return { x: (origin[0] + x * zoom) / density, y: (origin[1] + y * zoom) / density };
  }

  async drag(from, to) {
    const [start, end] = [await this.at(...from), await this.at(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The open scene, by way of a link to it. */
  async scene() {
    await this.run("Copy a link to this scene");
    return contentOf(await this.clipboard());
  }

  /** The name and the bytes of what `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const bytes = await readFile(await download.path());
    await this.settle();
    return { name: download.suggestedFilename(), bytes };
  }

  /** Gives the open dialog these, through one of its buttons. */
  async pick(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.getByText(button).click()]);
    await chooser.setFiles(files);
  }

  async until(title) {
    await this.page.waitForFunction((start) => document.title.startsWith(start), title);
    await this.settle();
  }

  /** The text of a file that the browser keeps for Graze. */
  kept(file) {
    return this.page.evaluate((key) => new Promise((resolve) => {
      indexedDB.open(`graze ${location.pathname}`).onsuccess = ({ target: { result } }) => {
        result.transaction("files").objectStore("files").get(key).onsuccess = ({ target }) =>
          resolve(target.result && new TextDecoder().decode(target.result.bytes));
      };
    }), file);
  }
}
