static class Detector {
  static boolean over(float px, float py, float cx, float cy, float r) {
    return dist(px, py, cx, cy) < r;
  }
}
