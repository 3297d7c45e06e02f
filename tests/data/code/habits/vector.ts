export type Vector = {x: number; y: number};
export const minus = (a: Vector, b: Vector): Vector => ({x: a.x - b.x, y: a.y - b.y});
export function length(v: Vector): number { return Math.sqrt(v.x * v.x + v.y * v.y); }
