const SIZE = 16;
const level = ["####", "#..#", "####"];
const walls = [];

function stuck(p) {
  for (let r = Math.floor(p.y / SIZE); r * SIZE < p.y + p.h; r++)
    for (let c = Math.floor(p.x / SIZE); c * SIZE < p.x + p.w; c++) if (level[r][c] === "#") return true;
  return false;
}

function step(player) {
  player.x += player.vx;
  player.y += player.vy;
  if (stuck(player)) {
    player.x -= player.vx;
    player.y -= player.vy;
  }
}

class Hero {
  move(dt) {
    let dx = this.velocity.x * dt, dy = this.velocity.y * dt;
    for (const w of walls) {
      if (this.y + this.height <= w.y + 1e-6 || this.y >= w.y + w.height - 1e-6) continue;
      if (dx > 0 && w.x >= this.x + this.width - 1e-6) dx = Math.min(dx, w.x - this.x - this.width);
      if (dx < 0 && w.x + w.width <= this.x + 1e-6) dx = Math.max(dx, w.x + w.width - this.x);
    }
    this.x += dx;
    for (const w of walls) {
      if (this.x + this.width <= w.x + 1e-6 || this.x >= w.x + w.width - 1e-6) continue;
      if (dy > 0 && w.y >= this.y + this.height - 1e-6) dy = Math.min(dy, w.y - this.y - this.height);
      if (dy < 0 && w.y + w.height <= this.y + 1e-6) dy = Math.max(dy, w.y + w.height - this.y);
    }
    this.y += dy;
  }
}

function collide(a, b) {
  const dx = b.x - a.x, dy = b.y - a.y, d = Math.hypot(dx, dy);
  if (d >= a.r + b.r) return { hit: false };
  return { hit: true, depth: a.r + b.r - d, normal: d ? { x: dx / d, y: dy / d } : { x: 0, y: 1 } };
}
