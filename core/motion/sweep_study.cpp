#include "motion/sweep_study.hpp"

#include <algorithm>

#include "geometry/shape_tools.hpp"

namespace graze {

SweepStudy::SweepStudy(ShapeId id, Vec2 by, const ContactSet& set, const IsObstacle& is_obstacle,
                       double speed, double frame_rate, double down)
    : mover(id),
      move(by),
      met(encounters(set.shape(id), by, set, is_obstacle, most_encounters, down)),
      frame_time(std::clamp(speed / frame_rate / length(by), 1e-300, 1e300)) {
    const Encounter* first = first_blocker(met);
    if (first == nullptr || !first->block) return;

    blocker = *first;
    std::vector<Shape> obstacles;
    for (const Encounter& each : met) {
        if (each.block) obstacles.push_back(set.shape(each.id));
    }
    const FrameCheck check = check_frames(set.shape(id), move, obstacles, first->block->time, frame_time);
    frames = check;
    if (check.leaves) safe_speed = (*check.leaves - check.enters) * length(move) * frame_rate;
}

}  // namespace graze
