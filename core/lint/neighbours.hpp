#pragma once

#include "lint/rules.hpp"

namespace graze {

/// Most of a level is solid rects that are plainly neither buried nor in a pile. One look around such a rect
/// shows that, and gives its `partners_of`.
[[nodiscard]] std::optional<std::vector<ShapeId>> partners_of_plain_cell(const Survey& survey, ShapeId id);

/// The solids that the pair rules should try with the solid `id`, sorted. Each pair comes from one of its
/// shapes.
[[nodiscard]] std::vector<ShapeId> partners_of(const Survey& survey, ShapeId id);

/// If `id` lies in a deep pile of solids: the pile's finding, which stands for all of its pairs.
[[nodiscard]] std::optional<LintFinding> pile_at(const Survey& survey, ShapeId id);

}  // namespace graze
