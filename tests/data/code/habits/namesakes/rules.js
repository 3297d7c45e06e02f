import { span } from './flat.js';
import * as streets from './streets.js';

export function touches(a, b) {
  return span({ x: a.x - b.x, y: a.y - b.y }) < a.r + b.r;
}

export function touchesByStreet(a, b) {
  return streets.span({ x: a.x - b.x, y: a.y - b.y }) < a.r + b.r;
}
