// The keyboard, text entry and the clipboard.
import { element, modifiersOf, screen, send, shown, warn } from "./page.js";
import { canWait, wakeThreads } from "./threads.js";

/** It has the focus while Graze takes text, for input methods and on-screen keyboards. */
const typing = element("typing", HTMLTextAreaElement);
/** An on-screen keyboard sends no Backspace to an empty box. */
const filler = " ";

const namedKey = /^(Escape|Enter|Tab|Backspace|Insert|Delete|Arrow\w+|PageUp|PageDown|Home|End|F1|F2)$/;
/** @type {Record<string, string>} */
const punctuation = { Comma: ",", Period: ".", Slash: "/", BracketLeft: "[", BracketRight: "]", Equal: "=", Minus: "-" };

/** By the keyboard's place, the key that went down there. @type {Map<string, string>} */
const held = new Map();
let lastCopied = "";
/** What the next read of the clipboard gives. @type {string | undefined} */
let pasted;
let isReading = false;

/** By what is printed on it if that is Latin, and else by its place. @param {KeyboardEvent} event */
function keyOf({ key, code, shiftKey }) {
  if (namedKey.test(key)) return key;
  if (/^[a-z+-]$/i.test(key)) return key.toUpperCase();
  if (/^(Digit|Key).$/.test(code) && (code.startsWith("Digit") || !/^[!-~]$/.test(key))) return code.slice(-1);
  if (!shiftKey && /^[ -~]$/.test(key)) return key;
  return punctuation[code] ?? (code === "Space" ? " " : "");
}

/**
 * BrowserFeature takes the same ones out of the menus.
 * @param {string} key
 * @param {{ctrl: boolean, shift: boolean, alt: boolean}} modifiers
 */
function isTheBrowsers(key, { ctrl, shift, alt }) {
  if (key === "" || (alt && !shift) || (key === "Tab" && (ctrl || !shown.isTyping))) return true;
  if (!ctrl) return false;
  return key.length === 1 ? !(shift ? "Z" : "ZYXCVASO").includes(key) : key.startsWith("Page") || (key === "Delete" && shift);
}

/**
 * @param {string} key
 * @param {object} modifiers
 */
function tap(key, modifiers = {}) {
  for (const down of [true, false]) send("key", { key, down, ...modifiers });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.isComposing || /^(Dead|Process|Unidentified)$/.test(event.key)) return;
  const modifiers = modifiersOf(event);
  const key = keyOf(event);
  const isCharacter = [...event.key].length === 1;
  // AltGr, and a Mac's Option key, type characters.
  if (isCharacter && shown.isTyping && (event.getModifierState("AltGraph") ||
      (event.altKey && !event.metaKey && (event.ctrlKey || navigator.platform.startsWith("Mac"))))) {
    event.preventDefault();
    return send("text", { text: event.key });
  }
  const isText = isCharacter && !modifiers.ctrl && !modifiers.alt;
  // Ctrl+V comes back as a paste, with the text.
  if ((!isText && isTheBrowsers(key, modifiers)) || (modifiers.ctrl && key === "V")) return send("modifiers", modifiers);
  event.preventDefault();
  // A French keyboard keeps its digits behind Shift.
  if (/^[0-9+]$/.test(event.key)) modifiers.shift = false;
  if (event.metaKey) {
    // While Command is down, a Mac does not say when a key comes up.
    tap(key, modifiers);
  } else if (key !== "") {
    held.set(event.code, key);
    send(event.repeat ? "repeat" : "key", { key, down: true, ...modifiers });
  }
  // The key that opens the command palette must not be typed into it.
  if (isText && (shown.isTyping || event.key !== "/")) send("text", { text: event.key });
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  const key = held.get(event.code);
  held.delete(event.code);
  send(key ? "key" : "modifiers", { key, down: false, ...modifiersOf(event) });
}

function takeTyped() {
  if (typing.value === "") tap("Backspace");
  (typing.value.startsWith(filler) ? typing.value.slice(filler.length) : typing.value).split("\n").forEach((text, line) => {
    if (line > 0) tap("Enter");
    if (text) send("text", { text });
  });
  typing.value = filler;
}

/** @param {FocusEvent} event */
function onBlur({ relatedTarget }) {
  if (relatedTarget === screen || relatedTarget === typing) return;
  for (const key of held.values()) send("key", { key, down: false });
  held.clear();
  send("blur");
}

export function listenForKeys() {
  typing.value = filler;
  for (const target of /** @type {HTMLElement[]} */ ([screen, typing])) {
    target.addEventListener("keydown", onKeyDown);
    target.addEventListener("keyup", onKeyUp);
    target.addEventListener("blur", onBlur);
  }
  typing.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeTyped());
  typing.addEventListener("compositionstart", () => typing.classList.add("composing"));
  typing.addEventListener("compositionend", () => {
    typing.classList.remove("composing");
    takeTyped();
  });
  document.addEventListener("paste", (event) => {
    if (document.activeElement !== screen && document.activeElement !== typing) return;
    event.preventDefault();
    pasted = lastCopied = event.clipboardData?.getData("text/plain") ?? "";
    tap("V", { ctrl: true });
    send("modifiers");
  });
}

/**
 * For a press. An input method shows its choices there.
 * @param {number} x
 * @param {number} y
 */
export function takeFocus(x, y) {
  Object.assign(typing.style, { left: `${Math.min(x, innerWidth - 200)}px`, top: `${Math.min(y, innerHeight - 30)}px` });
  (shown.isTyping ? typing : screen).focus({ preventScroll: true });
}

/** Call when Graze may have started or stopped taking text. */
export function followTyping() {
  const [wanted, other] = shown.isTyping ? [typing, screen] : [screen, typing];
  if (document.activeElement === other) wanted.focus({ preventScroll: true });
}

/** For a page that is not served securely, or that is in a frame. @param {string} text */
function copyByCommand(text) {
  document.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }, { once: true });
  if (!document.execCommand("copy")) warn("The browser did not let Graze copy that. Allow it the clipboard, and try again.");
}

export const keyRequests = {
  /** @param {string} text */
  writeClipboard(text) {
    [lastCopied, pasted] = [text, undefined];
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
    else copyByCommand(text);
  },
  readClipboard() {
    const text = pasted;
    pasted = undefined;
    if (text !== undefined || isReading) return text;
    if (!canWait || !navigator.clipboard?.readText) return lastCopied;
    // It was asked for from a menu, so the browser may want the user's leave.
    isReading = true;
    navigator.clipboard.readText().catch(() => lastCopied).then((read) => {
      [pasted, isReading] = [read, false];
      wakeThreads();
    });
    return undefined;
  },
};
