// Graze's stand-in for the vectors and turns of glam, which Bevy and macroquad use too, and for the like vectors of
// nalgebra, cgmath and mint.
#![allow(unknown_lints, non_local_definitions)]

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
    pub const NEG_X: Self = vec2(-1.0, 0.0);
    pub const NEG_Y: Self = vec2(0.0, -1.0);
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
    pub fn lerp(self, o: Self, t: f32) -> Self { self * (1.0 - t) + o * t }
    pub fn rotate(self, o: Self) -> Self { self * o.x + self.perp() * o.y }
    pub fn floor(self) -> Self { vec2(self.x.floor(), self.y.floor()) }
    pub fn ceil(self) -> Self { vec2(self.x.ceil(), self.y.ceil()) }
    pub fn round(self) -> Self { vec2(self.x.round(), self.y.round()) }
    pub fn yx(self) -> Self { vec2(self.y, self.x) }
    pub fn to_angle(self) -> f32 { self.y.atan2(self.x) }
    pub fn to_array(self) -> [f32; 2] { [self.x, self.y] }
    pub fn midpoint(self, o: Self) -> Self { (self + o) * 0.5 }
    pub fn project_onto(self, o: Self) -> Self { o * self.dot(o) * o.length_squared().recip() }
    pub fn reject_from(self, o: Self) -> Self { self - self.project_onto(o) }
    pub fn clamp_length_max(self, most: f32) -> Self { if self.length_squared() > most * most { self / self.length() * most } else { self } }
    // Declared here so that it is left out with the type, where a game has its own.
    pub const SCALING: () = {
        impl std::ops::Mul<Vec2> for f32 {
            type Output = Vec2;
            fn mul(self, v: Vec2) -> Vec2 { v * self }
        }
    };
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

impl std::ops::AddAssign for Vec2 {
    fn add_assign(&mut self, o: Self) { *self = *self + o }
}

impl std::ops::SubAssign for Vec2 {
    fn sub_assign(&mut self, o: Self) { *self = *self - o }
}

impl std::ops::MulAssign<f32> for Vec2 {
    fn mul_assign(&mut self, k: f32) { *self = *self * k }
}

impl std::ops::DivAssign<f32> for Vec2 {
    fn div_assign(&mut self, k: f32) { *self = *self / k }
}

impl std::ops::Index<usize> for Vec2 {
    type Output = f32;
    fn index(&self, axis: usize) -> &f32 { [&self.x, &self.y][axis] }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);
    pub const fn new(x: f32, y: f32, z: f32) -> Self { Self { x, y, z } }
    pub const fn splat(all: f32) -> Self { Self::new(all, all, all) }
    pub fn abs(self) -> Self { Self::new(self.x.abs(), self.y.abs(), self.z.abs()) }
    pub fn min(self, o: Self) -> Self { self.xy().min(o.xy()).extend(self.z.min(o.z)) }
    pub fn max(self, o: Self) -> Self { self.xy().max(o.xy()).extend(self.z.max(o.z)) }
    pub fn clamp(self, low: Self, high: Self) -> Self { self.max(low).min(high) }
    pub fn dot(self, o: Self) -> f32 { self.x * o.x + self.y * o.y + self.z * o.z }
    pub fn cross(self, o: Self) -> Self { Self::new(self.y * o.z - self.z * o.y, self.z * o.x - self.x * o.z, self.x * o.y - self.y * o.x) }
    pub fn normalize(self) -> Self { self * self.length().recip() }
    pub fn truncate(self) -> Vec2 { vec2(self.x, self.y) }
    pub fn xy(self) -> Vec2 { self.truncate() }
    pub fn length_squared(self) -> f32 { self.x * self.x + self.y * self.y + self.z * self.z }
    pub fn length(self) -> f32 { self.length_squared().sqrt() }
    pub fn distance(self, o: Self) -> f32 { (self - o).length() }
    pub fn distance_squared(self, o: Self) -> f32 { (self - o).length_squared() }
    pub const SCALING: () = {
        impl std::ops::Mul<Vec3> for f32 {
            type Output = Vec3;
            fn mul(self, v: Vec3) -> Vec3 { v * self }
        }
    };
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

impl std::ops::Neg for Vec3 {
    type Output = Self;
    fn neg(self) -> Self { self * -1.0 }
}

impl std::ops::AddAssign for Vec3 {
    fn add_assign(&mut self, o: Self) { *self = *self + o }
}

pub const fn vec3(x: f32, y: f32, z: f32) -> Vec3 { Vec3 { x, y, z } }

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
    pub fn transpose(&self) -> Self { Self { x_axis: vec2(self.x_axis.x, self.y_axis.x), y_axis: vec2(self.x_axis.y, self.y_axis.y) } }
    pub fn inverse(&self) -> Self {
        let (a, b) = (self.x_axis, self.y_axis);
        let k = a.perp_dot(b).recip();
        Self { x_axis: vec2(b.y, -a.y) * k, y_axis: vec2(-b.x, a.x) * k }
    }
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

