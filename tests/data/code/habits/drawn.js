// It takes positions for centres, and they are drawn as corners.
function paint(ctx, tile) {
  ctx.fillRect(tile.x, tile.y, tile.w, tile.h);
}

function touches(a, b) {
  return Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;
}
