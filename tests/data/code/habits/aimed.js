// Segments and capsules that are not given by two ends.
function gapToSpine(x, y, dx, dy, length, p) {
  const along = Math.max(0, Math.min(length, (p.x - x) * dx + (p.y - y) * dy));
  return Math.hypot(p.x - x - dx * along, p.y - y - dy * along);
}

function torchLights(torch, moth) {
  return gapToSpine(torch.x, torch.y, Math.cos(torch.sweep), Math.sin(torch.sweep), torch.range, moth) < moth.radius;
}

function torchLightsFar(torch, moth) {
  const dx = Math.cos(torch.sweep), dy = Math.sin(torch.sweep);
  return gapToSpine(torch.x, torch.y, dx, dy, torch.range * 2, moth) < moth.radius;
}

function oarTouches(oar, buoy) {
  return gapToSpine(oar.origin.x, oar.origin.y, oar.direction.x, oar.direction.y, oar.length, buoy) < oar.radius + buoy.radius;
}

// Parallel lines leave a denominator that is a hair from zero, which is no fault of logic.
function torchCuts(torch, from, to) {
  const dx = Math.cos(torch.angle) * torch.length, dy = Math.sin(torch.angle) * torch.length;
  const ex = to.x - from.x, ey = to.y - from.y, fx = from.x - torch.x, fy = from.y - torch.y;
  const den = dx * ey - dy * ex;
  if (den === 0) return false;
  const t = (fx * ey - fy * ex) / den, u = (fx * dy - fy * dx) / den;
  return t > 0 && t < 1 && u > 0 && u < 1;
}

function bodyHolds(body, p) {
  const dy = Math.max(0, Math.abs(p.y - body.y) - (body.height / 2 - body.radius));
  return Math.hypot(p.x - body.x, dy) < body.radius;
}

function capsHold(body, p) {
  const dy = Math.abs(p.y - body.y) - (body.height / 2 - body.radius);
  return Math.hypot(p.x - body.x, dy) < body.radius;
}

function slabHolds(slab, p) {
  const dx = p.x - slab.center.x, dy = p.y - slab.center.y;
  return Math.abs(dx * slab.axisA.x + dy * slab.axisA.y) < slab.half.x && Math.abs(dx * slab.axisB.x + dy * slab.axisB.y) < slab.half.y;
}

function raftHolds(raft, p) {
  const dx = p.x - raft.center.x, dy = p.y - raft.center.y, c = Math.cos(raft.heading), s = Math.sin(raft.heading);
  return Math.abs(dx * c + dy * s) < raft.length / 2 && Math.abs(dy * c - dx * s) < raft.width / 2;
}

function gunHits(gun, moth) {
  return gapToSpine(gun.x, gun.y, Math.sin(gun.angle), -Math.cos(gun.angle), gun.range, moth) < moth.radius;
}

function railTouches(rail, buoy) {
  return gapToSpine(rail.x, rail.y, rail.dx / rail.length, rail.dy / rail.length, rail.length, buoy) < buoy.radius;
}

function batHolds(bat, p) {
  return Math.hypot(Math.max(0, Math.abs(p.x - bat.x) - bat.length / 2), p.y - bat.y) < bat.radius;
}
