import { clamp } from "~maths/numbers";

export function ballHitsBox(ball: { x: number; y: number; r: number }, box: any): boolean {
  return Math.hypot(ball.x - clamp(ball.x, box.left, box.right), ball.y - clamp(ball.y, box.top, box.bottom)) < ball.r;
}
