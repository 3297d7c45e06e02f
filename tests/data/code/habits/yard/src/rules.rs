use crate::spans;

pub trait Placed {
    fn x(&self) -> f32;
    fn y(&self) -> f32;
    fn radius(&self) -> f32;
}

pub struct Crate {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

pub struct Touch {
    gap: f32,
}

pub fn discs_meet<T: Placed>(a: &T, b: &impl Placed) -> bool {
    (a.x() - b.x()).hypot(a.y() - b.y()) < a.radius() + b.radius()
}

pub fn meet(a: &Crate, b: &Crate) -> bool {
    spans::meet(a.x, a.x + a.w, b.x, b.x + b.w) && spans::meet(a.y, a.y + a.h, b.y, b.y + b.h)
}

pub fn touch_of(x: f32, y: f32, radius: f32, px: f32, py: f32) -> Option<Touch> {
    let gap = (px - x).hypot(py - y) - radius;
    if gap < 0.0 { Some(Touch { gap }) } else { None }
}
