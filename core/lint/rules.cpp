#include "lint/rules.hpp"

#include <utility>

#include <fmt/format.h>

#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape_measure.hpp"
#include "lint/neighbours.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// Past this many, the rest would only take time.
constexpr std::size_t most_findings_per_shape = 64;

std::optional<LintFinding> fault_of_shape(const Survey& survey, ShapeId id) {
    const Shape& shape = survey.set.shape(id);
    if (survey.set.is_answered(id) && is_classic(shape) && has_inside(shape)) return std::nullopt;
    const Item& item = survey.scene.at(id);
    if (!survey.set.is_answered(id)) {
        LintFinding finding =
            survey.finding("self-crossing", {id}, self_crossing(item.shape).value_or(Vec2{}),
                           fmt::format("{} {}.", survey.name(id), why_unanswered(item.shape)));
        if (survey.roles[id] == Role::trigger) finding.severity = Severity::note;
        return finding;
    }
    if (!survey.is_solid(id) || std::holds_alternative<Point>(shape)) return std::nullopt;
    const PreparedShape prepared = survey.set.prepared(id);
    const RoundShape& round_shape = prepared.round_shape();
    const bool is_line =
        std::holds_alternative<Segment>(item.shape) || std::holds_alternative<Polyline>(item.shape);
    if (has_inside(prepared) || (is_line && round_shape.corners().size() > 1)) return std::nullopt;

    const bool is_dot = round_shape.corners().size() == 1;
    LintFinding finding =
        survey.finding("degenerate", {id}, centre_of(round_shape.box()),
                       fmt::format("{} has no {}.", survey.name(id), is_dot ? "size" : "area"));
    // With a class or properties it may be a marker that the game looks for.
    if (is_dot && !item.locked && class_of(item).empty() && properties_of(item).empty())
        finding.fix = {"Delete " + survey.name(id), {{id}}};
    return finding;
}

/// The parts of `box` that `cover` leaves, if they are more than hairlines.
void add_uncovered(Bounds box, const Bounds& cover, std::vector<Bounds>& parts) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        Bounds before = box;
        Bounds after = box;
        along(before.max, axis) = along(box.min, axis) =
            std::clamp(along(cover.min, axis), along(box.min, axis), along(box.max, axis));
        along(after.min, axis) = along(box.max, axis) =
            std::clamp(along(cover.max, axis), along(box.min, axis), along(box.max, axis));
        for (const Bounds& part : {before, after}) {
            if (std::min(part.max.x - part.min.x, part.max.y - part.min.y) > hairline_at(part.max))
                parts.push_back(part);
        }
    }
}

/// An object inside a run of tiles is in none of them, yet buried all the same.
std::optional<LintFinding> buried_in_several(const Survey& survey, ShapeId id) {
    const Item& item = survey.scene.at(id);
    const Bounds own = bounds(item.shape);
    if (item.origin.is_tile() || own.min.x == own.max.x || own.min.y == own.max.y) return std::nullopt;
    const Bounds within = inflated(own, -hairline_at(own.max));
    std::size_t sunk = 0;
    std::vector<ShapeId> covers;
    covers.reserve(16);
    survey.set.tree().visit(own, [&](ShapeId other, const Bounds& box) {
        if (other != id && survey.is_solid(other) && !survey.is_one_way(other) &&
            std::holds_alternative<Rect>(survey.set.shape(other))) {
            covers.push_back(other);
            sunk += boxes_meet(within, box) ? 1 : 0;
        }
        return covers.size() < most_findings_per_shape;
    });
    if (sunk == 0 || covers.size() < 2 || covers.size() == most_findings_per_shape) return std::nullopt;
    std::sort(covers.begin(), covers.end());
    std::vector<Bounds> open{own};
    std::vector<Bounds> were_open;
    std::optional<ShapeId> first;
    for (const ShapeId other : covers) {
        const Bounds cover = bounds(survey.set.shape(other));
        if (!survey.interact(item, survey.scene.at(other))) continue;
        // One shape that holds it, or one that it holds, is a matter for that pair.
        if (united(own, cover) == cover ||
            (united(own, cover) == own && !survey.scene.at(other).origin.is_tile()))
            return std::nullopt;
        if (!first && boxes_meet(within, cover)) first = other;
        were_open.swap(open);
        open.clear();
        for (const Bounds& part : were_open)
            boxes_meet(part, cover) ? add_uncovered(part, cover, open) : open.push_back(part);
    }
    if (!open.empty() || !first) return std::nullopt;
    LintFinding finding =
        survey.finding("buried", {id, *first}, centre_of(own),
                       fmt::format("{} is wholly inside {} and its neighbours, so nothing can reach it.",
                                   survey.name(id), survey.name(*first)));
    finding.severity = Severity::note;
    return finding;
}

}  // namespace

std::vector<LintFinding> findings_of(const Survey& survey, ShapeId id) {
    std::vector<LintFinding> found;
    std::optional<std::vector<ShapeId>> partners = partners_of_plain_cell(survey, id);
    if (!partners) {
        if (std::optional<LintFinding> own = fault_of_shape(survey, id)) return {std::move(*own)};
        if (!survey.is_solid(id)) return found;
        if (std::optional<LintFinding> pile = pile_at(survey, id)) return {std::move(*pile)};
        if (std::optional<LintFinding> buried = buried_in_several(survey, id)) return {std::move(*buried)};
        partners = partners_of(survey, id);
    }
    if (std::optional<LintFinding> thin = thin_wall(survey, id)) found.push_back(std::move(*thin));

    for (const ShapeId other : *partners) {
        const Item& item = survey.scene.at(id);
        const Item& neighbour = survey.scene.at(other);
        // The shapes of one tile make up one outline, and are meant to run into each other.
        const bool is_one_tile = item.origin.kind == Origin::Kind::tile_shape &&
                                 neighbour.origin.kind == item.origin.kind &&
                                 neighbour.origin.index == item.origin.index;
        if (is_one_tile || !survey.interact(item, neighbour) || fault_of_shape(survey, other)) continue;
        for (LintFinding& finding : findings_between(survey, std::min(id, other), std::max(id, other)))
            found.push_back(std::move(finding));
        if (found.size() >= most_findings_per_shape || (!found.empty() && found.back().rule == "duplicate"))
            break;
    }
    return found;
}

}  // namespace graze
