#pragma once

#include <optional>
#include <vector>

#include "world/contact_set.hpp"

// World's casts and overlaps, on a ContactSet and without the checks. Shapes that cross themselves are never
// hit. Of hits at one time, that of the lowest group comes first, and then that of the lowest id.

namespace graze {

[[nodiscard]] std::optional<Hit> first_hit(const ContactSet& set, const Shape& shape, Vec2 move,
                                           const ShapeFilter& filter = {}, HitOn on = HitOn::block);
[[nodiscard]] std::vector<Hit> all_hits(const ContactSet& set, const Shape& shape, Vec2 move,
                                        const ShapeFilter& filter = {}, HitOn on = HitOn::block);
/// In no order.
[[nodiscard]] std::vector<Overlap> overlaps_of(const ContactSet& set, const Shape& shape,
                                               const ShapeFilter& filter = {});

/// Calls `visit(id, entry)` for the shapes whose boxes `box` may meet on its way, in the order of `entry`,
/// which is no later than the meeting. Ends when `visit` returns false.
void visit_along(const ContactSet& set, const Bounds& box, Vec2 move,
                 const std::function<bool(ShapeId, double)>& visit);

}  // namespace graze
