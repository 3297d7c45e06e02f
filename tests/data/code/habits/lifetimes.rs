pub struct Moth<'a> {
    picture: &'a Texture<'a>,
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl<'a> Moth<'a> {
    pub fn meets(&self, other: &Moth<'a>, cutoff: Option<f32>) -> bool {
        let apart = (self.x - other.x).hypot(self.y - other.y);
        if cutoff.is_some() && apart > cutoff.unwrap() {
            return false;
        }
        apart < self.radius + other.radius
    }
}
