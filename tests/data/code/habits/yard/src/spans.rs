pub fn meet(low1: f32, high1: f32, low2: f32, high2: f32) -> bool {
    low1 < high2 && low2 < high1
}
