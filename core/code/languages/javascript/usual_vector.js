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
}
