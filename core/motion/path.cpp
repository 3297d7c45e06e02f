#include "motion/path.hpp"

#include "geometry/impacts.hpp"
#include "geometry/shape_tools.hpp"
#include "motion/one_way.hpp"

namespace graze {
namespace {

/// No later than when `moving` first meets `box`; empty if it surely never does.
std::optional<double> earliest_meeting(const Bounds& moving, Vec2 move, const Bounds& box) {
    double from = 0;
    double to = 1;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const double low = along(box.min, axis) - along(moving.max, axis);
        const double high = along(box.max, axis) - along(moving.min, axis);
        if (along(move, axis) == 0) {
            if (low > 0 || high < 0) return std::nullopt;
            continue;
        }
        from = std::max(from, std::min(low / along(move, axis), high / along(move, axis)));
        to = std::min(to, std::max(low / along(move, axis), high / along(move, axis)));
    }
    return from <= to + 1e-12 ? std::optional(from) : std::nullopt;
}

}  // namespace

std::vector<Encounter> encounters(const Shape& shape, Vec2 move, const ContactSet& set,
                                  const IsObstacle& is_obstacle, std::size_t most, double down) {
    const Bounds start = bounds(shape);
    std::vector<std::pair<double, ShapeId>> near;
    set.tree().visit(
        inflated(start, length(move) * (1 + 1e-12)),
        [&](ShapeId id, const Bounds& box) {
            const std::optional<double> time = earliest_meeting(start, move, box);
            if (time && set.is_answered(id) && is_obstacle(id).is_in_way) near.emplace_back(*time, id);
            return true;
        },
        [&](const Bounds& box, int) { return earliest_meeting(start, move, box).has_value(); });
    std::sort(near.begin(), near.end());

    std::vector<Encounter> found;
    for (const auto& [time, id] : near) {
        if (found.size() == most) break;
        const Sweep swept = unchecked_sweep(shape, move, set.shape(id));
        if (is_obstacle(id).is_one_way && !(swept.block && lands_on(shape, move, set.shape(id), *swept.block, down))) continue;
        if (swept.contact) found.push_back({id, *swept.contact, swept.block});
    }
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
