pub enum Collider {
    Box { width: f32, height: f32 },
    Circle(f32),
}

pub fn touches(a: &Collider, a_pos: (f32, f32), b: &Collider, b_pos: (f32, f32)) -> bool {
    let (dx, dy) = ((a_pos.0 - b_pos.0).abs(), (a_pos.1 - b_pos.1).abs());
    match (a, b) {
        (Collider::Circle(r), Collider::Circle(s)) => dx.hypot(dy) < r + s,
        (Collider::Circle(r), Collider::Box { width, height }) => dx < r + width / 2.0 && dy < r + height / 2.0,
        _ => false,
    }
}
