use geo::Coordinate;

pub fn in_disc(point: Coordinate<f64>, centre: Coordinate<f64>, radius: f64) -> bool {
    let gap = point - centre;
    gap.x.hypot(gap.y) < radius
}
