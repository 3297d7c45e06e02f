export function span(v) {
  return Math.abs(v.x) + Math.abs(v.y);
}
