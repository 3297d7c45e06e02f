// Graze's stand-in for p5's maths and vectors.
const PI = Math.PI;
const TWO_PI = 2 * Math.PI;
const HALF_PI = Math.PI / 2;
const QUARTER_PI = Math.PI / 4;
const abs = Math.abs;
const sqrt = Math.sqrt;
const pow = Math.pow;
const floor = Math.floor;
const ceil = Math.ceil;
const round = Math.round;
const sin = Math.sin;
const cos = Math.cos;
const tan = Math.tan;
const asin = Math.asin;
const acos = Math.acos;
const atan = Math.atan;
const atan2 = Math.atan2;
const mag = Math.hypot;

const min = (...values) => Math.min(...values.flat());
const max = (...values) => Math.max(...values.flat());
const sq = (n) => n * n;
const radians = (angle) => (angle * Math.PI) / 180;
const degrees = (angle) => (angle * 180) / Math.PI;
const constrain = (n, low, high) => Math.max(Math.min(n, high), low);
const lerp = (from, to, t) => t * (to - from) + from;
const dist = (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1);
const random = (low = 1, high = 0) => (Array.isArray(low) ? low[0] : (low + high) / 2);
const color = () => ({});
const createVector = (x = 0, y = 0) => new Vector(x, y);

class Vector {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  get z() { return 0; }
  set(x, y) { [this.x, this.y] = x instanceof Vector ? [x.x, x.y] : [x, y]; return this; }
  copy() { return new Vector(this.x, this.y); }
  add(v, y) { return y === undefined ? this.set(this.x + v.x, this.y + v.y) : this.set(this.x + v, this.y + y); }
  sub(v, y) { return y === undefined ? this.set(this.x - v.x, this.y - v.y) : this.set(this.x - v, this.y - y); }
  mult(k, ky = k) { return this.set(this.x * k, this.y * ky); }
  div(k) { return k === 0 ? this : this.set(this.x / k, this.y / k); }
  dot(v, y) { return y === undefined ? this.x * v.x + this.y * v.y : this.x * v + this.y * y; }
  cross(v) { return {x: 0, y: 0, z: this.x * v.y - this.y * v.x}; }
  magSq() { return this.x * this.x + this.y * this.y; }
  mag() { return Math.sqrt(this.magSq()); }
  dist(v) { return Math.hypot(v.x - this.x, v.y - this.y); }
  normalize() { return this.div(this.mag()); }
  setMag(length) { return this.normalize().mult(length); }
  heading() { return Math.atan2(this.y, this.x); }
  limit(most) { return this.magSq() > most * most ? this.setMag(most) : this; }
  lerp(v, t) { return this.set(lerp(this.x, v.x, t), lerp(this.y, v.y, t)); }
  equals(v, y) { return y === undefined ? this.x === v.x && this.y === v.y : this.x === v && this.y === y; }
  rotate(angle) {
    return this.set(this.x * Math.cos(angle) - this.y * Math.sin(angle), this.x * Math.sin(angle) + this.y * Math.cos(angle));
  }

  static add(a, b) { return new Vector(a.x + b.x, a.y + b.y); }
  static sub(a, b) { return new Vector(a.x - b.x, a.y - b.y); }
  static mult(v, k) { return new Vector(v.x * k, v.y * k); }
  static div(v, k) { return new Vector(v.x, v.y).div(k); }
  static dot(a, b) { return a.x * b.x + a.y * b.y; }
  static dist(a, b) { return Math.hypot(b.x - a.x, b.y - a.y); }
  static lerp(a, b, t) { return new Vector(lerp(a.x, b.x, t), lerp(a.y, b.y, t)); }
  static cross(a, b) { return Vector.prototype.cross.call(a, b); }
  static mag(v) { return Math.sqrt(Vector.dot(v, v)); }
  static normalize(v) { return new Vector(v.x, v.y).normalize(); }
  static fromAngle(angle, length = 1) { return new Vector(length * Math.cos(angle), length * Math.sin(angle)); }
}

// In instance mode, a sketch's functions are those of an object.
class GrazeSketch {
  dist(x1, y1, x2, y2) { return dist(x1, y1, x2, y2); }
  abs(n) { return abs(n); }
  sqrt(n) { return sqrt(n); }
  sq(n) { return sq(n); }
  pow(n, power) { return pow(n, power); }
  min(...values) { return min(...values); }
  max(...values) { return max(...values); }
  constrain(n, low, high) { return constrain(n, low, high); }
  createVector(x, y) { return createVector(x, y); }
  floor(n) { return floor(n); }
  round(n) { return round(n); }
  sin(angle) { return sin(angle); }
  cos(angle) { return cos(angle); }
  radians(angle) { return radians(angle); }
  mag(x, y) { return mag(x, y); }
}

// Its functions are also those of an instance.
const p5 = Object.assign(function () {}, {Vector, prototype: globalThis});
