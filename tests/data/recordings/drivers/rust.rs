mod graze_recorder;

fn main() {
    let mut rec = graze_recorder::Recorder::create("run.jsonl").unwrap();
    rec.rect("wall \"é\" \\ 壁\n😀 %s", 1000.5, -200.0, 2.0, 400.0);
    rec.circle("coin", 1.25, 2.0, 3.0);
    rec.role("pickup");
    rec.polygon("ramp", &[[0.0, 50.0], [8.5, 50.0], [0.0, 60.0]]);
    rec.rect("игрок", 980.25, 0.0, 12.0, 16.0);
    rec.wanted(0.0, 0.0);
    rec.end_frame().unwrap();
    rec.value("speed", 1234.5);
    rec.rect("игрок", 1020.75, 0.0, 12.0, 16.0);
    rec.gone("coin");
    rec.wanted(40.5, 0.0);
    rec.text("state", "it's \"on\"");
    rec.value("broken", f32::NAN);
    rec.end_frame().unwrap();
    rec.end_frame().unwrap();
}
