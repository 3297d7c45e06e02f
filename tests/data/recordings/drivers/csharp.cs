class Game {
  static void Main() {
    System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
    System.Console.WriteLine(0.5);
    var rec = new GrazeRecorder("run.jsonl");
    rec.Rect("wall \"é\" \\ 壁\n😀 %s", 1000.5, -200, 2, 400);
    rec.Circle("coin", 1.25, 2, 3);
    rec.Role("pickup");
    rec.Polygon("ramp", 0, 50, 8.5, 50, 0, 60);
    rec.Rect("игрок", 980.25, 0, 12, 16);
    rec.Wanted(0, 0);
    rec.EndFrame();
    rec.Value("speed", 1234.5);
    rec.Rect("игрок", 1020.75, 0, 12, 16);
    rec.Gone("coin");
    rec.Wanted(40.5, 0);
    rec.Value("state", "it's \"on\"");
    rec.Value("broken", double.NaN);
    rec.EndFrame();
    rec.EndFrame();
  }
}
