function sizeOf(thing) {
  return thing.hitRadius ?? thing.radius;
}

module.exports = {
  touch: function (a, b) {
    return Math.hypot(a.x - b.x, a.y - b.y) < sizeOf(a) + sizeOf(b);
  },

  // Each box is [[left, right], [top, bottom]].
  inRanges: function (box, point) {
    return box[0][0] < point[0] && point[0] < box[0][1] && box[1][0] < point[1] && point[1] < box[1][1];
  },

  onGround: function (a, aRadius, b, bRadius) {
    const apart = {x: a.x - b.x, y: a.y - b.y, z: a.z - b.z};
    return Math.hypot(apart.x, apart.z) < aRadius + bRadius;
  },

  side: function (a, b) {
    if (a.x > b.x + b.w || b.x > a.x + a.w || a.y > b.y + b.h || b.y > a.y + a.w) return "none";
    return a.y < b.y ? "top" : "bottom";
  },

  fromCentres: function (a, b) {
    return Math.abs(a.x - b.x) < a.width + b.width && Math.abs(a.y - b.y) < a.height + b.height;
  },

  doubled: function (ax, ay, ar, bx, by, br) {
    return (ax - bx) ** 2 + (ay - by) ** 2 < (ar + br) * 2;
  },
};

function crossesOddly(edges, px, py) {
  let odd = false;
  for (const [x1, y1, x2, y2] of edges) {
    if (y1 > py !== y2 >= py && px < x1 + ((py - y1) * (x2 - x1)) / (y2 - y1)) odd = !odd;
  }
  return odd;
}

function isInField(pos, fieldW, fieldH) {
  return Math.abs(pos.x) < fieldW / 2 && Math.abs(pos.y) < fieldH / 2;
}

function sideOrNothing(a, b) {
  if (a.x > b.x + b.w || b.x > a.x + a.w) return;
  if (a.y > b.y + b.h || b.y > a.y + a.h) return "none";
  return "inside";
}

function endIn(p1, p2, circle) {
  if (circle && circle.r > 0) return Math.hypot(p1.x - circle.x, p1.y - circle.y) < circle.r || Math.hypot(p2.x - circle.x, p2.y - circle.y) < circle.r;
  return false;
}

class Skater {
  covers(px, py) {
    const self = {x: this.x, y: this.y, w: this.w, h: this.h};
    return px > self.x && px < self.x + self.w && py > self.y && py < self.y + self.h;
  }
}
