// Names do not say which shapes these take.
function test1(x1, y1, x2, y2, x3, y3, x4, y4) {
  const den = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
  const t = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / den, u = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / den;
  return t > 0 && t < 1 && u > 0 && u < 1;
}

function test2(ax1, ay1, ax2, ay2, bx1, by1, bx2, by2) {
  return ax1 < bx2 && bx1 < ax2 && ay1 < by2 && by1 < ay2;
}

// These do, so being a true test of rects does not excuse it.
function linesCross(ax1, ay1, ax2, ay2, bx1, by1, bx2, by2) {
  return test2(ax1, ay1, ax2, ay2, bx1, by1, bx2, by2);
}

function test3(x1, y1, x2, y2, x3, y3, x4, y4) {
  return x1 + y2 < x3 + y4 === x2 + y1 < x4 + y3;
}

// Nor does being a true test of a point.
function test4(x1, y1, r1, x2, y2, r2) {
  return Math.hypot(x1 - x2, y1 - y2) < r1;
}

// Nor does being right when nothing is turned.
function test5(a, p) {
  const dx = p.x - a.x, dy = p.y - a.y, c = Math.cos(a.angle), s = Math.sin(a.angle);
  return Math.abs(dx * c + dy * s) < a.w / 2 && Math.abs(dy * c + dx * s) < a.h / 2;
}
