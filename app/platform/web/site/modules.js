// Fetches WebAssembly: the program, and each language's tree-sitter grammar when it is first needed.
import { decompress } from "./fzstd.js";
import { reasonFor } from "./page.js";
import { canWait, wakeThreads } from "./threads.js";

/** @param {Uint8Array} bytes */
const unpacked = (bytes) => /** @type {Uint8Array<ArrayBuffer>} */ (decompress(bytes));

/**
 * @param {string} name
 * @param {(count: number) => void} onBytes
 */
export async function fetchUnpacked(name, onBytes = () => {}) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${name}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      onBytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  return unpacked(new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer()));
}

/** @type {any} */
let program;

/** @param {WebAssembly.Exports} exports */
export function linkGrammarsTo(exports) {
  program = exports;
}

/** For a browser in which Graze cannot wait for a promise. @param {string} name */
function fetchAtOnce(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, import.meta.url), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status} for ${name}`);
  return unpacked(Uint8Array.from(request.responseText, (each) => each.charCodeAt(0)));
}

/**
 * Links a grammar into the program, by WebAssembly's convention for shared libraries. Returns its TSLanguage.
 * @param {WebAssembly.Module} module
 * @returns {number}
 */
function link(module) {
  const section = new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0]);
  let at = 1;
  const next = () => {
    let value = 0;
    for (let shift = 0, more = 1; more; shift += 7, more = section[at++] & 0x80) value |= (section[at] & 0x7f) << shift;
    return value;
  };
  const [, dataSize, , tableSize] = [next(), next(), next(), next()];
  // A scanner calls nothing that waits, so one small stack serves every thread.
  const stackSize = 1 << 16;
  const block = program.calloc(1, stackSize + dataSize + 16);
  if (block === 0) throw new Error("there is not enough memory");
  const base = (block + stackSize + 15) & ~15;
  const env = {
    ...program,
    __memory_base: base,
    __table_base: program.__indirect_function_table.grow(tableSize),
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, base),
  };
  const exports = /** @type {Record<string, () => number>} */ (new WebAssembly.Instance(module, { env }).exports);
  exports.__wasm_apply_data_relocs?.();
  return exports[Object.keys(exports).filter((name) => name.startsWith("tree_sitter_"))[0]]();
}

/** By language: nothing while it is on its way, then its module or an error, then its address. */
const grammars = new Map();

export const grammarRequests = {
  /** Its address, or what went wrong. @param {string} language */
  grammar(language) {
    const name = `grammars/${language}.wasm.zstd`;
    try {
      if (!grammars.has(language) && !canWait) grammars.set(language, new WebAssembly.Module(fetchAtOnce(name)));
      if (!grammars.has(language)) {
        grammars.set(language, undefined);
        fetchUnpacked(name).then((bytes) => WebAssembly.compile(bytes)).catch((error) => new Error(reasonFor(error)))
          .then((result) => grammars.set(language, result)).then(wakeThreads);
      }
      const held = grammars.get(language);
      if (held instanceof Error) throw held;
      if (held instanceof WebAssembly.Module) grammars.set(language, String(link(held)));
      return grammars.get(language);
    } catch (error) {
      grammars.delete(language);
      return `check the connection (${reasonFor(error)})`;
    }
  },
};
