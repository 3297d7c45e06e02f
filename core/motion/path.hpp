#pragma once

#include <functional>

#include "graze/sweep.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// What a shape of the set is to a move.
struct Obstacle {
    /// A plain yes or no converts.
    Obstacle(bool in_way, bool one_way = false) : is_in_way(in_way), is_one_way(one_way) {}

    bool is_in_way;
    /// It stops only a move down onto its top.
    bool is_one_way;
};
using IsObstacle = std::function<Obstacle(ShapeId)>;

/// A shape that a sweep meets.
struct Encounter {
    ShapeId id;
    Impact contact;
    std::optional<Impact> block;
};

/// What `shape` meets on its way, by the time of first contact. Those beyond the first `most` are left out,
/// but never the first blocker. So are one-way shapes that it passes through. `down` is 1 if y runs down, and
/// -1 if it runs up.
[[nodiscard]] std::vector<Encounter> encounters(const Shape& shape, Vec2 move, const ContactSet& set,
                                                const IsObstacle& is_obstacle, std::size_t most,
                                                double down = 1);

/// The one that blocks first; null if none does.
[[nodiscard]] const Encounter* first_blocker(const std::vector<Encounter>& all);

}  // namespace graze
