#include "audit/response/level_solids.hpp"

#include <algorithm>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"
#include "audit/response/mover_cases.hpp"
#include "geometry/transform.hpp"
#include "scene/roles.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// For code that takes segments, the sides of an outline that come within `near`.
std::vector<Shape> sides_within(const Shape& shape, const Bounds& near) {
    std::vector<Vec2> points = as_rotated_rect(shape) ? Skeleton(shape).points : points_of(shape);
    if (std::holds_alternative<Capsule>(shape) || points.empty()) return {};
    if (as_rotated_rect(shape) || std::holds_alternative<Polygon>(shape)) points.push_back(points.front());
    std::vector<Shape> sides;
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (boxes_meet(near, box_between(points[index - 1], points[index])))
            sides.emplace_back(Segment{points[index - 1], points[index]});
    }
    return sides;
}

}  // namespace

std::optional<Shape> as_operand(const Shape& shape, Operand kind) {
    const std::optional<RotatedRect> rect = as_rotated_rect(shape);
    if (kind == Operand::obb) return rect ? std::optional<Shape>(*rect) : std::nullopt;
    if (kind == Operand::rect)
        return rect && rect->angle == 0 ? std::optional(plain_if_upright(*rect)) : std::nullopt;
    if (kind < Operand::triangle) return type_name(shape) == name(kind) ? std::optional(shape) : std::nullopt;
    const Shape outline = rect ? Shape(Polygon{Skeleton(shape).points}) : shape;
    const bool fits = std::holds_alternative<Polygon>(outline) && form_of(outline, kind) != Form::unfit;
    return fits ? std::optional(outline) : std::nullopt;
}

bool is_solid_for_mover(const Item& item, const Setup& setup, bool is_level) {
    return role_in_motion(item, setup, is_level) == Role::solid && !self_crossing(item.shape);
}

std::vector<Shape> solids_in(const Scene& scene, bool is_level, std::optional<ShapeId> left_out) {
    std::vector<Shape> shapes;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (id != left_out && is_solid_for_mover(item, scene.setup(), is_level)) shapes.push_back(item.shape);
    });
    return shapes;
}

LevelSolids::LevelSolids(const std::vector<Shape>& shapes) : solids(0) {
    std::vector<ContactSet::Member> members;
    std::vector<double> sides;
    for (const Shape& shape : shapes) {
        members.push_back({static_cast<ShapeId>(members.size()), shape});
        const Bounds box = bounds(shape);
        if (const double side = std::min(box.max.x - box.min.x, box.max.y - box.min.y); side > 0)
            sides.push_back(side);
    }
    solids = ContactSet(0, std::move(members), [](std::uint32_t, std::uint32_t, Verdict) { return false; });
    const auto middle = sides.begin() + std::ssize(sides) / 2;
    std::nth_element(sides.begin(), middle, sides.end());
    const double tile = sides.empty() ? 16 : std::min(*middle, 64.0);
    const double side = tile >= 4 ? 2 * std::round(tile * 3 / 8) : tile * 3 / 4;
    actor = {side, side};
}

LevelSolids::Surroundings LevelSolids::around(const Shape& body, Vec2 move, Operand kind) const {
    const Bounds box = bounds(body);
    const Vec2 size = box.max - box.min;
    const Bounds near =
        inflated(united(box, {box.min + move, box.max + move}), std::max(size.x, size.y) + length(move) / 2);
    Surroundings found{{body, {}, move}};
    std::vector<Shape>& given = found.pair.solids;
    for (const ShapeId id : solids.query(near)) {
        const Shape& solid = solids.shape(id);
        if (std::optional<Shape> held = as_operand(solid, kind)) {
            given.push_back(std::move(*held));
        } else if (const std::vector<Shape> sides =
                       kind == Operand::segment ? sides_within(solid, near) : std::vector<Shape>();
                   !sides.empty()) {
            given.insert(given.end(), sides.begin(), sides.end());
        } else {
            found.withheld.push_back(solid);
        }
    }
    constexpr double tile = 16;
    if (given.empty())
        given.push_back(body_filling(
            {(std::ceil(near.max.x / tile) + 2) * tile, std::ceil(near.max.y / tile) * tile, tile, tile},
            kind));
    return found;
}

}  // namespace graze
