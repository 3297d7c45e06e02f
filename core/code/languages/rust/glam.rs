// Graze's stand-in for the Vec2 of glam, which Bevy and macroquad use too, and for the like types of
// nalgebra, cgmath and mint.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub type Point2 = Vec2;
pub type Vector2 = Vec2;

pub const fn vec2(x: f32, y: f32) -> Vec2 { Vec2 { x, y } }

impl Vec2 {
    pub const ZERO: Self = vec2(0.0, 0.0);
    pub const ONE: Self = vec2(1.0, 1.0);
    pub const X: Self = vec2(1.0, 0.0);
    pub const Y: Self = vec2(0.0, 1.0);
    pub const fn new(x: f32, y: f32) -> Self { vec2(x, y) }
    pub const fn splat(both: f32) -> Self { vec2(both, both) }
    pub fn from_angle(angle: f32) -> Self { vec2(angle.cos(), angle.sin()) }
    pub fn dot(self, o: impl std::borrow::Borrow<Self>) -> f32 { self.x * o.borrow().x + self.y * o.borrow().y }
    pub fn norm(self) -> f32 { self.length() }
    pub fn norm_squared(self) -> f32 { self.dot(self) }
    pub fn magnitude(self) -> f32 { self.length() }
    pub fn magnitude2(self) -> f32 { self.dot(self) }
    pub fn signum(self) -> Self { vec2(self.x.signum(), self.y.signum()) }
    pub fn recip(self) -> Self { vec2(self.x.recip(), self.y.recip()) }
    pub fn min_element(self) -> f32 { self.x.min(self.y) }
    pub fn max_element(self) -> f32 { self.x.max(self.y) }
    pub fn try_normalize(self) -> Option<Self> { (self.length() > 0.0).then(|| self.normalize()) }
    pub fn extend(self, z: f32) -> Vec3 { Vec3::new(self.x, self.y, z) }
    pub fn xy(self) -> Self { self }
    pub fn cmplt(self, o: Self) -> BVec2 { BVec2 { x: self.x < o.x, y: self.y < o.y } }
    pub fn cmple(self, o: Self) -> BVec2 { BVec2 { x: self.x <= o.x, y: self.y <= o.y } }
    pub fn cmpgt(self, o: Self) -> BVec2 { o.cmplt(self) }
    pub fn cmpge(self, o: Self) -> BVec2 { o.cmple(self) }
    pub fn perp(self) -> Self { vec2(-self.y, self.x) }
    pub fn perp_dot(self, o: Self) -> f32 { self.x * o.y - self.y * o.x }
    pub fn length_squared(self) -> f32 { self.dot(self) }
    pub fn length(self) -> f32 { self.dot(self).sqrt() }
    pub fn distance(self, o: Self) -> f32 { (self - o).length() }
    pub fn distance_squared(self, o: Self) -> f32 { (self - o).length_squared() }
    pub fn normalize(self) -> Self { self * self.length().recip() }
    pub fn normalize_or_zero(self) -> Self { if self.length() > 0.0 { self.normalize() } else { Self::ZERO } }
    pub fn abs(self) -> Self { vec2(self.x.abs(), self.y.abs()) }
    pub fn min(self, o: Self) -> Self { vec2(self.x.min(o.x), self.y.min(o.y)) }
    pub fn max(self, o: Self) -> Self { vec2(self.x.max(o.x), self.y.max(o.y)) }
    pub fn clamp(self, low: Self, high: Self) -> Self { self.max(low).min(high) }
    pub fn lerp(self, o: Self, t: f32) -> Self { self + (o - self) * t }
    pub fn rotate(self, o: Self) -> Self { self * o.x + self.perp() * o.y }
}

impl std::ops::Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self { vec2(-self.x, -self.y) }
}

impl std::ops::Add for Vec2 {
    type Output = Self;
    fn add(self, o: Self) -> Self { vec2(self.x + o.x, self.y + o.y) }
}

