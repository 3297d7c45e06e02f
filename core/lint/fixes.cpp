#include <fmt/format.h>

#include "geometry/placement.hpp"
#include "lint/rules.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

using Fix = LintFinding::Fix;

/// Tries a fix on the two shapes by themselves.
bool mends(const Survey& survey, const Fix& fix, const std::vector<ShapeId>& ids) {
    Scene trial;
    trial.set_setup({.lint = {.min_gap = survey.options().min_gap}});
    ContactSet set(0);
    for (const ShapeId id : ids) {
        Shape shape = survey.set.shape(id);
        const bool had_area = RoundShape(shape).has_area();
        for (const Fix::Edit& edit : fix.edits) {
            if (edit.id == id && edit.shape) shape = *edit.shape;
        }
        if (!is_valid(shape) || self_crossing(shape) || RoundShape(shape).has_area() != had_area)
            return false;
        set.add(trial.add({shape}), shape);
    }
    const std::vector<bool> solid(2, true);
    const std::optional<Shape> no_actor;
    // Opening a crack until it is too wide to be one mends nothing.
    return contact(set.shape(0), set.shape(1)).distance <= hairline_at(bounds(set.shape(0)).max) &&
           !has_findings_between({trial, set, solid, no_actor}, 0, 1);
}

/// Shapes that were drawn by hand over pixel art are seldom meant to be off the pixels.
Fix rounding_fix(const Survey& survey, const std::vector<ShapeId>& ids) {
    constexpr double least_size = 4;
    Fix fix;
    bool edits_a_tile = false;
    for (const ShapeId id : ids) {
        const Item& item = survey.scene.at(id);
        const bool is_tile_shape = item.origin.kind == Origin::Kind::tile_shape;
        const Bounds box = bounds(item.shape);
        if (item.locked || (item.origin.is_tile() && !is_tile_shape) ||
            length(box.max - box.min) < least_size)
            continue;
        Shape rounded = rounded_to(item.shape, 1);
        if (rounded == item.shape) continue;
        fix.label += (fix.edits.empty() ? "Round " : " and ") + survey.name(id);
        fix.edits.push_back({id, std::move(rounded)});
        edits_a_tile = edits_a_tile || is_tile_shape;
    }
    fix.label += edits_a_tile ? " to whole pixels, wherever the tile is placed" : " to whole pixels";
    return fix;
}

}  // namespace

void LintFinding::Fix::apply(Scene& scene) const {
    for (const Edit& edit : edits) {
        if (scene.find(edit.id) == nullptr) continue;
        edit.shape ? scene.set_shape(edit.id, *edit.shape) : scene.remove(edit.id);
    }
}

std::optional<Fix> fix_for_any_shape(const Survey& survey, const LintFinding& finding) {
    if (finding.rule != "gap" && finding.rule != "step" && finding.rule != "overlap") return std::nullopt;
    const std::vector<ShapeId>& ids = finding.shapes;
    const double distance = measure(survey.set.shape(ids[0]), survey.set.shape(ids[1])).contact.distance;
    if (std::abs(distance) >= survey.options().min_gap) return std::nullopt;
    if (Fix fix = rounding_fix(survey, ids); !fix.edits.empty() && mends(survey, fix, ids)) return fix;

    for (const auto& [id, other] : {std::pair(ids[1], ids[0]), std::pair(ids[0], ids[1])}) {
        const Item& item = survey.scene.at(id);
        // Moving a shape that leans on a third would only move the fault.
        if (item.locked || item.origin.is_tile() ||
            survey.meets_solid(item.shape, Verdict::touching, id, other))
            continue;
        const Shape moved = made_touching(item.shape, survey.set.shape(other));
        Fix fix{fmt::format("Move {} to touch {}", survey.name(id), survey.name(other)), {{id, moved}}};
        if (mends(survey, fix, ids) && !survey.meets_solid(moved, Verdict::overlapping, id, other))
            return fix;
    }
    return std::nullopt;
}

}  // namespace graze
