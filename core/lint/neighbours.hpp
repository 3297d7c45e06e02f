#pragma once

#include "lint/rules.hpp"

namespace graze {

/// The solids that the pair rules should try with the solid `id`, sorted. Each pair comes from one of its
/// shapes.
[[nodiscard]] std::vector<ShapeId> partners_of(const Survey& survey, ShapeId id);

/// If `id` lies in a deep pile of solids: the pile's finding, which stands for all of its pairs.
[[nodiscard]] std::optional<LintFinding> pile_at(const Survey& survey, ShapeId id);

}  // namespace graze
