// Graze's stand-in for the Rect and Circle of macroquad. Those of quad_rect.rs do without glam.
pub mod glam;
use glam::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self { Self { x, y, w, h } }
    pub fn left(&self) -> f32 { self.x }
    pub fn top(&self) -> f32 { self.y }
    pub fn right(&self) -> f32 { self.x + self.w }
    pub fn bottom(&self) -> f32 { self.y + self.h }
    pub fn overlaps(&self, o: &Self) -> bool {
        self.x <= o.right() && o.x <= self.right() && self.y <= o.bottom() && o.y <= self.bottom()
    }
    pub fn point(&self) -> Vec2 { Vec2 { x: self.x, y: self.y } }
    pub fn size(&self) -> Vec2 { Vec2 { x: self.w, y: self.h } }
    pub fn center(&self) -> Vec2 { Vec2 { x: self.x + self.w / 2.0, y: self.y + self.h / 2.0 } }
    pub fn offset(self, by: Vec2) -> Self { Self { x: self.x + by.x, y: self.y + by.y, ..self } }
    pub fn move_to(&mut self, p: Vec2) { *self = Self { x: p.x, y: p.y, ..*self } }
    pub fn contains(&self, p: Vec2) -> bool { self.overlaps(&Self::new(p.x, p.y, 0.0, 0.0)) }
    pub fn intersect(&self, o: Self) -> Option<Self> {
        let (x, y) = (self.x.max(o.x), self.y.max(o.y));
        self.overlaps(&o).then(|| Self::new(x, y, self.right().min(o.right()) - x, self.bottom().min(o.bottom()) - y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub r: f32,
}

impl Circle {
    pub const fn new(x: f32, y: f32, r: f32) -> Self { Self { x, y, r } }
    pub fn radius(&self) -> f32 { self.r }
    pub fn overlaps(&self, o: &Self) -> bool { (self.x - o.x).hypot(self.y - o.y) < self.r + o.r }
    pub fn point(&self) -> Vec2 { Vec2 { x: self.x, y: self.y } }
    pub fn contains(&self, p: &Vec2) -> bool { self.overlaps(&Self::new(p.x, p.y, 0.0)) }
    pub fn overlaps_rect(&self, o: &Rect) -> bool {
        let dx = ((self.x - (o.x + o.w / 2.0)).abs() - o.w / 2.0).max(0.0);
        let dy = ((self.y - (o.y + o.h / 2.0)).abs() - o.h / 2.0).max(0.0);
        dx * dx + dy * dy <= self.r * self.r
    }
}