impl std::ops::Add<f32> for Vec2 {
    type Output = Self;
    fn add(self, k: f32) -> Self { vec2(self.x + k, self.y + k) }
}

impl std::ops::Sub for Vec2 {
    type Output = Self;
    fn sub(self, o: Self) -> Self { vec2(self.x - o.x, self.y - o.y) }
}

impl std::ops::Sub<f32> for Vec2 {
    type Output = Self;
    fn sub(self, k: f32) -> Self { vec2(self.x - k, self.y - k) }
}

impl std::ops::Mul for Vec2 {
    type Output = Self;
    fn mul(self, o: Self) -> Self { vec2(self.x * o.x, self.y * o.y) }
}

impl std::ops::Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, k: f32) -> Self { vec2(self.x * k, self.y * k) }
}

impl std::ops::Div for Vec2 {
    type Output = Self;
    fn div(self, o: Self) -> Self { vec2(self.x / o.x, self.y / o.y) }
}

impl std::ops::Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, k: f32) -> Self { vec2(self.x / k, self.y / k) }
}

impl std::ops::Mul<Vec2> for f32 {
    type Output = Vec2;
    fn mul(self, v: Vec2) -> Vec2 { v * self }
}

impl std::ops::AddAssign for Vec2 {
    fn add_assign(&mut self, o: Self) { *self = *self + o }
}

impl std::ops::SubAssign for Vec2 {
    fn sub_assign(&mut self, o: Self) { *self = *self - o }
}

impl std::ops::MulAssign<f32> for Vec2 {
    fn mul_assign(&mut self, k: f32) { *self = *self * k }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    pub const fn new(x: f32, y: f32, z: f32) -> Self { Self { x, y, z } }
    pub fn truncate(self) -> Vec2 { vec2(self.x, self.y) }
    pub fn xy(self) -> Vec2 { self.truncate() }
    pub fn length_squared(self) -> f32 { self.x * self.x + self.y * self.y + self.z * self.z }
    pub fn length(self) -> f32 { self.length_squared().sqrt() }
    pub fn distance(self, o: Self) -> f32 { (self - o).length() }
    pub fn distance_squared(self, o: Self) -> f32 { (self - o).length_squared() }
}

impl std::ops::Sub for Vec3 {
    type Output = Self;
    fn sub(self, o: Self) -> Self { Self::new(self.x - o.x, self.y - o.y, self.z - o.z) }
}

impl std::ops::Add for Vec3 {
    type Output = Self;
    fn add(self, o: Self) -> Self { Self::new(self.x + o.x, self.y + o.y, self.z + o.z) }
}

impl std::ops::Mul<f32> for Vec3 {
    type Output = Self;
    fn mul(self, k: f32) -> Self { Self::new(self.x * k, self.y * k, self.z * k) }
}

impl std::ops::Div<f32> for Vec3 {
    type Output = Self;
    fn div(self, k: f32) -> Self { Self::new(self.x / k, self.y / k, self.z / k) }
}

impl From<(f32, f32)> for Vec2 {
    fn from(pair: (f32, f32)) -> Self { vec2(pair.0, pair.1) }
}

impl From<[f32; 2]> for Vec2 {
    fn from(pair: [f32; 2]) -> Self { vec2(pair[0], pair[1]) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mat2 {
    pub x_axis: Vec2,
    pub y_axis: Vec2,
}

impl Mat2 {
    pub fn from_angle(angle: f32) -> Self { Self { x_axis: Vec2::from_angle(angle), y_axis: Vec2::from_angle(angle).perp() } }
    pub fn mul_vec2(&self, v: Vec2) -> Vec2 { self.x_axis * v.x + self.y_axis * v.y }
}

impl std::ops::Mul<Vec2> for Mat2 {
    type Output = Vec2;
    fn mul(self, v: Vec2) -> Vec2 { self.mul_vec2(v) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BVec2 {
    pub x: bool,
    pub y: bool,
}

impl BVec2 {
    pub fn all(self) -> bool { self.x && self.y }
    pub fn any(self) -> bool { self.x || self.y }
}
