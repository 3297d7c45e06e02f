// Graze's stand-in for Bevy's transforms, rects and bounding volumes.
pub mod glam;
use glam::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    pub fn from_translation(translation: Vec3) -> Self { Self { translation, rotation: Quat::IDENTITY, scale: Vec3::ONE } }
    pub fn from_xyz(x: f32, y: f32, z: f32) -> Self { Self::from_translation(Vec3::new(x, y, z)) }
    pub fn transform_point(&self, p: Vec3) -> Vec3 {
        self.rotation.mul_vec3(Vec3::new(p.x * self.scale.x, p.y * self.scale.y, p.z * self.scale.z)) + self.translation
    }
}

// The adapter gives degrees only for a turned rect.
impl From<(Vec3, Vec3)> for Transform {
    fn from((translation, scale): (Vec3, Vec3)) -> Self { Self::from((translation, scale, 0.0)) }
}

impl From<(Vec3, Vec3, f32)> for Transform {
    fn from((translation, scale, degrees): (Vec3, Vec3, f32)) -> Self {
        Self { translation, rotation: Quat::from_rotation_z(degrees.to_radians()), scale }
    }
}

impl Default for Transform {
    fn default() -> Self { Self::from_translation(Vec3::ZERO) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x0: f32, y0: f32, x1: f32, y1: f32) -> Self { Self::from_corners(vec2(x0, y0), vec2(x1, y1)) }
    pub fn from_corners(a: Vec2, b: Vec2) -> Self { Self { min: a.min(b), max: a.max(b) } }
    pub fn from_center_half_size(center: Vec2, half: Vec2) -> Self { Self { min: center - half, max: center + half } }
    pub fn from_center_size(center: Vec2, size: Vec2) -> Self { Self::from_center_half_size(center, size / 2.0) }
    pub fn width(&self) -> f32 { self.max.x - self.min.x }
    pub fn height(&self) -> f32 { self.max.y - self.min.y }
    pub fn size(&self) -> Vec2 { self.max - self.min }
    pub fn half_size(&self) -> Vec2 { self.size() / 2.0 }
    pub fn center(&self) -> Vec2 { self.min.midpoint(self.max) }
    pub fn is_empty(&self) -> bool { !self.min.cmplt(self.max).all() }
    pub fn contains(&self, p: Vec2) -> bool { self.min.cmple(p).all() && p.cmple(self.max).all() }
    pub fn intersect(&self, o: Self) -> Self {
        let max = self.max.min(o.max);
        Self { min: self.min.max(o.min).min(max), max }
    }
    pub fn inflate(&self, by: f32) -> Self { Self { min: (self.min - by).min(self.max + by), max: self.max + by } }
}

pub trait IntersectsVolume<Other> {
    fn intersects(&self, o: &Other) -> bool;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aabb2d {
    pub min: Vec2,
    pub max: Vec2,
}

impl Aabb2d {
    pub fn new(center: Vec2, half: Vec2) -> Self { Self { min: center - half, max: center + half } }
    pub fn center(&self) -> Vec2 { self.min.midpoint(self.max) }
    pub fn half_size(&self) -> Vec2 { (self.max - self.min) / 2.0 }
    pub fn closest_point(&self, p: Vec2) -> Vec2 { p.clamp(self.min, self.max) }
}

impl IntersectsVolume<Aabb2d> for Aabb2d {
    fn intersects(&self, o: &Aabb2d) -> bool { self.min.cmple(o.max).all() && o.min.cmple(self.max).all() }
}

impl IntersectsVolume<BoundingCircle> for Aabb2d {
    fn intersects(&self, o: &BoundingCircle) -> bool { self.closest_point(o.center).distance_squared(o.center) <= o.radius * o.radius }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoundingCircle {
    pub center: Vec2,
    pub radius: f32,
}

impl BoundingCircle {
    pub fn new(center: Vec2, radius: f32) -> Self { Self { center, radius } }
    pub fn center(&self) -> Vec2 { self.center }
    pub fn radius(&self) -> f32 { self.radius }
}

impl IntersectsVolume<Aabb2d> for BoundingCircle {
    fn intersects(&self, o: &Aabb2d) -> bool { o.intersects(self) }
}

impl IntersectsVolume<BoundingCircle> for BoundingCircle {
    fn intersects(&self, o: &BoundingCircle) -> bool { self.center.distance_squared(o.center) <= (self.radius + o.radius).powi(2) }
}
