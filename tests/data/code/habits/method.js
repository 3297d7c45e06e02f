  overlaps(other) {
    ctx.strokeRect(this.pos.x, this.pos.y, 1, 1);
    if (!other.alive) return false;
    return dist(this.pos.x, this.pos.y, other.pos.x, other.pos.y) < (this.size + other.size) / 2;
  }