impl std::ops::BitAnd for BVec2 {
    type Output = Self;
    fn bitand(self, o: Self) -> Self { Self { x: self.x && o.x, y: self.y && o.y } }
}

pub type Mat3 = Affine2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine2 {
    pub matrix2: Mat2,
    pub translation: Vec2,
}

impl Affine2 {
    pub fn from_scale_angle_translation(scale: Vec2, angle: f32, translation: Vec2) -> Self {
        let turn = Mat2::from_angle(angle);
        Self { matrix2: Mat2 { x_axis: turn.x_axis * scale.x, y_axis: turn.y_axis * scale.y }, translation }
    }
    pub fn from_angle_translation(angle: f32, by: Vec2) -> Self { Self::from_scale_angle_translation(Vec2::ONE, angle, by) }
    pub fn from_angle(angle: f32) -> Self { Self::from_angle_translation(angle, Vec2::ZERO) }
    pub fn from_translation(by: Vec2) -> Self { Self::from_angle_translation(0.0, by) }
    pub fn from_scale(scale: Vec2) -> Self { Self::from_scale_angle_translation(scale, 0.0, Vec2::ZERO) }
    pub fn transform_vector2(&self, v: Vec2) -> Vec2 { self.matrix2 * v }
    pub fn transform_point2(&self, p: Vec2) -> Vec2 { self.matrix2 * p + self.translation }
    pub fn inverse(&self) -> Self { Self { matrix2: self.matrix2.inverse(), translation: self.matrix2.inverse() * -self.translation } }
}

impl std::ops::Mul for Affine2 {
    type Output = Self;
    fn mul(self, o: Self) -> Self {
        let matrix2 = Mat2 { x_axis: self.matrix2 * o.matrix2.x_axis, y_axis: self.matrix2 * o.matrix2.y_axis };
        Self { matrix2, translation: self.transform_point2(o.translation) }
    }
}

// Only turns about z can be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quat {
    pub z: f32,
    pub w: f32,
}

impl Quat {
    pub const IDENTITY: Self = Self { z: 0.0, w: 1.0 };
    pub fn from_rotation_z(angle: f32) -> Self { Self { z: (angle / 2.0).sin(), w: (angle / 2.0).cos() } }
    pub fn conjugate(self) -> Self { Self { z: -self.z, w: self.w } }
    pub fn inverse(self) -> Self { self.conjugate() }
    pub fn mul_vec3(self, v: Vec3) -> Vec3 { v.xy().rotate(vec2(self.w * self.w - self.z * self.z, 2.0 * self.z * self.w)).extend(v.z) }
    // The angle is never negative: the axis turns over instead.
    pub fn to_axis_angle(self) -> (Vec3, f32) {
        if self.z.abs() < 1e-8 { (Vec3::X, 0.0) } else { (Vec3::Z * self.z.signum(), 2.0 * self.z.abs().atan2(self.w)) }
    }
    pub fn to_euler(self, order: EulerRot) -> (f32, f32, f32) {
        let turned = self.mul_vec3(Vec3::X);
        let angle = turned.y.atan2(turned.x);
        match order {
            EulerRot::ZYX | EulerRot::ZXY => (angle, 0.0, 0.0),
            EulerRot::XYZ | EulerRot::YXZ => (0.0, 0.0, angle),
        }
    }
}

impl Default for Quat {
    fn default() -> Self { Self::IDENTITY }
}

