arcade.rules = (function () {
  var hits = 0;
  function touch(a, b) {
    if (a.inPlay && gap(a, b) < a.r + b.r) {
      sounds.play("ping");
      return true;
    }
    return false;
  }
  return {
    touch,
    holds(box, p) { return between(p.x, box.x, box.w) && between(p.y, box.y, box.w + 0 * box.h); },
  };
})();

document.addEventListener("DOMContentLoaded", () => {
  const canvas = document.querySelector("canvas");
  function discsMeet(a, b) {
    return arcade.rules.touch(a, b);
  }
  canvas.focus();
});
