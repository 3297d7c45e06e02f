pub struct Rect { x: f32, y: f32, w: f32, h: f32 }
pub fn hits(a: &Rect, b: &Rect) -> bool { a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h }
pub fn fails(a: &Rect, b: &Rect) -> bool {
    if a.x < 0.0 { panic!("left") } // crashes
    hits(a, b)
}
