interface Disc { x: number; y: number; vx: number; vy: number; radius: number }

export function timeToHit(a: Disc, b: Disc): number {
  const px = a.x - b.x, py = a.y - b.y, vx = a.vx - b.vx, vy = a.vy - b.vy;
  const closing = px * vx + py * vy, speed = vx * vx + vy * vy, reach = a.radius + b.radius;
  const square = closing * closing - speed * (px * px + py * py - reach * reach);
  return closing >= 0 || square < 0 ? Infinity : -(closing + Math.sqrt(square)) / speed;
}

export function farSide(ox: number, oy: number, dx: number, dy: number, cx: number, cy: number, r: number): number | false {
  const a = dx * dx + dy * dy, b = (ox - cx) * dx + (oy - cy) * dy;
  const square = b * b - a * ((ox - cx) ** 2 + (oy - cy) ** 2 - r * r);
  return square < 0 || b >= 0 ? false : (-b + Math.sqrt(square)) / a;
}
