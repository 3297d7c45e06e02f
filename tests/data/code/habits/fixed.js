const TILE = 24;

function meets(a, b) {
  return a.x < b.x + 24 && b.x < a.x + 16 && a.y < b.y + 24 && b.y < a.y + 32;
}

// The box of the hero starts 4 to the right of its picture.
function inset(hero, wall) {
  return hero.x + 4 < wall.x + wall.w && wall.x < hero.x + 28 && hero.y < wall.y + wall.h && wall.y < hero.y + 30;
}

function close(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y) < 0.7;
}

function diamond(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 20;
}

function oneSided(a, b) {
  return a.x < b.x + 24 && a.y < b.y + 24 && b.y < a.y + 32;
}

function slip(point, rect) {
  return point.x > rect.x && point.x < rect.x + rect.w && point.y > rect.y && point.y < rect.y + rect.w;
}

function lent(other) {
  return Math.hypot(this.x - other.x, this.y - other.y) < this.r + other.r;
}

function either(a, b) {
  if (a.kind === "circle" && b.kind === "circle") return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r;
  return false;
}

function Bubble() {
  this.picture = loadImage("bubble.png");
  this.x = width / 2;
  this.y = height / 2;
  this.r = 10;
  this.pops = function (p, pin) {
    return p.dist(this.x, this.y, pin.x, pin.y) < this.r;
  };
}

function inQuadrant(area, point) {
  return point.x >= area.x - area.w && point.x < area.x + area.w && point.y >= area.y - area.h && point.y < area.y + area.h;
}

function unhalved(a, b) {
  return Math.abs(a.x - b.x) < a.w + b.w && Math.abs(a.y - b.y) < a.h + b.h;
}

var PIPE_WIDTH = 70, PIPE_HEIGHT = 200;

function forgiving(bird, pipe) {
  return bird.x + bird.w - 4 > pipe.x && bird.x + 4 < pipe.x + PIPE_WIDTH && bird.y + bird.h - 4 > pipe.y && bird.y + 4 < pipe.y + PIPE_HEIGHT;
}

function touchesSprite(a, b) {
  return meets(a, b);
}

function hitsWall(hero, wall) {
  return hero.x < wall.x + wall.w && wall.x < hero.x + 16 && hero.y < wall.y + wall.h && wall.y < hero.y + 32;
}

function alongVector(a, b) {
  const cross = a.vector.x * b.vector.y - a.vector.y * b.vector.x;
  const dx = b.point.x - a.point.x, dy = b.point.y - a.point.y;
  const t = (dx * b.vector.y - dy * b.vector.x) / cross, u = (dx * a.vector.y - dy * a.vector.x) / cross;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}
