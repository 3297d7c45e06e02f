let lives = 3;

function catches(net, fish) {
  if (Math.hypot(net.x - fish.x, net.y - fish.y) < net.r + fish.r) {
    scoreboard.total += fish.weight * 10;
    if (lives < 5) lives = lives + bonusFor(fish);
    return true;
  }
  return false;
}

function blocks(a, b) {
  if (a.x >= b.x + b.w || b.x >= a.x + a.w) return false;
  if (a.y >= b.y + b.h) return false;
  shakeCamera(a.mass);
  a.sprite.tint = RED;
  return true;
}

function blocksUnlessAbove(a, b) {
  if (a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h) {
    const gap = b.y - (a.y + a.h);
    if (gap >= 0) return false;
    camera.shake(gap);
    return true;
  }
  return false;
}

function gap(a, b) {
  const between = Math.hypot(a.x - b.x, a.y - b.y) - (a.r + b.r);
  return between;
}

function depth(a, b) {
  return a.r + b.r - Math.hypot(a.x - b.x, a.y - b.y);
}

function insistOnTouch(a, b) {
  if (Math.hypot(a.x - b.x, a.y - b.y) >= a.r + b.r) throw new Error("apart");
}

function touches(a, b) {
  if (a && b) {
    try {
      insistOnTouch(a, b);
      return true;
    } catch (error) {
      return false;
    }
  }
  return false;
}
