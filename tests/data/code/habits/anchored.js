function spritesMeet(a, b) {
  const left = (one) => one.x - one.width * one.anchor.x;
  const top = (one) => one.y - one.height * one.anchor.y;
  return left(a) < left(b) + b.width && left(b) < left(a) + a.width &&
    top(a) < top(b) + b.height && top(b) < top(a) + a.height;
}

function standersMeet(a, b) {
  return 2 * Math.abs(a.x - b.x) < a.w + b.w && a.y - a.h < b.y && b.y - b.h < a.y;
}

function inRange(px, py, cx, cy, r2) {
  return (px - cx) ** 2 + (py - cy) ** 2 < r2;
}

function canMove(a, b) {
  return a.x >= b.x + b.w || b.x >= a.x + a.w || a.y >= b.y + b.h || b.y >= a.y + a.h;
}

function holdsTurned(p, box) {
  const cos = Math.cos(box.angle), sin = Math.sin(box.angle), dx = p.x - box.x, dy = p.y - box.y;
  return Math.abs(cos * dx - sin * dy) < box.w / 2 && Math.abs(sin * dx + cos * dy) < box.h / 2;
}

function boxesMeet(ax, ay, aw, ah, bx, by, bw, bh) {
  return ax < bx + bw && bx < ax + aw && ay < by + bh && by < ay + ah;
}

function spreadMeet(a, b) {
  return boxesMeet(...a, ...b);
}
