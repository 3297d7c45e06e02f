#[derive(Clone, Copy)]
pub struct Rect {
    x: i32,
    y: i32,
    w: i32,
    h: i32,
}

impl Rect {
    fn meets(&self, o: &Rect) -> bool {
        self.x < o.x + o.w && o.x < self.x + self.w && self.y < o.y + o.h && o.y < self.y + self.h
    }

    pub fn slide(&mut self, motion: (i32, i32), walls: &[Rect]) {
        for (amount, sx, sy) in [(motion.0, motion.0.signum(), 0), (motion.1, 0, motion.1.signum())] {
            for _ in 0..amount.abs() {
                let next = Rect { x: self.x + sx, y: self.y + sy, ..*self };
                if walls.iter().any(|wall| next.meets(wall)) {
                    break;
                }
                self.x = next.x;
                self.y = next.y;
            }
        }
    }

    pub fn penetration(&self, o: &Rect) -> Option<(i32, i32)> {
        let x = (self.x + self.w - o.x).min(o.x + o.w - self.x);
        let y = (self.y + self.h - o.y).min(o.y + o.h - self.y);
        let sx = if self.x < o.x { -1 } else { 1 };
        let sy = if self.y < o.y { -1 } else { 1 };
        self.meets(o).then_some(if x < y { (x * sx, 0) } else { (0, y * sy) })
    }
}
