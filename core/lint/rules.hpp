#pragma once

#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape.hpp"
#include "lint/lint.hpp"
#include "scene/contacts.hpp"

namespace graze {

/// What the rules look at, and the questions that they share.
struct Survey {
    const Scene& scene;
    const ContactSet& set;
    const std::vector<Role>& roles;
    const std::optional<Shape>& actor;
    std::string_view level_name;
    bool with_fixes = false;
    /// The findings so far, if they are final. What they would hide need not be put into words.
    const FindingList* settled = nullptr;

    [[nodiscard]] const LintOptions& options() const { return scene.setup().lint; }
    /// How far off a shape can be and still bear on another's findings.
    [[nodiscard]] static double reach_for(const LintOptions& options, const std::optional<Shape>& actor);

    /// Or one-way.
    [[nodiscard]] bool is_solid(ShapeId id) const { return blocks(roles[id]) && set.is_answered(id); }
    [[nodiscard]] bool is_one_way(ShapeId id) const { return roles[id] == Role::one_way; }
    /// Whether `shape` meets a solid, other than two, at least as strongly as `least`.
    [[nodiscard]] bool meets_solid(const Shape& shape, Verdict least, ShapeId except = ~ShapeId{0},
                                   ShapeId or_except = ~ShapeId{0}) const;
    /// Whether two solids are on layers that make them parts of one surface.
    [[nodiscard]] bool interact(const Item& a, const Item& b) const;
    /// In quotes.
    [[nodiscard]] std::string name(ShapeId id) const;
    [[nodiscard]] LintFinding finding(std::string_view rule, std::vector<ShapeId> shapes, Vec2 place,
                                      std::string message) const;
    /// Whether a fix may change it: not if it is locked, a cell, or cannot hold a fraction.
    [[nodiscard]] bool is_editable(ShapeId id) const;
    /// The rect of a shape that a fix may change; null if it is another shape, locked, or a tile.
    [[nodiscard]] const Rect* editable_rect(ShapeId id) const;
};

/// A distance below this is a hairline, left by decimals or by turning and shifting.
[[nodiscard]] inline double hairline_at(Vec2 place) {
    return 1e-9 + 1e-13 * (std::abs(place.x) + std::abs(place.y));
}

/// Those of the shape alone, and with shapes of higher ids.
[[nodiscard]] std::vector<LintFinding> findings_of(const Survey& survey, ShapeId id);

/// Of two solids.
[[nodiscard]] std::vector<LintFinding> findings_between(const Survey& survey, ShapeId a, ShapeId b);
[[nodiscard]] bool has_inside(const PreparedShape& shape);

/// The middle of the crack between two faces, `part` of the way along it.
[[nodiscard]] Vec2 along_crack(const Measurement& between, double part);
[[nodiscard]] Severity severity_of_crack(const Survey& survey, ShapeId a, ShapeId b,
                                         const Measurement& between);

/// The first that mends a finding of two shapes: one of `fixes`, rounding both, or joining or moving one.
[[nodiscard]] std::optional<LintFinding::Fix> tried_fix(const Survey& survey, const LintFinding& finding,
                                                        std::vector<LintFinding::Fix> fixes);

/// A lip that `high` makes above the floor of `low`, and that is higher than `least`.
[[nodiscard]] std::optional<LintFinding> step_between(const Survey& survey, ShapeId high, ShapeId low,
                                                      double least);
[[nodiscard]] std::optional<LintFinding> tight_passage(const Survey& survey, ShapeId a, ShapeId b,
                                                       const Measurement& between);
[[nodiscard]] std::optional<LintFinding> thin_wall(const Survey& survey, ShapeId id);

}  // namespace graze
