import { Figure } from "./figure";

export class UprightBox extends Figure {
  constructor(public x: number, public y: number, public width: number, public height: number) {
    super();
  }

  span(axis: number): [number, number] {
    return axis === 0 ? [this.x, this.x + this.width] : [this.y, this.y + this.height];
  }
}
