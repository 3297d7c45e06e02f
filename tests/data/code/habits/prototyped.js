var Arcade = Arcade || {};

Arcade.Frame = function (x, y, width, height) {
  this.place(x, y, width, height);
};

Arcade.Frame.prototype = {
  meets: function (other, ghost) {
    var at = typeof ghost === "object" ? ghost : other;
    if (typeof ghost === "object") at = ghost;
    return this.x < at.x + other.width && at.x < this.x + this.width &&
      this.y < at.y + other.height && at.y < this.y + this.height;
  },
};
