// Writes a recording for Graze. Save this as graze_recorder.ts, and add to your game:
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
type GrazeKeys = { [key: string]: unknown };

export class GrazeRecorder {
  private readonly lines: string[] = [];
  private readonly write: (line: string) => unknown;
  private line: GrazeKeys & { frame: number; shapes: GrazeKeys[]; gone: string[] };

  constructor(write?: (line: string) => unknown) {
    this.write = write || ((line) => this.lines.push(line));
    this.line = { frame: 0, shapes: [], gone: [] };
  }

  // x, y is the corner with the least coordinates.
  rect(name: string | number, x: number, y: number, w: number, h: number): void {
    this.line.shapes.push({ name: String(name), type: "rect", x, y, w, h });
  }

  circle(name: string | number, x: number, y: number, r: number): void {
    this.line.shapes.push({ name: String(name), type: "circle", x, y, r });
  }

  // Each point is [x, y].
  polygon(name: string | number, points: number[][]): void {
    this.line.shapes.push({ name: String(name), type: "polygon", points: points.map(([x, y]) => [x, y]) });
  }

  // Of the last shape: its speed times the frame's time, before any collision.
  wanted(dx: number, dy: number): void {
    this.line.shapes[this.line.shapes.length - 1].move = [dx, dy];
  }

  // Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
  role(role: string): void {
    this.line.shapes[this.line.shapes.length - 1].role = role;
  }

  // Anything that you want to see beside this frame.
  value(key: string, value: unknown): void {
    this.line[key] = value;
  }

  gone(name: string | number): void {
    this.line.gone.push(String(name));
  }

  endFrame(): void {
    const spelled = (_key: string, value: unknown): unknown =>
      typeof value === "number" && !isFinite(value) ? String(value) : value;
    this.write(JSON.stringify(this.line, spelled) + "\n");
    this.line = { frame: this.line.frame + 1, shapes: [], gone: [] };
  }

  download(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(this.lines));
    link.download = "run.jsonl";
    link.click();
  }
}
