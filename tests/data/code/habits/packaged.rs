use flat::Vec2;

pub enum Side { Left, Right, None }
pub enum Size { Big, Small }
pub struct Crate { x: f32, y: f32, w: f32, h: f32, size: Size }

pub fn touch(p1: Vec2, r1: f32, p2: Vec2, r2: f32) -> bool { (p1 - p2).squared_length() < (r1 + r2) * (r1 + r2) }

pub fn side(a: &Crate, b: &Crate) -> Side {
    let size = (a.w + b.w, a.h + b.h);
    if (2.0 * (a.x - b.x)).abs() > size.0 || (2.0 * (a.y - b.y)).abs() > size.1 {
        return Side::None;
    }
    if a.x < b.x { Side::Left } else { Side::Right }
}

fn sides(points: &[(f32, f32)], p: (f32, f32)) -> impl Iterator<Item = f32> + '_ {
    points.iter().zip(points.iter().cycle().skip(1)).map(move |(a, b)| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0))
}

pub fn in_hull(points: &[(f32, f32)], p: (f32, f32)) -> bool {
    sides(points, p).all(|side| side >= 0.0) || sides(points, p).all(|side| side <= 0.0)
}
