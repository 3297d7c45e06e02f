function spread(polygon, axis) {
  const along = polygon.points.map((p) => p.x * axis.x + p.y * axis.y);
  return [Math.min(...along), Math.max(...along)];
}

function isSplitBy(a, b, axis) {
  const first = spread(a, axis);
  const second = spread(b, axis);
  return first[1] < second[0] || second[1] < first[0];
}

function hullsMeet(a, b) {
  for (const normal of a.normals) if (isSplitBy(a, b, normal)) return false;
  for (const normal of b.normals) if (isSplitBy(a, b, normal)) return false;
  return true;
}

function hullsMeetOneSided(a, b) {
  for (const normal of a.normals) if (isSplitBy(a, b, normal)) return false;
  return true;
}

class Crate {
  refresh() {
    this.left = this.x;
    this.right = this.x + this.w;
    this.top = this.y;
    this.bottom = this.y + this.h;
  }

  bump(other) {
    this.refresh();
    other.refresh();
    if (this.left < other.right && other.left < this.right && this.top < other.bottom && other.top < this.bottom) {
      return true;
    }
    return false;
  }
}

class Coin {
  show() {
    circle(this.x, this.y, this.r);
  }

  covers(px, py) {
    return Math.hypot(px - this.x, py - this.y) < this.r / 2;
  }
}

class Sums {
  static cross(a, b, p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
  }

  static inTriangle(p, p1, p2, p3) {
    const sides = [this.cross(p1, p2, p), this.cross(p2, p3, p), this.cross(p3, p1, p)];
    return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
  }
}

// Nothing says what a hull's slits are.
function hullsMeetAlongSlits(a, b) {
  for (const slit of a.slits) if (isSplitBy(a, b, slit)) return false;
  return true;
}
