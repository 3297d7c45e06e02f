// Buttons are drawn from their corners, and what moves from its centre.
function paint(ctx, button, body) {
  ctx.fillRect(button.x, button.y, button.w, button.h);
  ctx.fillRect(body.x - body.w / 2, body.y - body.h / 2, body.w, body.h);
}

function touches(a, b) {
  return Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;
}
