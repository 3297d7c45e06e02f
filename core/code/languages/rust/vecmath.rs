// Graze's stand-in for the vectors of vecmath and Piston, which are arrays.
pub type Vec2d = [f64; 2];
pub type Vector2 = [f64; 2];
pub type Vector4 = [f64; 4];

pub fn vec2_add(a: [f64; 2], b: [f64; 2]) -> [f64; 2] { [a[0] + b[0], a[1] + b[1]] }
pub fn vec2_sub(a: [f64; 2], b: [f64; 2]) -> [f64; 2] { [a[0] - b[0], a[1] - b[1]] }
pub fn vec2_scale(v: [f64; 2], k: f64) -> [f64; 2] { [v[0] * k, v[1] * k] }
pub fn vec2_dot(a: [f64; 2], b: [f64; 2]) -> f64 { a[0] * b[0] + a[1] * b[1] }
pub fn vec2_cross(a: [f64; 2], b: [f64; 2]) -> f64 { a[0] * b[1] - a[1] * b[0] }
pub fn vec2_square_len(v: [f64; 2]) -> f64 { vec2_dot(v, v) }
pub fn vec2_len(v: [f64; 2]) -> f64 { vec2_dot(v, v).sqrt() }
pub fn vec2_normalized(v: [f64; 2]) -> [f64; 2] { vec2_scale(v, vec2_len(v).recip()) }
