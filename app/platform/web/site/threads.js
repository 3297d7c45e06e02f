// The page's half of core/base/web/threads.cpp. JavaScript Promise Integration lets WebAssembly wait for a promise.
const { Suspending, promising } = /** @type {any} */ (WebAssembly);
export const canWait = Suspending !== undefined;

/** @type {{graze: any, exports: any, mainStack: number, onCrash: (error: unknown) => void}} */
let runtime;

/**
 * @param {any} graze Emscripten's module
 * @param {WebAssembly.Exports} exports
 * @param {(error: unknown) => void} onCrash
 */
export function startRuntime(graze, exports, onCrash) {
  runtime = { graze, exports, mainStack: graze.stackSave(), onCrash };
}

/**
 * Calls an export on a stack, which is the main thread's unless given.
 * @param {string} name
 * @returns {Promise<number>}
 */
export async function call(name, stack = runtime.mainStack, argument = 0) {
  runtime.graze.stackRestore(stack);
  const exported = runtime.exports[name];
  return (canWait ? promising(exported) : exported)(argument);
}

/** @type {(() => void)[]} */
const tasks = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()?.();

/** Runs it after the page has had a turn. A timer would add 4 ms. @param {() => void} task */
function soon(task) {
  tasks.push(task);
  channel.port2.postMessage(null);
}

/** @type {Set<() => void>} */
const sleepers = new Set();

/** Has every waiting thread look again at what it waits for. */
export function wakeThreads() {
  for (const wake of sleepers) wake();
}

export const suspend = canWait && new Suspending((/** @type {number} */ milliseconds) => new Promise((resolve) => {
  const wake = () => {
    clearTimeout(timer);
    sleepers.delete(wake);
    soon(() => resolve(undefined));
  };
  const timer = setTimeout(wake, milliseconds);
  sleepers.add(wake);
  if (milliseconds === 0) wake();
}));

export const threadRequests = {
  canWait: () => canWait,
  /**
   * @param {string} thread
   * @param {string} stack
   */
  startThread(thread, stack) {
    soon(() => call("graze_run_thread", Number(stack), Number(thread)).then(wakeThreads, runtime.onCrash));
  },
};
