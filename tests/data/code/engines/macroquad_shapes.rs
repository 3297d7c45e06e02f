use macroquad::prelude::*;

// A ball that only reaches over an edge is missed.
pub fn ball_hits_brick(ball: &Circle, brick: &Rect) -> bool {
    brick.contains(ball.point()) || ball.contains(&brick.center())
}
