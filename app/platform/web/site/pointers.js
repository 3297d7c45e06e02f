// The mouse, the trackpad and touch.
import { takeFocus } from "./keys.js";
import { isEmbedded, modifiersOf, screen, send, shown } from "./page.js";

/** @typedef {{x: number, y: number}} Place In the screen's pixels. */

const away = { x: -1e5, y: -1e5 };
/** In CSS pixels: how far a panel scrolls for a notch of the wheel, and how far a tap may stray. */
const notchLength = 85;
const tapSlack = 8;

const density = () => screen.width / screen.getBoundingClientRect().width;
/** @param {MouseEvent} event */
const placeOf = (event) => ({ x: event.clientX * density(), y: event.clientY * density() });

/** @param {Place} place */
function isOnCanvas({ x, y }) {
  const [left, top, right, bottom] = shown.canvas;
  return !shown.isCovered && x >= left && x < right && y >= top && y < bottom;
}

/** As bits: left, right and middle, which is Graze's order too. */
let buttons = 0;

/** Pointer events report a second button as a move. @param {PointerEvent} event */
function onMouse(event) {
  const modifiers = modifiersOf(event);
  send("move", { ...placeOf(event), ...modifiers });
  // A drag that began outside the page is not a press.
  const now = event.type === "pointerdown" || buttons !== 0 ? event.buttons : 0;
  for (const button of [0, 1, 2]) {
    if ((now ^ buttons) & (1 << button)) send("button", { button, down: (now & (1 << button)) !== 0, ...modifiers });
  }
  buttons = now;
}

let trackpadUntil = 0;

/** No browser says which it is. A wheel turns by whole notches, and only up and down. @param {WheelEvent} event */
function isTrackpad(event) {
  const notches = (/** @type {any} */ (event).wheelDeltaY ?? 0) / 120;
  const isWhole = (/** @type {number} */ number) => number !== 0 && Math.abs(number - Math.round(number)) < 0.02;
  const isWheel = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ||
    (event.deltaX === 0 && Math.abs(notches) > 0.2 && (isWhole(notches) || isWhole(notches * devicePixelRatio)));
  if (!isWheel || event.timeStamp < trackpadUntil) trackpadUntil = event.timeStamp + 300;
  return event.timeStamp < trackpadUntil;
}

/** @param {WheelEvent} event */
function onWheel(event) {
  const place = placeOf(event);
  // Ctrl and the wheel zoom the page, except over the canvas. An article scrolls on until its figure is clicked.
  if (event.ctrlKey ? !isOnCanvas(place) : isEmbedded && !document.hasFocus()) return;
  event.preventDefault();
  const isSmooth = isTrackpad(event);
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
  const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
  if (isSmooth && isOnCanvas(place)) {
    // A pinch comes as the wheel with Ctrl.
    return send("view", event.ctrlKey ? { ...place, zoom: Math.exp(dy / 100) }
      : { ...place, dx: dx * density(), dy: dy * density(), zoom: 1 });
  }
  const notches = (/** @type {number} */ length) =>
    (isSmooth ? length / notchLength : Math.sign(length) * Math.max(Math.round(Math.abs(length) / 110), 1));
  send("move", place);
  send("wheel", { x: notches(dx), y: notches(dy), shift: event.shiftKey });
}

/** @type {Map<number, Place>} */
const fingers = new Map();
/** Nothing is pressed until a finger has moved or lifted, because a second may be about to join it. */
let touch = { mode: /** @type {"unsure" | "drag" | "scroll" | "view"} */ ("unsure"), start: away };

/** @param {boolean} down */
const press = (down) => send("button", { button: 0, down });

function spread() {
  const [a, b] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
}

/** @param {PointerEvent} event */
function onFingerDown(event) {
  fingers.set(event.pointerId, placeOf(event));
  if (fingers.size === 1) {
    touch = { mode: "unsure", start: placeOf(event) };
    return send("move", touch.start);
  }
  if (touch.mode === "drag") endDrag();
  touch.mode = "view";
}

/** Takes back what the drag has done. */
function endDrag() {
  send("blur");
  press(false);
}

/** @param {PointerEvent} event */
function onFingerMove(event) {
  const [last, place] = [fingers.get(event.pointerId), placeOf(event)];
  if (!last) return;
  const before = fingers.size > 1 && spread();
  fingers.set(event.pointerId, place);
  if (before && isOnCanvas(touch.start)) {
    const { x, y, length } = spread();
    send("view", { x, y, dx: x - before.x, dy: y - before.y, zoom: length / before.length });
  }
  const [dx, dy] = [Math.abs(place.x - touch.start.x), Math.abs(place.y - touch.start.y)];
  if (touch.mode === "unsure" && Math.hypot(dx, dy) > tapSlack * density()) {
    touch.mode = isOnCanvas(touch.start) || dx > dy ? "drag" : "scroll";
    if (touch.mode === "drag") press(true);
  }
  if (touch.mode === "drag") send("move", place);
  if (touch.mode === "scroll") send("wheel", { x: 0, y: (place.y - last.y) / density() / notchLength });
}

/** @param {PointerEvent} event */
function onFingerUp(event) {
  if (!fingers.delete(event.pointerId)) return;
  if (event.type === "pointercancel") return void (touch.mode === "drag" && endDrag());
  if (touch.mode === "unsure") press(true);
  if (touch.mode === "unsure" || touch.mode === "drag") press(false);
  // No tooltip should come up where the finger was.
  if (fingers.size === 0) send("move", away);
  // A phone shows its keyboard only for a focus that a tap gave.
  if (touch.mode === "unsure" || !shown.isTyping) takeFocus(event.clientX, event.clientY);
}

export function listenForPointers() {
  const isFinger = (/** @type {PointerEvent} */ event) => event.pointerType === "touch";
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    if (isFinger(event)) return onFingerDown(event);
    takeFocus(event.clientX, event.clientY);
    onMouse(event);
  };
  screen.onpointermove = (event) => (isFinger(event) ? onFingerMove : onMouse)(event);
  screen.onpointerup = screen.onpointercancel = (event) => (isFinger(event) ? onFingerUp : onMouse)(event);
  screen.onpointerleave = (event) => void (isFinger(event) || buttons !== 0 || send("move", away));
  // The browser would move the focus, scroll with the middle button, and open its own menu.
  for (const type of ["mousedown", "contextmenu"]) screen.addEventListener(type, (event) => event.preventDefault());
  screen.addEventListener("wheel", onWheel, { passive: false });

  // Safari reports a trackpad's pinch in a way of its own.
  let scale = 1;
  for (const type of ["gesturestart", "gesturechange"]) {
    screen.addEventListener(type, (/** @type {any} */ event) => {
      if (fingers.size > 0 || !isOnCanvas(placeOf(event))) return;
      event.preventDefault();
      if (type === "gesturechange") send("view", { ...placeOf(event), zoom: event.scale / scale });
      scale = event.scale;
    });
  }
}
