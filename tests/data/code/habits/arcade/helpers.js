function gap(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

const between = (n, from, length) => n >= from && n <= from + length;
