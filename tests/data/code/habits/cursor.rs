use ggez::mint::Point2;

pub struct Button {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

impl Button {
    pub fn holds<P>(&self, point: P) -> bool
    where
        P: Into<Point2<f32>>,
    {
        let point = point.into();
        point.x > self.x && point.x < self.x + self.w && point.y > self.y && point.y < self.y + self.h
    }
}
