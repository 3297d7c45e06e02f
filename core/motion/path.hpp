#pragma once

#include <functional>

#include "graze/sweep.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// Whether a shape of the set counts as in the way.
using IsObstacle = std::function<bool(ShapeId)>;

/// A shape that a sweep meets.
struct Encounter {
    ShapeId id;
    Impact contact;
    std::optional<Impact> block;
};

/// What `shape` meets on its way, by the time of first contact. Those beyond the first `most` are left out.
[[nodiscard]] std::vector<Encounter> encounters(const Shape& shape, Vec2 move, const ContactSet& set,
                                                const IsObstacle& is_obstacle, std::size_t most);

/// The one that blocks first; null if none does.
[[nodiscard]] const Encounter* first_blocker(const std::vector<Encounter>& all);

}  // namespace graze
