// Generators, functions as values, closures and private fields.
function* sides(points) {
  for (let i = 0; i < points.length; i++) yield [points[i], points[(i + 1) % points.length]];
}

function holds(points, p) {
  let odd = false;
  for (const [a, b] of sides(points)) {
    if (a.y > p.y !== b.y > p.y && p.x < a.x + ((p.y - a.y) * (b.x - a.x)) / (b.y - a.y)) odd = !odd;
  }
  return odd;
}

const edgesOf = ({ x, y, w, h }) => [x, y, x + w, y + h];

function meets(a, b) {
  const [p, q] = [a, b].map(edgesOf);
  return p[0] < q[2] && q[0] < p[2] && p[1] < q[3] && q[1] < p[3];
}

function makeHalo(centre, radius) {
  return { centre, radius, covers(p) { return Math.hypot(p.x - centre.x, p.y - centre.y) < radius; } };
}

class Bell {
  #centre;
  #radius;
  constructor(x, y, radius) {
    this.#centre = { x, y };
    this.#radius = radius;
  }
  rings(other) {
    return Math.hypot(this.#centre.x - other.#centre.x, this.#centre.y - other.#centre.y) < this.#radius + other.#radius;
  }
}

function cellsClash(a, b) {
  return a.col <= b.col + b.cols - 1 && b.col <= a.col + a.cols - 1 && a.row <= b.row + b.rows - 1 && b.row <= a.row + a.rows - 1;
}
