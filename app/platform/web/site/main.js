// Loads Graze, answers its requests, and runs its frames for as long as it wants them.
import { childRequests } from "./children.js";
import { downloadRequests, sendDownloads } from "./downloads.js";
import { encodingRequests } from "./encodings.js";
import { chooserRequests, isChoosing, listenForFiles } from "./file_dialog.js";
import createGraze from "./graze.js";
import { followTyping, keyRequests, listenForKeys } from "./keys.js";
import { fetchUnpacked, grammarRequests, linkGrammarsTo } from "./modules.js";
import { alarm, element, events, isEmbedded, options, reasonFor, screen, send, showFailure, shown, wake } from "./page.js";
import { listenForPointers } from "./pointers.js";
import { forgetSession, keepChanges, openStore, storeRequests } from "./store.js";
import { call, canWait, startRuntime, suspend, threadRequests } from "./threads.js";

/** In the order of Graze's Cursor. */
const cursors = ["default", "text", "crosshair", "pointer", "ew-resize", "ns-resize"];
/** A phone's width is made to hold this many of the interface's points. */
const leastWidth = 440;
const restMilliseconds = 250;

const linkInAddress = () => (location.hash.startsWith("#graze") ? location.hash : undefined);

const pageRequests = {
  nextEvent: () => events.length > 0 && JSON.stringify(events.shift(), (_, value) =>
    (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value)),
  isEmbedded: () => isEmbedded,
  wantsLight: () => options.get("embed") === "light",
  siteAddress: () => location.origin + location.pathname,
  link: linkInAddress,
  showLicences: () => void window.open("licences/index.html", "_blank", "noopener"),
  /** @param {string} json */
  describe(json) {
    const before = shown.news;
    Object.assign(shown, JSON.parse(json));
    if (document.title !== shown.title) document.title = shown.title;
    if (shown.news !== before) element("news", HTMLElement).textContent = shown.news;
    screen.style.cursor = cursors[shown.cursor];
    document.documentElement.classList.toggle("light", shown.isLight);
    followTyping();
  },
};

let pixels = [0, 0];
let density = 0;

/** One pixel of the canvas to each of the screen's, whatever the zoom. */
function fitScreen() {
  const box = screen.getBoundingClientRect();
  const [x, y] = [box.width, box.height].map((side, axis) => {
    // The observer's count is exact, unless the zoom has changed since.
    const scaled = side * devicePixelRatio;
    return Math.max(Math.abs(pixels[axis] - scaled) <= 1 ? pixels[axis] : Math.round(scaled), 1);
  });
  if (x === screen.width && y === screen.height && density === devicePixelRatio) return;
  [screen.width, screen.height, density] = [x, y, devicePixelRatio];
  const shrink = Math.max(Math.min(Math.floor(20 * box.width / leastWidth) / 20, 1), 0.75);
  events.unshift({ kind: "size", x, y, scale: Math.min(Math.max(density * shrink, 0.25), 6) });
}

function watchSize() {
  const observer = new ResizeObserver(([entry]) => {
    const size = entry.devicePixelContentBoxSize?.[0];
    if (size) pixels = [size.inlineSize, size.blockSize];
    wake();
  });
  observer.observe(screen, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      wake();
      watchDensity();
    }, { once: true });
  watchDensity();
}

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  // What was open may be what stopped it.
  forgetSession();
  showFailure("Graze has stopped", `Your work up to the last edit is kept, and a reload offers it. The cause: ${reasonFor(error)}`);
}

/** It draws nothing, and sets no timer, from a moment after the last input. */
async function runFrames() {
  let isWanted = true;
  let rouse = () => {};
  const state = (/** @type {string} */ name) => {
    if (document.body.dataset.state !== "failed") document.body.dataset.state = name;
  };
  alarm.addEventListener("wake", () => {
    isWanted = true;
    state("busy");
    rouse();
  });
  /** Until a frame is wanted, or for so long. @param {number} [milliseconds] */
  const sleep = (milliseconds) => new Promise((resolve) => {
    const timer = milliseconds === undefined ? 0 : setTimeout(resolve, milliseconds);
    rouse = () => resolve(clearTimeout(timer));
    if (isWanted) rouse();
  });

  while (document.body.dataset.state !== "failed") {
    await new Promise(requestAnimationFrame);
    isWanted = false;
    fitScreen();
    const seconds = await call("graze_frame");
    if (document.body.dataset.state !== "failed") element("cover", HTMLElement).hidden = true;
    sendDownloads();
    keepChanges();
    if (seconds >= 0 && !isChoosing()) {
      if (seconds > 0) await sleep(seconds * 1000);
      continue;
    }
    await sleep(restMilliseconds);
    if (isWanted || await call("graze_rest")) continue;
    await keepChanges();
    if (!isWanted) state("idle");
    await sleep();
  }
}

function listenForLinks() {
  addEventListener("hashchange", () => {
    if (linkInAddress()) send("link", { text: location.hash });
  });
  const whole = element("whole", HTMLAnchorElement);
  whole.hidden = !isEmbedded;
  whole.href = location.pathname + location.hash;
}

async function start() {
  const attributes = { alpha: false, antialias: false, depth: false, stencil: false };
  const gl = screen.getContext("webgl2", attributes);
  if (!gl) {
    return showFailure("Graze needs WebGL 2", "This browser has no WebGL 2, or has it switched off. Turn on graphics " +
      "acceleration in its settings, try a current Chrome, Edge, Firefox or Safari, or use the desktop app.", false);
  }
  screen.addEventListener("webglcontextlost", () =>
    showFailure("The browser took its graphics back", "Your work is kept. Reload to go on."));

  const bar = element("progress", HTMLProgressElement);
  const program = await WebAssembly.compile(await fetchUnpacked("graze.wasm.zstd", (count) => (bar.value += count)));
  /** @type {WebAssembly.Exports} */
  let exports = {};
  const graze = await new Promise((resolve, reject) => createGraze({
    requests: { ...pageRequests, ...threadRequests, ...storeRequests, ...keyRequests, ...chooserRequests,
                ...downloadRequests, ...childRequests, ...grammarRequests, ...encodingRequests },
    preRun: [(/** @type {any} */ early) => (early.ENV.HOME = "/files")],
    instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ receive) {
      if (canWait) imports.env.graze_suspend = suspend;
      WebAssembly.instantiate(program, imports).then((instance) => {
        exports = instance.exports;
        receive(instance, program);
      }).catch(reject);
      return {};
    },
  }).then(resolve, reject));
  graze.GL.makeContextCurrent(graze.GL.registerContext(gl, { ...attributes, majorVersion: 2 }));
  startRuntime(graze, exports, stop);
  linkGrammarsTo(exports);
  await openStore(graze.FS);

  watchSize();
  listenForPointers();
  listenForKeys();
  listenForFiles();
  listenForLinks();
  if (!isEmbedded) screen.focus();
  runFrames().catch(stop);
}

start().catch((error) => {
  console.error(error);
  showFailure("Graze could not be loaded", `Check the connection, and that the browser is a current one. The cause: ${reasonFor(error)}`);
});
