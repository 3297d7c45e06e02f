export abstract class Figure {
  abstract span(axis: number): [number, number];

  meets(other: Figure): boolean {
    return [0, 1].every((axis) => {
      const [low, high] = this.span(axis);
      const [otherLow, otherHigh] = other.span(axis);
      return low < otherHigh && otherLow < high;
    });
  }
}
