export function span(v) {
  return Math.hypot(v.x, v.y);
}
