// Runs the user's JavaScript in a worker, for core/os/web/child_process.cpp.
import { wakeThreads } from "./threads.js";

/** The worker's whole program: as much of Node.js as graze_harness.cjs uses. It sees nothing else in this file. */
function standInForNode() {
  const scope = /** @type {any} */ (globalThis);
  const post = scope.postMessage.bind(scope);
  const exited = Symbol();
  /** @type {Function} */
  let harness;
  let code = "";
  let input = "";
  let isLoaded = false;
  let failedLine = 0;

  /** Makes a function of a CommonJS module, with its lines numbered as they were. */
  const compile = (/** @type {string} */ text, /** @type {string} */ name) => {
    const source = `globalThis.grazeModule = function (require, process, Buffer, module, exports) { return function () {${
      text.replace(/^#!/, "//")}\n}.call(exports); };\n//# sourceURL=${name}`;
    scope.importScripts(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    return scope.grazeModule;
  };
  const loadCode = () => {
    let run;
    try {
      run = compile(code, "graze_code.js");
    } catch (error) {
      // Only the report of an uncaught error has a syntax error's line.
      scope.reportError(error);
      const reason = String(/** @type {Error} */ (error).message).replace(/^Failed to execute '.*?': /, "");
      throw Object.assign(new SyntaxError(reason), { stack: `graze_code.js:${failedLine}` });
    }
    const module = { exports: {} };
    run((/** @type {string} */ name) => {
      throw new Error(`Cannot find module '${name}': in a browser, code has no modules`);
    }, undefined, undefined, module, module.exports);
    isLoaded = true;
  };
  let hasSaidReady = false;
  /** @type {Record<string, object>} */
  const modules = {
    path: { resolve: () => "code" },
    fs: {
      writeSync(/** @type {number} */ _, /** @type {string} */ line) {
        if (line !== "@graze ready\n" || !hasSaidReady) post(line);
        hasSaidReady = true;
      },
      readSync(/** @type {number} */ _, /** @type {{text: string}} */ buffer) {
        [buffer.text, input] = [input, ""];
        return buffer.text.length;
      },
    },
  };
  const buffers = { alloc: () => ({ text: "", toString() { return this.text; } }) };
  const process = { argv: [], exit(/** @type {number} */ status) { post({ status }); throw exited; } };

  scope.addEventListener("error", (/** @type {ErrorEvent} */ event) => {
    failedLine = event.lineno;
    event.preventDefault();
  });
  // A worker cannot wait for input, so the harness runs anew for each batch. The user's code is loaded once.
  scope.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
    try {
      if (typeof data === "string") input = data;
      else [harness, code] = [compile(data.harness, "graze_harness.cjs"), data.code];
      harness((/** @type {string} */ name) => modules[name] ?? (isLoaded || loadCode()), process, buffers);
    } catch (error) {
      if (error === exited) return;
      post(`${error}\n`);
      post({ status: 1 });
    }
  });
}

// A worker from a data: address has an origin of its own, so it cannot reach what the page keeps.
const program = `data:text/javascript,${encodeURIComponent(`(${standInForNode})();`)}`;

/** @type {Map<string, {worker: Worker, output: string, ending?: string}>} */
const children = new Map();
let started = 0;

export const childRequests = {
  /**
   * @param {string} harness
   * @param {string} code
   */
  startChild(harness, code) {
    /** @type {{worker: Worker, output: string, ending?: string}} */
    const child = { worker: new Worker(program), output: "" };
    child.worker.onmessage = ({ data }) => {
      if (typeof data === "string") child.output += data;
      else child.ending = `exit status ${Number(data?.status)}`;
      wakeThreads();
    };
    child.worker.onerror = (event) => {
      child.ending = event.message || "the browser would not start a worker";
      child.output += `Error: ${child.ending}\n`;
      wakeThreads();
    };
    child.worker.postMessage({ harness, code });
    children.set(String(++started), child);
    return String(started);
  },
  /**
   * @param {string} id
   * @param {string} lines
   */
  sendToChild: (id, lines) => children.get(id)?.worker.postMessage(lines),
  /** @param {string} id */
  hearChild(id) {
    const child = children.get(id);
    const output = child?.output;
    if (child) child.output = "";
    return output;
  },
  /** @param {string} id */
  childEnding: (id) => children.get(id)?.ending,
  /** @param {string} id */
  endChild(id) {
    children.get(id)?.worker.terminate();
    children.delete(id);
  },
};
