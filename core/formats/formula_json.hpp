#pragma once

#include "markup/json.hpp"
#include "scene/scene.hpp"

// The "formulas" of a scene file. A formula that does not compile is still kept: it is work in progress.
namespace graze {

/// `version` is the scene format's. Throws Failure.
void read_formulas(const MarkupNode& list, const Source& source, Scene& scene, int version = 1);

/// The oldest scene format that holds `formula`.
[[nodiscard]] int version_needed(const FormulaSource& formula);

/// The member with its indentation, comma and line end; empty if the scene has no formulas.
[[nodiscard]] std::string formulas_member(const Scene& scene, int version);

}  // namespace graze
