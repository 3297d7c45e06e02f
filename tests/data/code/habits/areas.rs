#[derive(Clone, Copy)]
pub struct P {
    pub x: f32,
    pub y: f32,
}

fn area(a: P, b: P, c: P) -> f32 {
    ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)).abs()
}

// Right but for rounding.
pub fn in_turned_rect(a: P, b: P, c: P, d: P, point: P) -> bool {
    area(a, b, point) + area(b, c, point) + area(c, d, point) + area(d, a, point) <= area(a, b, c) + area(c, d, a)
}
