#include "audit/cases/sized_cases.hpp"

#include <algorithm>
#include <cmath>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/random_shapes.hpp"
#include "audit/cases/skeleton.hpp"
#include "geometry/transform.hpp"

namespace graze {
namespace {

Vec2 size_of_shape(const Shape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape)) return {rect->w, rect->h};
    if (const auto* box = std::get_if<RotatedRect>(&shape)) return {box->w, box->h};
    const auto* circle = std::get_if<Circle>(&shape);
    return circle ? Vec2{2 * circle->r, 2 * circle->r} : Vec2{};
}

/// About its centre, as nearly as whole steps allow.
void resize(Shape& shape, Vec2 size) {
    if (auto* box = std::get_if<RotatedRect>(&shape)) {
        const Vec2 centre = Skeleton(shape).centre();
        box->w = size.x;
        box->h = size.y;
        shape =
            translated(shape, Vec2{std::round(centre.x), std::round(centre.y)} - Skeleton(shape).centre());
    }
    if (auto* circle = std::get_if<Circle>(&shape)) circle->r = size.x / 2;
    if (auto* rect = std::get_if<Rect>(&shape))
        *rect = {rect->x + std::trunc((rect->w - size.x) / 2), rect->y + std::trunc((rect->h - size.y) / 2),
                 size.x, size.y};
}

}  // namespace

ShapePair with_stances(ShapePair pair, const std::array<Stance, 2>& stances) {
    for (const auto& [shape, stance] : {std::pair(&pair.a, stances[0]), std::pair(&pair.b, stances[1])}) {
        auto* capsule = std::get_if<Capsule>(shape);
        if (!capsule || stance == Stance::any) continue;
        const Vec2 spine = capsule->to - capsule->from;
        const double longer = std::abs(spine.x) > std::abs(spine.y) ? spine.x : spine.y;
        capsule->to = capsule->from + (stance == Stance::upright ? Vec2{0, longer} : Vec2{longer, 0});
    }
    return pair;
}

ShapePair with_fixed_sizes(ShapePair pair, const std::array<FixedSize, 2>& fixed, std::size_t index) {
    if (!fixed[0].is_set() && !fixed[1].is_set()) return pair;
    const std::array shapes{&pair.a, &pair.b};
    const auto size_wanted = [&](std::size_t side) {
        const Vec2 own = size_of_shape(*shapes[fixed[side].is_like_other ? 1 - side : side]);
        return Vec2{fixed[side].width.value_or(own.x), fixed[side].height.value_or(own.y)};
    };
    double wanted = 0;
    double own = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        if (!fixed[side].width && !fixed[side].height) continue;
        wanted += length(size_wanted(side));
        own += length(size_of_shape(*shapes[side]));
    }
    if (own > 0) {
        // A power of two keeps plain numbers plain, and small shapes keep their fractions.
        const double factor = std::exp2(std::round(std::log2(wanted / own)));
        const double grid = std::max(denominator_of(pair), wanted < 8 ? 8 : 0);
        pair = with_numbers(pair, [&](double value, Measure measure) {
            const double scaled = grid > 0 ? std::round(value * factor * grid) / grid : value * factor;
            return is_size(measure) && value > 0 && scaled == 0 ? 1 : scaled;
        });
        CaseDice dice(index);
        const Vec2 stray{std::floor(factor / 2), std::floor(factor / 2)};
        if (index % 2 == 1) pair.a = translated(pair.a, dice.within(stray * -1, stray));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (fixed[side].is_set()) resize(*shapes[side], size_wanted(side));
    }
    return pair;
}

}  // namespace graze
