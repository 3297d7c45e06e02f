#include <fmt/format.h>

#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape.hpp"
#include "lint/rules.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// An edge that can be walked on, from left to right.
struct Floor {
    Vec2 left, right;

    [[nodiscard]] double height_at(double x) const {
        return left.y + (right.y - left.y) * ((std::clamp(x, left.x, right.x) - left.x) / (right.x - left.x));
    }
};

/// In pixels, where the min gap is one pixel or more.
constexpr double least_walked_width = 6;

double width_of(const RoundShape& shape) { return shape.box().max.x - shape.box().min.x; }

/// Those near `region`. A chain can be stood on whichever way it runs.
std::vector<Floor> floors_of(const RoundShape& round_shape, const Bounds& region) {
    std::vector<Floor> floors;
    if (round_shape.radius() > 0) return floors;
    round_shape.for_each_edge(
        [&](const Bounds& box) { return boxes_meet(box, region); },
        [&](std::size_t index) {
            Floor floor{round_shape.edge(index).from.rounded(), round_shape.edge(index).to.rounded()};
            if (!round_shape.has_area() && floor.right.x < floor.left.x) std::swap(floor.left, floor.right);
            const Vec2 run = floor.right - floor.left;
            if (run.x > 0 && std::abs(run.y) <= 1.2 * run.x) floors.push_back(floor);
        });
    return floors;
}

/// A circle has no floor, and a rect only its top. That settles most pairs, with no outline made.
bool may_make_step(const Shape& high, const Shape& low, double most) {
    if (std::holds_alternative<Circle>(high) || std::holds_alternative<Circle>(low)) return false;
    const auto* upper = std::get_if<Rect>(&high);
    const auto* lower = std::get_if<Rect>(&low);
    return upper == nullptr || lower == nullptr || (lower->y > upper->y && lower->y - upper->y < most);
}

LintFinding step_finding(const Survey& survey, ShapeId high, ShapeId low, Vec2 lip, double floor_height) {
    LintFinding finding = survey.finding(
        "step", {std::min(high, low), std::max(high, low)}, lip,
        fmt::format("The top of {} is {} above that of {}: {}.", survey.name(high),
                    short_text(floor_height - lip.y, 4), survey.name(low),
                    survey.is_one_way(high) ? "a walker passes under it, not onto it" : "a lip to catch on"));
    if (!survey.with_fixes) return finding;
    std::vector<LintFinding::Fix> fixes;
    // The one that is off the whole numbers is the one that slipped.
    const bool high_is_whole = lip.y == std::round(lip.y);
    for (const ShapeId id : {high_is_whole ? low : high, high_is_whole ? high : low}) {
        const Rect* rect = survey.editable_rect(id);
        const double top = id == high ? floor_height : lip.y;
        if (rect != nullptr && rect->y + rect->h > top)
            fixes.push_back(
                {"Level " + survey.name(id),
                 {{id, Rect{rect->x, top, rect->w, (DoubleDouble::sum(rect->y, rect->h) - top).high}}}});
    }
    finding.fix = tried_fix(survey, finding, std::move(fixes));
    return finding;
}

}  // namespace

std::optional<LintFinding> step_between(const Survey& survey, ShapeId high, ShapeId low, double least) {
    const double most = survey.options().min_gap;
    if (!may_make_step(survey.set.shape(high), survey.set.shape(low), most)) return std::nullopt;
    const PreparedShape of_high = survey.set.prepared(high);
    const PreparedShape of_low = survey.set.prepared(low);
    const RoundShape& upper = of_high.round_shape();
    const RoundShape& lower = of_low.round_shape();
    const std::vector<Floor> tops = floors_of(upper, inflated(lower.box(), most));
    for (const Floor& top : tops) {
        for (const double way : {-1.0, 1.0}) {
            const Vec2 lip = way < 0 ? top.left : top.right;
            const double slack = hairline_at(lip);
            if (std::ranges::any_of(
                    tops, [&](const Floor& next) { return (way < 0 ? next.right : next.left) == lip; }))
                continue;
            for (const Floor& floor : floors_of(lower, inflated({lip, lip}, most))) {
                const double drop = floor.height_at(lip.x) - lip.y;
                const bool leads_on =
                    way < 0 ? floor.left.x < lip.x - most / 2 : floor.right.x > lip.x + most / 2;
                if (drop <= least + slack || drop >= most - slack || !leads_on) continue;
                // Both must be open to the sky, or it is a seam inside a wall.
                const double aside = std::min(most, top.right.x - top.left.x) / 2;
                const double beyond = std::clamp(lip.x + way * aside, floor.left.x, floor.right.x);
                const Point over_top{lip.x - way * aside, top.height_at(lip.x - way * aside) - most};
                const Point over_floor{beyond, floor.height_at(beyond) - most};
                if (survey.meets_solid(over_top, Verdict::touching) ||
                    survey.meets_solid(over_floor, Verdict::touching))
                    continue;
                LintFinding finding = step_finding(survey, high, low, lip, floor.height_at(lip.x));
                // The end of a thin wall is nothing to walk along.
                if (std::min(width_of(upper), width_of(lower)) < least_walked_width * std::min(most, 1.0))
                    finding.severity = Severity::note;
                return finding;
            }
        }
    }
    return std::nullopt;
}

}  // namespace graze
