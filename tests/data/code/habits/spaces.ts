export namespace Flat {
  export function gap(a: {x: number; y: number}, b: {x: number; y: number}): number {
    return Math.hypot(a.x - b.x, a.y - b.y);
  }
}

export function within(point: {x: number; y: number}, centre: {x: number; y: number}, radius: number): boolean {
  return Flat.gap(point, centre) < radius;
}
