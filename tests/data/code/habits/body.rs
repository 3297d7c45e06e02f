use bevy::prelude::*;

#[derive(Component, Clone)]
pub struct Body { pub center: Vec2, pub half_size: Vec2, pub image: Handle<Image> }

impl Body {
    pub fn overlaps(&self, other: &Self) -> bool {
        let gap = (self.center - other.center).abs() - self.half_size - other.half_size;
        gap.x < 0.0 && gap.y < 0.0
    }
    pub fn spawn(commands: &mut Commands) { commands.spawn(()); }
}
