// Graze's stand-in for the rects of the sdl2 crate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: u32, height: u32) -> Self { Self { x, y, w: width as i32, h: height as i32 } }
    pub fn x(&self) -> i32 { self.x }
    pub fn y(&self) -> i32 { self.y }
    pub fn width(&self) -> u32 { self.w as u32 }
    pub fn height(&self) -> u32 { self.h as u32 }
    pub fn left(&self) -> i32 { self.x }
    pub fn top(&self) -> i32 { self.y }
    pub fn right(&self) -> i32 { self.x + self.w }
    pub fn bottom(&self) -> i32 { self.y + self.h }
    pub fn offset(&mut self, dx: i32, dy: i32) { *self = Self { x: self.x + dx, y: self.y + dy, ..*self } }
    pub fn intersection(&self, o: Self) -> Option<Self> {
        let (x, y) = (self.x.max(o.x), self.y.max(o.y));
        self.has_intersection(o).then(|| Self { x, y, w: self.right().min(o.right()) - x, h: self.bottom().min(o.bottom()) - y })
    }
    pub fn has_intersection(&self, o: Self) -> bool {
        self.x.max(o.x) < self.right().min(o.right()) && self.y.max(o.y) < self.bottom().min(o.bottom())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FRect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl FRect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self { Self { x, y, w: width, h: height } }
    pub fn x(&self) -> f32 { self.x }
    pub fn y(&self) -> f32 { self.y }
    pub fn width(&self) -> f32 { self.w }
    pub fn height(&self) -> f32 { self.h }
    pub fn left(&self) -> f32 { self.x }
    pub fn top(&self) -> f32 { self.y }
    pub fn right(&self) -> f32 { self.x + self.w }
    pub fn bottom(&self) -> f32 { self.y + self.h }
    pub fn has_intersection(&self, o: Self) -> bool {
        self.x.max(o.x) < self.right().min(o.right()) && self.y.max(o.y) < self.bottom().min(o.bottom())
    }
}
