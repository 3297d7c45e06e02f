// A fix is offered only after it has been tried: it must end its finding, make no other, and write short
// numbers.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "geometry/placement.hpp"
#include "lint/rules.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

using Fix = LintFinding::Fix;

/// To a thousandth, or to the six digits that Tiled writes. Empty if that would change it.
std::optional<double> shortened(double value) {
    for (const std::string& text : {fmt::format("{:.3f}", value), fmt::format("{:.6g}", value)}) {
        const double tidy = parse_number(text).value_or(value);
        if (std::abs(tidy - value) <= hairline_at({value, 0}) / 8) return tidy + 0.0;
    }
    return std::nullopt;
}

/// Takes the noise of arithmetic off the numbers that differ from `old`. False if one of them is long.
bool shorten(Shape& shape, Shape old) {
    bool is_short = true;
    const auto take = [&](double& value, double was) {
        const std::optional<double> tidy = value == was ? value : shortened(value);
        is_short = is_short && tidy.has_value();
        value = tidy.value_or(value);
    };
    std::vector<Vec2> points = points_of(shape);
    const std::vector<Vec2> old_points = points_of(old);
    if (shape.index() != old.index() || points.size() != old_points.size()) return false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        take(points[index].x, old_points[index].x);
        take(points[index].y, old_points[index].y);
    }
    if (!points.empty()) {
        shape = with_points(shape, points);
        return is_short;
    }
    const auto fields = fields_of(shape), old_fields = fields_of(old);
    for (std::size_t index = 0; index < fields.size(); ++index)
        take(*fields[index].value, *old_fields[index].value);
    return is_short;
}

/// The two shapes of a finding and their neighbours, by themselves.
class Trial {
public:
    Trial(const Survey& survey, const LintFinding& finding)
        : survey_(survey), rule_(finding.rule), ids_(finding.shapes) {
        constexpr std::size_t most_shapes = 200;
        for (const ShapeId id : finding.shapes) {
            if (!survey.is_editable(id)) continue;
            survey.set.tree().visit(inflated(bounds(survey.set.shape(id)), 3 * survey.options().min_gap + 1),
                                    [&](ShapeId near, const Bounds&) {
                                        if (survey.is_solid(near) && std::ranges::count(ids_, near) == 0)
                                            ids_.push_back(near);
                                        return ids_.size() < most_shapes;
                                    });
        }
    }

    [[nodiscard]] bool accepts(const Fix& fix) const {
        for (const Fix::Edit& edit : fix.edits) {
            const Shape& old = survey_.set.shape(edit.id);
            const Shape shape = edit.shape.value_or(old);
            if (!is_valid(shape) || self_crossing(shape) ||
                RoundShape(shape).has_area() != RoundShape(old).has_area())
                return false;
        }
        const std::optional<Faults> after = faults_among(fix, true);
        if (!after || after->empty()) return after.has_value();
        const Faults before = faults_among(fix, false).value_or(Faults());
        return std::ranges::includes(before, *after);
    }

private:
    using Faults = std::set<std::tuple<ShapeId, ShapeId, std::string_view>>;

    /// The pairs at fault that have one of the fix's shapes. Empty if it is made, and has not mended its
    /// pair.
    [[nodiscard]] std::optional<Faults> faults_among(const Fix& fix, bool is_made) const {
        Scene scene;
        scene.set_setup({.lint = {.min_gap = survey_.options().min_gap}});
        std::vector<Role> roles;
        std::vector<ShapeId> edited;
        for (const ShapeId id : ids_) {
            Item item = survey_.scene.at(id);
            const auto edit = std::ranges::find(fix.edits, id, &Fix::Edit::id);
            if (edit != fix.edits.end()) edited.push_back(static_cast<ShapeId>(scene.size()));
            if (edit != fix.edits.end() && is_made) item.shape = edit->shape.value_or(item.shape);
            scene.add(std::move(item));
            roles.push_back(survey_.roles[id]);
        }
        const ContactSet set = contacts_of(scene, {.with_hidden = true});
        const std::optional<Shape> no_actor;
        const Survey trial{scene, set, roles, no_actor};
        // Opening a crack until it is too wide to be one mends nothing.
        const double distance = contact(set.shape(0), set.shape(1)).distance;
        if (is_made && ((rule_ != "step" && distance > hairline_at(bounds(set.shape(0)).max)) ||
                        distance >= survey_.options().min_gap ||
                        std::ranges::count(findings_between(trial, 0, 1), rule_, &LintFinding::rule) > 0))
            return std::nullopt;
        Faults faults;
        for (const ShapeId id : edited) {
            for (const ShapeId other :
                 set.query(inflated(bounds(set.shape(id)), survey_.options().min_gap))) {
                if (other == id) continue;
                for (const LintFinding& each : findings_between(trial, id, other)) {
                    if (each.severity == Severity::fault) faults.emplace(id, other, each.rule);
                }
            }
        }
        return faults;
    }

