#include "motion/path.hpp"

#include <algorithm>

#include "geometry/prepared_shape.hpp"
#include "motion/one_way.hpp"
#include "world/casts.hpp"

namespace graze {

std::vector<Encounter> encounters(const Shape& shape, Vec2 move, const ContactSet& set,
                                  const IsObstacle& is_obstacle, std::size_t most, double down) {
    const PreparedShape mover(shape);
    std::vector<Encounter> found;
    std::optional<Encounter> blocker;
    const auto blocked_at = [&] { return blocker && blocker->block ? blocker->block->time : 2; };
    visit_along(set, mover.box(), move, [&](ShapeId id, double entry) {
        // Past `most`, only an earlier blocker is of interest.
        if (found.size() >= most && (entry > blocked_at() || blocked_at() == 0)) return false;
        if (!set.is_answered(id)) return true;
        const Obstacle obstacle = is_obstacle(id);
        if (!obstacle.is_in_way) return true;
        const Sweep swept = unchecked_sweep(mover, move, set.prepared(id));
        if (!swept.contact || (obstacle.is_one_way &&
                               !(swept.block && lands_on(shape, move, set.shape(id), *swept.block, down))))
            return true;
        const Encounter met{id, *swept.contact, swept.block};
        if (found.size() < most) found.push_back(met);
        if (swept.block && swept.block->time < blocked_at()) blocker = met;
        return true;
    });
    if (blocker && std::ranges::count(found, blocker->id, &Encounter::id) == 0) found.push_back(*blocker);
    std::ranges::stable_sort(
        found, {}, [](const Encounter& each) { return std::pair(each.contact.time, each.contact.effect); });
    return found;
}

const Encounter* first_blocker(const std::vector<Encounter>& all) {
    const auto first = std::ranges::min_element(
        all, {}, [](const Encounter& each) { return each.block ? each.block->time : 2; });
    return first != all.end() && first->block ? &*first : nullptr;
}

}  // namespace graze
