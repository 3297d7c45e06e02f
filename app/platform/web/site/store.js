// Graze's files are in memory. This keeps /files and /graze in IndexedDB, and in step with other tabs.
import { isEmbedded, reasonFor, wake, warn } from "./page.js";

/** @typedef {{path: string, bytes?: Uint8Array, tab?: string}} Kept A file, or without bytes the end of one. */

/** Emscripten's file system. @type {any} */
export let fs;
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** Two copies of the site on one host keep their files apart. */
const storeName = `graze ${location.pathname.replace(/index\.html$/, "")}`;
/** @type {Set<string>} */
const changed = new Set();
let writing = Promise.resolve();
/** What this tab was doing. It outlasts a reload. @type {Record<string, string>} */
let session = {};
let hasOwnWork = false;

/** Fires "saved", with the path as its detail. */
export const saves = new EventTarget();

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));
/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} path */
export const exists = (path) => fs.analyzePath(path).exists;
/** @param {string} path */
const isRecoveryCopy = (path) => path.startsWith("/graze/recovery/");

/** @param {Kept} file */
function place({ path, bytes }) {
  if (bytes) {
    fs.mkdirTree(folderOf(path));
    fs.writeFile(path, bytes);
  } else if (exists(path)) {
    fs.unlink(path);
    changed.delete(path);
  }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function addFile(path, bytes) {
  place({ path, bytes });
  changed.add(path);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {unknown} error */
const warnNotKept = (error) =>
  warn(`This browser is not keeping your work, so save it before you leave. The cause: ${reasonFor(error)}`);

function saveSession() {
  try {
    if (database) sessionStorage.setItem(storeName, JSON.stringify(session));
  } catch (error) {
    warnNotKept(error);
  }
}

/** @param {Record<string, string>} news For the page that loads next in this tab. */
export function forgetSession(news = {}) {
  session = news;
  saveSession();
}

/** A tab holds a lock on its name while it lives. Returns the names of the others. */
async function claimTab() {
  // A page that is not served securely has no locks.
  const held = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A duplicated tab starts with a copy of the session.
  if (!session.tab || (held.includes(session.tab) && navigation?.type !== "reload"))
    session.tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  navigator.locks?.request(session.tab, () => new Promise(() => {}));
  return held.filter((name) => name !== session.tab);
}

async function load() {
  session = JSON.parse(sessionStorage.getItem(storeName) ?? "{}");
  const living = await claimTab();
  const opening = indexedDB.open(storeName, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  database = await resultOf(opening);
  /** @type {Kept[]} */
  const files = await resultOf(database.transaction("files").objectStore("files").getAll());
  hasOwnWork = files.some((file) => file.tab === session.tab && file.path.endsWith(".graze.json"));
  // Another tab's recovery copy is lost work only once that tab has gone.
  const isWanted = (/** @type {Kept} */ { tab }) => !tab || (hasOwnWork ? tab === session.tab : !living.includes(tab));
  files.filter(isWanted).forEach(place);
  otherTabs = new BroadcastChannel(storeName);
  otherTabs.onmessage = ({ data }) => {
    if (data === "forget") return leave();
    data.forEach(place);
    wake();
  };
  addEventListener("hashchange", () => storeRequests.remember());
}

/** @param {any} fileSystem */
export async function openStore(fileSystem) {
  fs = fileSystem;
  for (const folder of ["/files", "/graze"]) fs.mkdirTree(folder);
  // Every save of Graze's ends by renaming a draft.
  const { rename, unlink } = fs;
  fs.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    rename(from, to);
    changed.add(to);
    saves.dispatchEvent(new CustomEvent("saved", { detail: to }));
  };
  fs.unlink = (/** @type {string} */ path) => {
    unlink(path);
    changed.add(path);
  };
  // A figure in an article neither shows nor changes its reader's own work.
  if (!isEmbedded) await load().catch(warnNotKept);
}

/** Resolves once all that has changed so far is on the disk. */
export function keepChanges() {
  const paths = [...changed].filter((path) => /^\/(files|graze)\//.test(path));
  changed.clear();
  if (!database || paths.length === 0) return writing;
  /** @type {Kept[]} */
  const files = paths.map((path) =>
    ({ path, bytes: exists(path) ? fs.readFile(path) : undefined, tab: isRecoveryCopy(path) ? session.tab : undefined }));
  const transaction = database.transaction("files", "readwrite");
  for (const file of files) {
    if (file.bytes) transaction.objectStore("files").put(file);
    else transaction.objectStore("files").delete(file.path);
  }
  transaction.commit();
  const shared = files.filter((file) => !file.tab);
  if (shared.length > 0) otherTabs?.postMessage(shared);
  writing = new Promise((resolve) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => resolve(warnNotKept(transaction.error));
  });
  return writing;
}

function leave() {
  forgetSession({ erased: "yes" });
  database = undefined;
  location.replace(location.pathname);
}

export const storeRequests = {
  hasOwnWork: () => hasOwnWork,
  /** @param {string} key */
  recall: (key) => session[key],
  /** @param {string[]} pairs Keys, each followed by its value. */
  remember(...pairs) {
    for (let at = 0; at < pairs.length; at += 2) session[pairs[at]] = pairs[at + 1];
    session.link = location.hash;
    saveSession();
  },
  forget() {
    const transaction = database?.transaction("files", "readwrite");
    forgetSession({ erased: "yes" });
    database = undefined;
    otherTabs?.postMessage("forget");
    if (!transaction) return leave();
    transaction.objectStore("files").clear();
    transaction.oncomplete = leave;
  },
};
