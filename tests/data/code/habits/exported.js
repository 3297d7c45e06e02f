module.exports = function near(px, py, cx, cy, radius) {
  return Math.hypot(px - cx, py - cy) < radius;
};
