function holds(a, b, c, d, e, f) {
  return a > c && a < c + e && b > d && b < d + f;
}

function cross(p, q, r, s) {
  const result = {onLine1: false, onLine2: false};
  const turn = (q.x - p.x) * (s.y - r.y) - (q.y - p.y) * (s.x - r.x);
  if (turn === 0) return result;
  const t = ((r.x - p.x) * (s.y - r.y) - (r.y - p.y) * (s.x - r.x)) / turn;
  const u = ((r.x - p.x) * (q.y - p.y) - (r.y - p.y) * (q.x - p.x)) / turn;
  result.onLine1 = t >= 0 && t <= 1;
  result.onLine2 = u >= 0 && u <= 1;
  return result;
}

function report(a, b) {
  return {verdict: Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r ? 1 : 2};
}

function circlesCollide(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r;
}

function collideById(first, second) {
  return circlesCollide(scene.lookUp(first), scene.lookUp(second));
}