    const Survey& survey_;
    std::string_view rule_;
    std::vector<ShapeId> ids_;
};

/// Shapes that were drawn by hand over pixel art are seldom meant to be off the pixels.
Fix rounding_fix(const Survey& survey, const std::vector<ShapeId>& ids) {
    constexpr double least_size = 4;
    Fix fix;
    bool edits_a_tile = false;
    for (const ShapeId id : ids) {
        const Item& item = survey.scene.at(id);
        const Bounds box = bounds(item.shape);
        if (!survey.is_editable(id) || length(box.max - box.min) < least_size) continue;
        Shape rounded = rounded_to(item.shape, 1);
        if (rounded == item.shape) continue;
        fix.label += (fix.edits.empty() ? "Round " : " and ") + survey.name(id);
        fix.edits.push_back({id, std::move(rounded)});
        edits_a_tile = edits_a_tile || item.origin.is_tile();
    }
    fix.label += edits_a_tile ? " to whole pixels, wherever the tile is placed" : " to whole pixels";
    return fix;
}

/// Where a slope meets a floor, its end belongs on the floor's corner, or else level with the floor.
void add_corner_fixes(const Survey& survey, ShapeId id, ShapeId other, Vec2 place, std::vector<Fix>& fixes) {
    const Shape& shape = survey.set.shape(id);
    std::vector<Vec2> points = points_of(shape);
    if (points.empty() || !survey.is_editable(id) || survey.scene.at(id).origin.is_tile()) return;
    Vec2& end = *std::ranges::min_element(points, {}, [&](Vec2 point) { return length(point - place); });
    const RoundShape fixed(survey.set.shape(other));
    const Vec2 corner = std::ranges::min(fixed.corners(), {}, [&](const DoubleDoubleVec& each) {
                            return length(each.rounded() - end);
                        }).rounded();
    for (const auto& [target, reach] : {std::pair(corner, 4), std::pair(Vec2{end.x, corner.y}, 1)}) {
        if (length(target - end) > reach * survey.options().min_gap) continue;
        const Vec2 was = std::exchange(end, target);
        fixes.push_back({fmt::format("Join {} to {}", survey.name(id), survey.name(other)),
                         {{id, with_points(shape, points)}}});
        end = was;
    }
}

}  // namespace

void LintFinding::Fix::apply(Scene& scene) const {
    for (const Edit& edit : edits) {
        if (scene.find(edit.id) == nullptr) continue;
        edit.shape ? scene.set_shape(edit.id, *edit.shape) : scene.remove(edit.id);
    }
}

std::optional<Fix> tried_fix(const Survey& survey, const LintFinding& finding, std::vector<Fix> fixes) {
    const std::vector<ShapeId>& ids = finding.shapes;
    const auto both_ways = {std::pair(ids[1], ids[0]), std::pair(ids[0], ids[1])};
    const double distance = measure(survey.set.shape(ids[0]), survey.set.shape(ids[1])).contact.distance;
    if (finding.rule == "step" || std::abs(distance) < survey.options().min_gap) {
        fixes.push_back(rounding_fix(survey, ids));
        for (const auto& [id, other] : both_ways) add_corner_fixes(survey, id, other, finding.place, fixes);
        for (const auto& [id, other] : both_ways) {
            const Item& item = survey.scene.at(id);
            // Moving a shape that leans on a third would only move the fault.
            if (!survey.is_editable(id) || item.origin.is_tile() ||
                survey.meets_solid(item.shape, Verdict::touching, id, other))
                continue;
            const Shape moved = made_touching(item.shape, survey.set.shape(other));
            if (!survey.meets_solid(moved, Verdict::overlapping, id, other))
                fixes.push_back(
                    {fmt::format("Move {} to touch {}", survey.name(id), survey.name(other)), {{id, moved}}});
        }
    }
    const Trial trial(survey, finding);
    for (Fix& fix : fixes) {
        const bool is_short = std::ranges::all_of(fix.edits, [&](Fix::Edit& edit) {
            return edit.shape && shorten(*edit.shape, survey.set.shape(edit.id));
        });
        if (!fix.edits.empty() && is_short && trial.accepts(fix)) return std::move(fix);
    }
    return std::nullopt;
}

}  // namespace graze
