// Graze's stand-in for the vector of a package that is absent. No method changes its object.
class UsualVector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  clone() { return new UsualVector(this.x, this.y); }
  add(o) { return new UsualVector(this.x + o.x, this.y + o.y); }
  sub(o) { return new UsualVector(this.x - o.x, this.y - o.y); }
  subtract(o) { return this.sub(o); }
  dot(o) { return this.x * o.x + this.y * o.y; }
  lengthSq() { return this.dot(this); }
  length() { return Math.sqrt(this.dot(this)); }
  magnitude() { return this.length(); }
  distanceToSquared(o) { return this.sub(o).lengthSq(); }
  distanceSq(o) { return this.distanceToSquared(o); }
  distanceTo(o) { return this.sub(o).length(); }
  distance(o) { return this.distanceTo(o); }
  multiplyScalar(k) { return new UsualVector(this.x * k, this.y * k); }
  scale(k) { return this.multiplyScalar(k); }
  cross(o) { return this.x * o.y - this.y * o.x; }
  normalized() { return this.scale(1 / (this.length() || 1)); }

  static add(a, b) { return new UsualVector(a.x + b.x, a.y + b.y); }
  static sub(a, b) { return new UsualVector(a.x - b.x, a.y - b.y); }
  static subtract(a, b) { return UsualVector.sub(a, b); }
  static dot(a, b) { return a.x * b.x + a.y * b.y; }
  static mag(v) { return Math.hypot(v.x, v.y); }
  static magnitude(v) { return UsualVector.mag(v); }
  static distance(a, b) { return Math.hypot(a.x - b.x, a.y - b.y); }
}

class Vector2 extends UsualVector {}
class Vec2 extends UsualVector {}
const THREE = {Vector2};
