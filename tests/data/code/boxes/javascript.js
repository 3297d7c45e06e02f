function hits(a, b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
function fails(a, b) {
  if (a.x < 0) throw new Error("left"); // crashes
  return hits(a, b);
}
