// How files come into the browser: copied, with their folders, to a folder of their own under /files.
import { addFile, exists, fs, nameOf } from "./store.js";

/** @typedef {{path: string, file: File}} Upload */

const mostBytes = 256 << 20;
const mostFiles = 20_000;
const tooMuch = `That is more than ${mostBytes >> 20} MB or ${mostFiles.toLocaleString("en")} files. ` +
  "Choose a smaller folder, or use the desktop app.";
/** No level needs what is in these, and they can be huge. */
const clutter = /(^|\/)(\.git|\.godot|\.import|node_modules|__MACOSX|\.DS_Store)(\/|$)/;

/** Without anything that could lead out of its folder. @param {string} path */
const tamed = (path) => path.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part)).join("/");

/**
 * Call it during the drop event, which is as long as its items last.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (entries.length === 0) return [...transfer.files].map((file) => ({ path: file.name, file }));
  /** @type {Upload[]} */
  const uploads = [];
  for (let entry; (entry = entries.pop()); ) {
    if (clutter.test(entry.fullPath)) continue;
    if (uploads.length > mostFiles) throw new Error(tooMuch);
    if (entry.isFile) {
      const source = /** @type {FileSystemFileEntry} */ (entry);
      uploads.push({ path: entry.fullPath, file: await new Promise(source.file.bind(source)) });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length > 0; ) entries.push(...more);
  }
  return uploads;
}

/** A turn for the page, between pieces of long work. */
const pause = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @param {File} file
 * @param {(size: number) => void} count
 */
async function unzipped(file, count) {
  const { unzipSync } = await import("./fflate.js");
  const bytes = new Uint8Array(await file.arrayBuffer());
  /** @param {(entry: {name: string, originalSize: number}) => boolean} filter */
  const unzip = (filter) => {
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch {
      throw new Error(`${file.name} is damaged, has a password or is not a zip.`);
    }
  };
  /** @type {{name: string, originalSize: number}[]} */
  const listed = [];
  unzip((entry) => listed.push(entry) < 0);
  // It is unpacked a few megabytes at a time.
  const shares = [new Set()];
  let inShare = 0;
  for (const { name, originalSize } of listed.filter((entry) => !/[/\\]$/.test(entry.name) && !clutter.test(entry.name))) {
    count(originalSize);
    shares[shares.length - 1].add(name);
    if ((inShare += originalSize) > 4 << 20) [shares[shares.length], inShare] = [new Set(), 0];
  }
  const files = [];
  for (const share of shares) {
    files.push(...unzip((entry) => share.has(entry.name)));
    await pause();
  }
  return files;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function holds(path, bytes) {
  if (!exists(path) || !fs.isFile(fs.stat(path).mode)) return false;
  const kept = fs.readFile(path);
  return kept.length === bytes.length && bytes.every((byte, index) => byte === kept[index]);
}

/**
 * Returns their new paths. Files of two projects never mix, and nothing that is kept is replaced.
 * @param {Upload[]} uploads
 */
export async function takeIn(uploads) {
  let [size, number] = [0, 0];
  const count = (/** @type {number} */ bytes) => {
    if ((size += bytes) > mostBytes || ++number > mostFiles) throw new Error(tooMuch);
  };
  const wanted = uploads.filter(({ path }) => !clutter.test(path));
  for (const { file } of wanted) count(file.size);
  /** @type {[string, Uint8Array][]} */
  let files = [];
  for (const { path, file } of wanted) {
    if (/^\/?[^/]*\.zip$/i.test(path)) files.push(...await unzipped(file, count));
    else files.push([path, new Uint8Array(await file.arrayBuffer())]);
  }
  files = files.map(([path, bytes]) => [tamed(path), bytes]);
  if (files.length === 0) return [];

  const top = files[0][0].split("/")[0];
  const hasOneTop = files.every(([path]) => path.startsWith(`${top}/`));
  if (hasOneTop) files = files.map(([path, bytes]) => [path.slice(top.length + 1), bytes]);
  const name = hasOneTop ? top : nameOf(wanted[0].path).split(".")[0] || "opened";
  let folder = `/files/${name}`;
  const isFree = () => !exists(folder) || files.every(([path, bytes]) => holds(`${folder}/${path}`, bytes));
  for (let copy = 2; !isFree(); copy++) folder = `/files/${name} ${copy}`;
  for (const [path, bytes] of files) addFile(`${folder}/${path}`, bytes);
  return files.map(([path]) => `${folder}/${path}`);
}
