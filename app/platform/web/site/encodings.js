// Converts text for core/os/web/conversion.cpp. TextDecoder has no UTF-32, and takes Latin-1 for windows-1252.
const latin1 = "ISO_8859-1:1987";
const allBytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);

/** A code page's 256 characters. @param {string} name */
const codePage = (name) => (name === latin1 ? String.fromCharCode(...allBytes) : new TextDecoder(name).decode(allBytes));

/**
 * Bad bytes become U+FFFD.
 * @param {Uint8Array} bytes
 * @param {string} name
 * @returns {{text: string, isWhole: boolean}}
 */
function decode(bytes, name) {
  if (name === latin1) return { text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""), isWhole: true };
  if (name.startsWith("UTF-32")) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let isWhole = true;
    const text = Array.from({ length: Math.ceil(bytes.length / 4) }, (_, index) => {
      const code = 4 * index + 4 <= bytes.length ? view.getUint32(4 * index, name.endsWith("LE")) : Infinity;
      if (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) return String.fromCodePoint(code);
      isWhole = false;
      return "\uFFFD";
    }).join("");
    return { text, isWhole };
  }
  try {
    return { text: new TextDecoder(name, { ignoreBOM: true, fatal: true }).decode(bytes), isWhole: true };
  } catch {
    return { text: new TextDecoder(name, { ignoreBOM: true }).decode(bytes), isWhole: false };
  }
}

/**
 * @param {string} text
 * @param {string} name
 */
function encode(text, name) {
  if (name === "UTF-8") return new TextEncoder().encode(text);
  if (!name.startsWith("UTF")) {
    const page = codePage(name);
    const escaped = text.replace(/[^\0-~]/gu, (each) => (page.includes(each) ? each : `&#${each.codePointAt(0)};`));
    return Uint8Array.from(escaped, (each) => page.indexOf(each));
  }
  const units = name.startsWith("UTF-16") ? text.split("") : [...text];
  const size = name.startsWith("UTF-16") ? 2 : 4;
  const view = new DataView(new ArrayBuffer(size * units.length));
  units.forEach((unit, index) =>
    view[size === 2 ? "setUint16" : "setUint32"](size * index, unit.codePointAt(0) ?? 0, name.endsWith("LE")));
  return new Uint8Array(view.buffer);
}

export const encodingRequests = {
  /** @param {string} label */
  codePageNamed(label) {
    try {
      if (new TextDecoder(label).encoding !== "windows-1252" || /ascii|ansi/i.test(label)) return undefined;
      return label.includes("1252") ? "windows-1252" : latin1;
    } catch {
      return undefined;
    }
  },
  /**
   * A last byte says whether it is whole.
   * @this {{bytes: Uint8Array[]}}
   * @param {string} _
   * @param {string} from
   * @param {string} to
   * @param {string} stops
   */
  convertText(_, from, to, stops) {
    const { text, isWhole } = decode(this.bytes[0], from);
    const isCut = !isWhole && stops !== "";
    const bytes = encode(isCut ? text.slice(0, text.indexOf("\uFFFD")) : text, to);
    const answer = new Uint8Array(bytes.length + 1).fill(isCut ? 0 : 1);
    answer.set(bytes);
    return answer;
  },
};
