// What the page's parts share: its elements, the queue of events for Graze, and what Graze last showed.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const screen = element("screen", HTMLCanvasElement);
export const options = new URLSearchParams(location.search);
export const isEmbedded = options.has("embed");

/** As PageWindow::describe gives it. Places are in the screen's pixels. */
export const shown = {
  title: "Graze", news: "", cursor: 0, isTyping: false, isCovered: false, isLight: false,
  canvas: [0, 0, 0, 0], origin: [0, 0], zoom: 1,
};

/** @type {object[]} */
export const events = [];

/** Fires "wake" when a frame is wanted. */
export const alarm = new EventTarget();
export const wake = () => void alarm.dispatchEvent(new Event("wake"));

/**
 * Queues an event for PageWindow::take_event.
 * @param {string} kind
 * @param {object} details
 */
export function send(kind, details = {}) {
  events.push({ kind, ...details });
  wake();
}

/** @param {string} text */
export const warn = (text) => send("warning", { text });

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof Error ? error.message : String(error));

/** A Mac's Command key stands for Ctrl. @param {KeyboardEvent | MouseEvent} event */
export const modifiersOf = (event) => ({ ctrl: event.ctrlKey || event.metaKey, shift: event.shiftKey, alt: event.altKey });

/**
 * Covers the page with a message.
 * @param {string} title
 * @param {string} text
 */
export function showFailure(title, text, offersReload = true) {
  document.body.dataset.state = "failed";
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
  element("cover-title", HTMLElement).textContent = title;
  element("cover-text", HTMLElement).textContent = text;
  element("reload", HTMLElement).hidden = !offersReload;
  element("reload", HTMLElement).onclick = () => location.reload();
}
