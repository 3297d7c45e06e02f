let bird;
function setup() { createCanvas(400, 400); bird = new Bird(); }

function Pipe() {
  this.x = 400;
  this.y = 0;
  this.w = 20;
  this.h = 80;
  this.hits = function (mouse) {
    return mouse.x > this.x && mouse.x < this.x + this.w && mouse.y > this.y - this.h && mouse.y < this.y + this.h;
  };
}
