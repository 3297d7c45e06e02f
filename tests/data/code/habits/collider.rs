use my_engine::vectors::Vec2;

pub trait Collider {
    fn hits(&self, other: &Self) -> bool;
}

pub struct Disc {
    centre: Vec2<f32>,
    radius: f32,
}

impl Collider for Disc {
    fn hits(&self, other: &Self) -> bool {
        (self.centre.x - other.centre.x).hypot(self.centre.y - other.centre.y) < self.radius + other.radius
    }
}
