#include "scene/pair_kinds.hpp"

#include <algorithm>

#include "geometry/round_shape.hpp"

namespace graze {
namespace {

Shape blank_for(PairSide side) {
    switch (side) {
        case PairSide::ray:
        case PairSide::point: return Point{};
        case PairSide::circle: return Circle{};
        case PairSide::segment: return Segment{};
        case PairSide::capsule: return Capsule{};
        case PairSide::rect: return Rect{};
        default: return Polygon{{{}, {}, {}}};
    }
}

std::optional<PairSide> narrowest_side(const Shape& shape) {
    if (std::holds_alternative<Point>(shape)) return PairSide::point;
    if (std::holds_alternative<Circle>(shape)) return PairSide::circle;
    if (std::holds_alternative<Rect>(shape)) return PairSide::rect;
    if (std::holds_alternative<Segment>(shape)) return PairSide::segment;
    if (std::holds_alternative<Capsule>(shape)) return PairSide::capsule;
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr) return std::nullopt;
    if (polygon->points.size() == 3) return PairSide::triangle;
    return RoundShape(shape).is_convex() ? PairSide::convex : PairSide::polygon;
}

bool side_takes(PairSide side, PairSide narrowest) {
    if (side == PairSide::ray) return narrowest == PairSide::point;
    return side == narrowest || (narrowest >= PairSide::triangle && side > narrowest);
}

std::optional<KindMatch> match_of_sides(PairKind kind, PairSide a, PairSide b) {
    const auto [first, second] = sides_of(kind);
    if (side_takes(first, a) && side_takes(second, b)) return KindMatch{kind, false};
    if (side_takes(first, b) && side_takes(second, a)) return KindMatch{kind, true};
    return std::nullopt;
}

}  // namespace

std::array<PairSide, 2> sides_of(PairKind kind) {
    static const auto table = [] {
        const auto side_named = [](std::string_view word) {
            return static_cast<PairSide>(std::ranges::find(side_names, word) - side_names.begin());
        };
        std::array<std::array<PairSide, 2>, pair_kind_names.size()> all{};
        for (std::size_t index = 0; index < all.size(); ++index) {
            const std::string_view both = pair_kind_names.at(index);
            const std::size_t dash = both.find('-');
            all.at(index) = {side_named(both.substr(0, dash)), side_named(both.substr(dash + 1))};
        }
        return all;
    }();
    return table.at(static_cast<std::size_t>(kind));
}

std::optional<KindMatch> kind_with(PairSide a, PairSide b) {
    for (std::size_t index = 0; index < pair_kind_names.size(); ++index) {
        const auto kind = static_cast<PairKind>(index);
        if (sides_of(kind) == std::array{std::min(a, b), std::max(a, b)}) return KindMatch{kind, b < a};
    }
    return std::nullopt;
}

std::string pair_kind_list() {
    return "the pairs such as point-rect that name two of point, circle, segment, capsule, rect, triangle, "
           "convex and polygon in that order, or ray-rect and the like";
}

std::array<Shape, 2> blank_pair(PairKind kind) {
    const auto [first, second] = sides_of(kind);
    return {blank_for(first), blank_for(second)};
}

std::optional<KindMatch> kind_of(const Shape& a, const Shape& b) {
    const std::optional<PairSide> first = narrowest_side(a);
    const std::optional<PairSide> second = narrowest_side(b);
    return first && second ? kind_with(*first, *second) : std::nullopt;
}

std::optional<KindMatch> match_of(PairKind kind, const Shape& a, const Shape& b) {
    const std::optional<PairSide> first = narrowest_side(a);
    const std::optional<PairSide> second = narrowest_side(b);
    return first && second ? match_of_sides(kind, *first, *second) : std::nullopt;
}

std::vector<KindMatch> kinds_for(const Shape& a, const Shape& b) {
    const std::optional<PairSide> first = narrowest_side(a);
    const std::optional<PairSide> second = narrowest_side(b);
    std::vector<KindMatch> all;
    if (!first || !second) return all;
    // Among the kinds that hold any one pair, PairKind has the narrower first.
    for (auto kind = PairKind{}; !is_ray(kind); kind = static_cast<PairKind>(static_cast<int>(kind) + 1)) {
        if (const std::optional<KindMatch> match = match_of_sides(kind, *first, *second))
            all.push_back(*match);
    }
    return all;
}

}  // namespace graze
