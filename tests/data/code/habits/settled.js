// The answer is changed out of sight of the `return`, so nothing may be left out.
function anyAxisApart(a, b) {
  let meets = true;
  const part = () => { meets = false; };
  if (a.x + a.w <= b.x || b.x + b.w <= a.x) part();
  if (a.y + a.h <= b.y || b.y + b.h <= a.y) part();
  return meets;
}

// The last test only looks as if it came after the answer.
function forgetsBelow(a, b) {
  let meets = a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h;
  if (b.y >= a.y + a.h && meets) return meets;
  if (b.y >= a.y + a.h) meets = false;
  return meets;
}

const found = [];

function gather(a, b) {
  found.length = 0;
  if (Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r) found.push(b);
}

// What is returned is filled in after it is named.
function contactsOf(a, b) {
  const contacts = found;
  gather(a, b);
  return contacts;
}

function collidesBackwards(a, b) {
  let hit = 0;
  if (Math.hypot(a.x - b.x, a.y - b.y) > a.r + b.r) hit = 1;
  return hit;
}

function inSafeZone(a, b) {
  return a.x >= b.x + b.w || b.x >= a.x + a.w || a.y >= b.y + b.h || b.y >= a.y + a.h;
}

function inCircle(x1, y1, x2, y2, r2) {
  return (x1 - x2) ** 2 + (y1 - y2) ** 2 < r2;
}
