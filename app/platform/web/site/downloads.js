// How files leave the browser.
import { reasonFor, warn } from "./page.js";
import { folderOf, fs, nameOf, saves } from "./store.js";

/** @type {Set<string>} */
const leaving = new Set();
let awaitedStart = "";

/** Downloads the next file that is saved at `path`. Graze may add an ending to it. @param {string} path */
export function downloadWhenSaved(path) {
  awaitedStart = path;
}

saves.addEventListener("saved", (event) => {
  const path = /** @type {CustomEvent<string>} */ (event).detail;
  if (!awaitedStart || !path.startsWith(awaitedStart)) return;
  awaitedStart = "";
  leaving.add(path);
});

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The files of one save leave together: as a zip if there are several, with their folders. */
export async function sendDownloads() {
  const paths = [...leaving];
  leaving.clear();
  try {
    if (paths.length === 1) download(nameOf(paths[0]), fs.readFile(paths[0]));
    if (paths.length < 2) return;
    let root = folderOf(paths[0]);
    while (!paths.every((path) => path.startsWith(`${root}/`))) root = folderOf(root);
    const files = Object.fromEntries(paths.map((path) => [path.slice(root.length + 1), fs.readFile(path)]));
    const { zipSync } = await import("./fflate.js");
    download(`${nameOf(root)} (changed files).zip`, zipSync(files, { level: 1 }));
  } catch (error) {
    warn(`The download failed; File → Download a kept file tries again. The cause: ${reasonFor(error)}`);
  }
}

export const downloadRequests = {
  download: (/** @type {string} */ path) => void leaving.add(path),
};
