use std::ops::Sub;

#[derive(Clone, Copy)]
pub struct Spot { pub x: f32, pub y: f32 }

macro_rules! by_parts {
    ($name:ident, $method:ident, $sign:tt) => {
        impl $name for Spot {
            type Output = Spot;
            fn $method(self, o: Spot) -> Spot { Spot { x: self.x $sign o.x, y: self.y $sign o.y } }
        }
    };
}
by_parts!(Sub, sub, -);

pub fn near(centre: Spot, radius: f32, p: Spot) -> bool {
    let gap = p - centre;
    gap.x.hypot(gap.y) < radius
}
