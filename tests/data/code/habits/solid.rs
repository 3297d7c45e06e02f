use std::cmp::Ordering;

pub trait Solid {
    fn outline(&self) -> Disc;
}

#[derive(Clone, Copy)]
pub struct Disc { x: f32, y: f32, r: f32 }

fn compared(a: f32, b: f32) -> Ordering { a.total_cmp(&b) }

pub fn solids_meet(a: &dyn Solid, b: &dyn Solid) -> bool {
    let (p, q) = (a.outline(), b.outline());
    compared((p.x - q.x).hypot(p.y - q.y), p.r + q.r) == Ordering::Less
}
