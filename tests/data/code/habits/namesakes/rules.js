import { span } from './flat.js';
import { span as blocks } from './streets.js';
import * as streets from './streets.js';

export function touches(a, b) {
  return span({ x: a.x - b.x, y: a.y - b.y }) < a.r + b.r;
}

export function touchesByStreet(a, b) {
  return streets.span({ x: a.x - b.x, y: a.y - b.y }) < a.r + b.r;
}

export function touchesByBlock(a, b) {
  const gap = { x: a.x - b.x, y: a.y - b.y };
  return span(gap) < a.r + b.r && blocks(gap) < a.r + b.r;
}
