import {Sprite} from "some-engine";

export const Crate = Sprite.extend({
  meets: function (b) {
    return this.x < b.x + b.w && b.x < this.x + this.w && this.y < b.y + b.h && b.y < this.y + this.h;
  },
});

class Orb {
  #x;
  #y;
  #r;

  constructor(x, y, r) {
    this.#x = x;
    this.#y = y;
    this.#r = r;
  }

  joins(o) { return Math.hypot(this.#x - o.#x, this.#y - o.#y) < this.#r + o.#r; }
}

class Button {
  holds = (point) =>
    point.x > this.x && point.x < this.x + this.w && point.y > this.y && point.y < this.y + this.w;
}

export async function touch(a, b) {
  return a.position.distanceTo(b.position) < a.radius + b.radius;
}

function onBothAxes(a, b) {
  return ["x", "y"].every((axis, i) => {
    const size = ["w", "h"][i];
    return a[axis] < b[axis] + b[size] && b[axis] < a[axis] + a[size];
  });
}

function onPage(element, x, y) {
  return x > element.offsetLeft && x < element.offsetLeft + element.offsetWidth &&
    y > element.offsetTop && y < element.offsetTop + element.offsetHeight;
}

function inQuery(box, x, y) {
  const at = box.offset();
  return x > at.left && x < at.left + box.outerWidth(true) && y > at.top && y < at.top + box.outerHeight(true);
}

async function later(a, b) {
  return await touch(a, b);
}
