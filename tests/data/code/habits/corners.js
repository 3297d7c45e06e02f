function heightOf(box) {
  return box.y2 - box.y1;
}

// Both tests of y are the wrong way round.
function reversed(a, b) {
  return a.x1 <= b.x2 && a.x2 >= b.x1 && a.y1 >= b.y2 && a.y2 <= b.y1;
}

// The position is the middle of the vertices, and no offset for them.
function isOnInnerSides(shape, point) {
  return shape.vertices.every((from, i) => {
    const to = shape.vertices[(i + 1) % shape.vertices.length];
    const side = (p) => (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
    return side(point) * side(shape.position) >= 0;
  });
}
