#pragma once

#include "audit/query.hpp"
#include "geometry/shape_tools.hpp"

// The numbers of a case, and how plain they are.
namespace graze {

enum class Measure { x, y, width, height, radius, angle };

[[nodiscard]] inline bool is_size(Measure measure) {
    return measure == Measure::width || measure == Measure::height || measure == Measure::radius;
}

/// Calls `visit(number, measure)` for each number of `shape`, which may be const.
template <class AnyShape, class Visit>
void for_each_number(AnyShape& shape, const Visit& visit) {
    const auto place = [&](auto& point) {
        visit(point.x, Measure::x);
        visit(point.y, Measure::y);
    };
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.x; }) place(each);
            if constexpr (requires { each.from; }) place(each.from), place(each.to);
            if constexpr (requires { each.points; }) std::ranges::for_each(each.points, place);
            if constexpr (requires { each.w; }) visit(each.w, Measure::width), visit(each.h, Measure::height);
            if constexpr (requires { each.r; }) visit(each.r, Measure::radius);
            if constexpr (requires { each.angle; }) visit(each.angle, Measure::angle);
        },
        shape);
}

/// B, or a mover's solids. `pair` may be const.
template <class AnyCase>
[[nodiscard]] auto obstacles_of(AnyCase& pair) {
    return pair.solids.empty() ? std::span(&pair.b, 1) : std::span(pair.solids.data(), pair.solids.size());
}

/// The same as `for_each_number`, for all the shapes of a case and its move.
template <class AnyCase, class Visit>
void for_each_number_of_case(AnyCase& pair, const Visit& visit) {
    for_each_number(pair.a, visit);
    for (auto& shape : obstacles_of(pair)) for_each_number(shape, visit);
    if (pair.move) visit(pair.move->x, Measure::x), visit(pair.move->y, Measure::y);
}

/// `pair` with each of its numbers but angles put through `change(value, measure)`.
template <class Change>
[[nodiscard]] ShapePair with_numbers(ShapePair pair, const Change& change) {
    for_each_number_of_case(pair, [&](double& value, Measure measure) {
        // Adding zero turns -0 into 0.
        if (measure != Measure::angle) value = change(value, measure) + 0.0;
    });
    return pair;
}

/// `pair` with each of its shapes put through `change`.
template <class Change>
[[nodiscard]] ShapePair with_shapes(ShapePair pair, const Change& change) {
    pair.a = change(pair.a);
    for (Shape& shape : obstacles_of(pair)) shape = change(shape);
    return pair;
}

[[nodiscard]] ShapePair scaled_case(const ShapePair& pair, double factor);
[[nodiscard]] ShapePair shifted_case(const ShapePair& pair, Vec2 offset);
/// With A at both ends of its move.
[[nodiscard]] Bounds bounds_of_case(const ShapePair& pair);
/// The longer side of its bounds.
[[nodiscard]] double extent_of(const ShapePair& pair);
/// The greatest distance of its bounds from either axis.
[[nodiscard]] double magnitude_of(const ShapePair& pair);
/// Whether it has a rect at an angle other than 0, whose corners the code cannot work out exactly.
[[nodiscard]] bool is_turned(const ShapePair& pair);

/// 1, 2, 4 or 8: the least that makes every number whole. 0 if none does. A turned rect may be placed by its
/// corner or by its centre.
[[nodiscard]] int denominator_of(const ShapePair& pair);
/// Whole numbers down to eighths, so small that float32 holds them, their products and sums of a few
/// products.
[[nodiscard]] bool is_plain(const ShapePair& pair);

enum class Form {
    proper,
    degenerate,  ///< A size or a move of zero, a repeated point, or a convex shape with a flat corner.
    unfit,       ///< Not of its kind at all.
};
[[nodiscard]] Form form_of(const Shape& shape, Operand kind);
[[nodiscard]] Form form_of(const ShapePair& pair, OperandPair kinds);

}  // namespace graze
