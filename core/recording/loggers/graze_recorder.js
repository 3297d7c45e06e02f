// Writes a recording for Graze. Paste this into your game, and add:
//
//     const rec = new GrazeRecorder();
//     rec.rect("wall 1", 0, 64, 16, 16);    // each solid once, by a name of its own
//     // In every frame, after the collisions:
//     rec.rect("player", x, y, w, h);       // where it is now
//     rec.wanted(dx, dy);                   // the move that it tried
//     rec.endFrame();
//
// In a browser, call rec.download() once the bug has shown. In Node, give it somewhere to write:
//
//     const file = fs.openSync("run.jsonl", "w");
//     const rec = new GrazeRecorder((line) => fs.writeSync(file, line));
//
// Then run: graze run.jsonl
class GrazeRecorder {
  constructor(write) {
    this.lines = [];
    this.write = write || ((line) => this.lines.push(line));
    this.line = { frame: 0, shapes: [], gone: [] };
  }

  // x, y is the corner with the least coordinates.
  rect(name, x, y, w, h) {
    this.line.shapes.push({ name: String(name), type: "rect", x, y, w, h });
  }

  circle(name, x, y, r) {
    this.line.shapes.push({ name: String(name), type: "circle", x, y, r });
  }

  // Each point is [x, y].
  polygon(name, points) {
    this.line.shapes.push({ name: String(name), type: "polygon", points: points.map(([x, y]) => [x, y]) });
  }

  // Of the last shape: its speed times the frame's time, before any collision.
  wanted(dx, dy) {
    this.line.shapes[this.line.shapes.length - 1].move = [dx, dy];
  }

  // Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
  role(role) {
    this.line.shapes[this.line.shapes.length - 1].role = role;
  }

  // Anything that you want to see beside this frame.
  value(key, value) {
    this.line[key] = value;
  }

  gone(name) {
    this.line.gone.push(String(name));
  }

  endFrame() {
    const spelled = (_key, value) => (typeof value === "number" && !isFinite(value) ? String(value) : value);
    this.write(JSON.stringify(this.line, spelled) + "\n");
    this.line = { frame: this.line.frame + 1, shapes: [], gone: [] };
  }

  download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(this.lines));
    link.download = "run.jsonl";
    link.click();
  }
}