impl std::ops::Mul<Vec3> for Quat {
    type Output = Vec3;
    fn mul(self, v: Vec3) -> Vec3 { self.mul_vec3(v) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EulerRot { XYZ, YXZ, ZXY, ZYX }

pub type DVec2 = GrazeVec2<f64>;
pub type IVec2 = GrazeVec2<i32>;
pub type UVec2 = GrazeVec2<u32>;

pub const fn dvec2(x: f64, y: f64) -> DVec2 { GrazeVec2 { x, y } }
pub const fn ivec2(x: i32, y: i32) -> IVec2 { GrazeVec2 { x, y } }
pub const fn uvec2(x: u32, y: u32) -> UVec2 { GrazeVec2 { x, y } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GrazeVec2<T> {
    pub x: T,
    pub y: T,
}

// nalgebra and cgmath have these names for a length.
impl GrazeVec2<f64> {
    pub fn norm(self) -> f64 { self.magnitude2().sqrt() }
    pub fn norm_squared(self) -> f64 { self.magnitude2() }
    pub fn magnitude(self) -> f64 { self.norm() }
    pub fn magnitude2(self) -> f64 { self.x * self.x + self.y * self.y }
}

impl<T> GrazeVec2<T>
where
    T: Copy + PartialOrd + std::ops::Add<Output = T> + std::ops::Sub<Output = T> + std::ops::Mul<Output = T>,
{
    pub const fn new(x: T, y: T) -> Self { Self { x, y } }
    pub const fn splat(both: T) -> Self { Self::new(both, both) }
    pub fn dot(self, o: Self) -> T { self.x * o.x + self.y * o.y }
    pub fn perp_dot(self, o: Self) -> T { self.x * o.y - self.y * o.x }
    pub fn length_squared(self) -> T { self.dot(self) }
    pub fn distance_squared(self, o: Self) -> T { (self - o).length_squared() }
    pub fn cmplt(self, o: Self) -> BVec2 { BVec2 { x: self.x < o.x, y: self.y < o.y } }
    pub fn cmple(self, o: Self) -> BVec2 { BVec2 { x: self.x <= o.x, y: self.y <= o.y } }
    pub fn cmpgt(self, o: Self) -> BVec2 { o.cmplt(self) }
    pub fn cmpge(self, o: Self) -> BVec2 { o.cmple(self) }
    pub fn min(self, o: Self) -> Self { Self::new(if self.x < o.x { self.x } else { o.x }, if self.y < o.y { self.y } else { o.y }) }
    pub fn max(self, o: Self) -> Self { Self::new(if self.x > o.x { self.x } else { o.x }, if self.y > o.y { self.y } else { o.y }) }
    pub fn clamp(self, low: Self, high: Self) -> Self { self.max(low).min(high) }
    pub fn abs(self) -> Self where T: std::ops::Neg<Output = T> { self.max(-self) }
    pub fn perp(self) -> Self where T: std::ops::Neg<Output = T> { Self::new(-self.y, self.x) }
    pub fn as_vec2(self) -> Vec2 where T: Into<f64> { vec2(self.x.into() as f32, self.y.into() as f32) }
}

impl GrazeVec2<i32> {
    pub const ZERO: Self = Self::splat(0);
    pub const ONE: Self = Self::splat(1);
}

impl GrazeVec2<u32> {
    pub const ZERO: Self = Self::splat(0);
    pub const ONE: Self = Self::splat(1);
}

impl GrazeVec2<f64> {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);
    pub fn from_angle(angle: f64) -> Self { Self::new(angle.cos(), angle.sin()) }
    pub fn length(self) -> f64 { self.dot(self).sqrt() }
    pub fn distance(self, o: Self) -> f64 { (self - o).length() }
    pub fn normalize(self) -> Self { self * self.length().recip() }
    pub fn rotate(self, o: Self) -> Self { self * o.x + self.perp() * o.y }
    pub const SCALING: () = {
        impl std::ops::Mul<GrazeVec2<f64>> for f64 {
            type Output = GrazeVec2<f64>;
            fn mul(self, v: GrazeVec2<f64>) -> GrazeVec2<f64> { v * self }
        }
    };
}

impl<T: std::ops::Neg<Output = T>> std::ops::Neg for GrazeVec2<T> {
    type Output = Self;
    fn neg(self) -> Self { Self { x: -self.x, y: -self.y } }
}

impl<T: std::ops::Add<Output = T>> std::ops::Add for GrazeVec2<T> {
    type Output = Self;
    fn add(self, o: Self) -> Self { Self { x: self.x + o.x, y: self.y + o.y } }
}

impl<T: std::ops::Sub<Output = T>> std::ops::Sub for GrazeVec2<T> {
    type Output = Self;
    fn sub(self, o: Self) -> Self { Self { x: self.x - o.x, y: self.y - o.y } }
}

impl<T: Copy + std::ops::Mul<Output = T>> std::ops::Mul<T> for GrazeVec2<T> {
    type Output = Self;
    fn mul(self, k: T) -> Self { Self { x: self.x * k, y: self.y * k } }
}

impl<T: Copy + std::ops::Div<Output = T>> std::ops::Div<T> for GrazeVec2<T> {
    type Output = Self;
    fn div(self, k: T) -> Self { Self { x: self.x / k, y: self.y / k } }
}

impl<T: Copy + std::ops::Sub<Output = T>> std::ops::Sub for &GrazeVec2<T> {
    type Output = GrazeVec2<T>;
    fn sub(self, o: Self) -> GrazeVec2<T> { *self - *o }
}

impl std::ops::Sub for &Vec2 {
    type Output = Vec2;
    fn sub(self, o: Self) -> Vec2 { *self - *o }
}

impl std::ops::Sub<&Vec2> for Vec2 {
    type Output = Vec2;
    fn sub(self, o: &Vec2) -> Vec2 { self - *o }
}

impl std::ops::Sub<Vec2> for &Vec2 {
    type Output = Vec2;
    fn sub(self, o: Vec2) -> Vec2 { *self - o }
}
