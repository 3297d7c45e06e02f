module rules {
  export class Reach {
    private last = { dx: 0, dy: 0 };

    covers(x: number, y: number, radius: number, px: number, py: number): boolean {
      this.last.dx = px - x;
      this.last.dy = py - y;
      return this.last.dx * this.last.dx + this.last.dy * this.last.dy < radius * radius;
    }
  }
}
