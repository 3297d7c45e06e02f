// Which cracks matter. Shapes that were traced by hand over art leave slivers everywhere, and most are
// harmless.
#include <algorithm>

#include "geometry/round_shape.hpp"
#include "geometry/transform.hpp"
#include "lint/rules.hpp"

namespace graze {
namespace {

/// An edge that starts or ends at the mouth of a crack.
struct Shore {
    /// Both of unit length.
    Vec2 away, outward;
};

std::vector<Shore> shores_at(const RoundShape& shape, Vec2 mouth, double reach) {
    std::vector<Shore> shores;
    const Bounds near = inflated({mouth, mouth}, reach);
    shape.for_each_edge(
        [&](const Bounds& box) { return boxes_meet(box, near); },
        [&](std::size_t index) {
            const Vec2 from = shape.edge(index).from.rounded();
            const Vec2 to = shape.edge(index).to.rounded();
            if (length(to - from) <= reach || std::min(length(from - mouth), length(to - mouth)) > reach)
                return;
            const Vec2 run = (to - from) * (1 / length(to - from));
            const Shore shore{length(from - mouth) < length(to - mouth) ? run : run * -1, {run.y, -run.x}};
            shores.push_back(shore);
            if (!shape.has_area()) shores.push_back({shore.away, shore.outward * -1});
        });
    return shores;
}

bool is_open(const Survey& survey, Vec2 spot) {
    return !survey.meets_solid(Point{spot.x, spot.y}, Verdict::touching);
}

/// Whether a floor or a wall runs straight on across the mouth.
bool breaks_a_surface(const Survey& survey, ShapeId a, ShapeId b, Vec2 mouth) {
    constexpr double nearly_parallel = 0.9;
    const double reach = 2 * survey.options().min_gap;
    const std::vector<Shore> others = shores_at(RoundShape(survey.set.shape(b)), mouth, reach);
    for (const Shore& first : shores_at(RoundShape(survey.set.shape(a)), mouth, reach)) {
        const Vec2 above = mouth + first.outward * reach;
        const bool runs_on = std::ranges::any_of(others, [&](const Shore& second) {
            return dot(first.away, second.away) < -nearly_parallel &&
                   dot(first.outward, second.outward) > nearly_parallel;
        });
        const bool is_underside = first.outward.y > 0.5;
        if (runs_on && !is_underside && is_open(survey, above + first.away * reach) &&
            is_open(survey, above - first.away * reach))
            return true;
    }
    return false;
}

std::ptrdiff_t sides_on_pixels(const Shape& shape) {
    const Bounds box = bounds(shape);
    return std::ranges::count_if(std::array{box.min.x, box.min.y, box.max.x, box.max.y},
                                 [](double side) { return std::abs(side - std::round(side)) < 1e-6; });
}

}  // namespace

Vec2 along_crack(const Measurement& between, double part) {
    return (between.stretch_from + (between.stretch_to - between.stretch_from) * part).rounded() -
           between.contact.normal * (between.contact.distance / 2);
}

Severity severity_of_crack(const Survey& survey, ShapeId a, ShapeId b, const Measurement& between) {
    if (between.stretch_from == between.stretch_to) {
        const Vec2 middle = (between.contact.on_a + between.contact.on_b) * 0.5;
        return breaks_a_surface(survey, a, b, middle) ? Severity::fault : Severity::note;
    }
    const Vec2 start = along_crack(between, 0);
    const Vec2 end = along_crack(between, 1);
    if (breaks_a_surface(survey, a, b, start) || breaks_a_surface(survey, a, b, end)) return Severity::fault;

    const Vec2 step = (end - start) * (2 * survey.options().min_gap / length(end - start));
    const Vec2 aside = between.contact.normal * survey.options().min_gap;
    const bool can_be_reached = std::ranges::any_of(std::array{start - step, end + step}, [&](Vec2 spot) {
        return is_open(survey, spot + aside) || is_open(survey, spot - aside);
    });
    // One shape is on whole pixels and the other is off them one way only: they were meant to meet.
    const auto [fewer, more] =
        std::minmax({sides_on_pixels(survey.set.shape(a)), sides_on_pixels(survey.set.shape(b))});
    const bool is_a_slip = more == 4 && fewer >= 2;
    return can_be_reached && is_a_slip ? Severity::fault : Severity::note;
}

}  // namespace graze
