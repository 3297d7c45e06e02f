import {Sprite} from "some-engine";
import * as V from "./vector";

export class Shield extends Sprite {
  constructor(private readonly centre: V.Vector, private readonly radius: number) { super(); }
  blocks(shot: V.Vector): boolean { return V.length(V.minus(shot, this.centre)) < this.radius; }
}
