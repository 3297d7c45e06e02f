use bevy::math::bounding::{Aabb2d, BoundingCircle, IntersectsVolume};
use bevy::prelude::*;

pub fn ball_hits_paddle(ball: BoundingCircle, paddle: &Transform, paddle_size: Vec2) -> bool {
    let local = paddle.rotation.inverse() * (ball.center.extend(0.0) - paddle.translation);
    BoundingCircle::new(local.truncate(), ball.radius()).intersects(&Aabb2d::new(Vec2::ZERO, paddle_size / 2.0))
}
