interface Box { x: number; y: number; w: number; h: number }
function hits(a: Box, b: Box): boolean { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
function fails(a: Box, b: Box): boolean {
  if (a.x < 0) throw new Error("left"); // crashes
  return hits(a, b);
}
