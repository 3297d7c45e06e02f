float squared(float n) {
  return n * n;
}

class Pad {
  float x, y, radius;
}
