class Game {
  public static void main(String[] args) {
    java.util.Locale.setDefault(java.util.Locale.GERMANY);
    System.out.printf("%.1f%n", 0.5);
    GrazeRecorder rec = new GrazeRecorder("run.jsonl");
    rec.rect("wall \"é\" \\ 壁\n😀 %s", 1000.5, -200, 2, 400);
    rec.circle("coin", 1.25, 2, 3);
    rec.role("pickup");
    rec.polygon("ramp", 0, 50, 8.5, 50, 0, 60);
    rec.rect("игрок", 980.25, 0, 12, 16);
    rec.wanted(0, 0);
    rec.endFrame();
    rec.value("speed", 1234.5);
    rec.rect("игрок", 1020.75, 0, 12, 16);
    rec.gone("coin");
    rec.wanted(40.5, 0);
    rec.value("state", "it's \"on\"");
    rec.value("broken", Double.NaN);
    rec.endFrame();
    rec.endFrame();
  }
}
