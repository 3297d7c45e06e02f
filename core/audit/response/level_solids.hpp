#pragma once

#include "audit/query.hpp"
#include "scene/scene.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// `shape` as code that takes that kind would be given it. A rect also serves as a turned one or a polygon.
[[nodiscard]] std::optional<Shape> as_operand(const Shape& shape, Operand kind);

/// Whether a mover is told of this shape. One-way platforms are left out: a list of solids cannot say that.
[[nodiscard]] bool is_solid_for_mover(const Item& item, const Setup& setup, bool is_level);
[[nodiscard]] std::vector<Shape> solids_in(const Scene& scene, bool is_level,
                                           std::optional<ShapeId> left_out = {});

/// The solids of the user's own level, for their mover. Their ids count from 0.
struct LevelSolids {
    explicit LevelSolids(const std::vector<Shape>& shapes);

    /// The solids around a move, in the level's order.
    struct Surroundings {
        ShapePair pair;
        /// Those that code for that kind cannot be given, such as a slope among rects.
        std::vector<Shape> withheld;
    };
    /// A mover is always given a solid, if only one that is far away.
    [[nodiscard]] Surroundings around(const Shape& body, Vec2 move, Operand kind) const;

    ContactSet solids;

    /// The mover's width and height. By default, three quarters of the usual solid's shorter side.
    Vec2 actor;
};

}  // namespace graze
