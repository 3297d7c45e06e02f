// Only buttons are drawn here, and other positions are centres.
function paint(ctx, button) {
  ctx.fillRect(button.x, button.y, button.w, button.h);
}

function touches(a, b) {
  const left = a.x - a.w / 2, top = a.y - a.h / 2;
  return left < b.x + b.w / 2 && b.x - b.w / 2 < left + a.w && top < b.y + b.h / 2 && b.y - b.h / 2 < top + a.h;
}
