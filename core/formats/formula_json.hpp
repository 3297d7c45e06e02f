#pragma once

#include "markup/json.hpp"
#include "scene/scene.hpp"

// The "formulas" of a scene file. A formula that does not compile is still kept: it is work in progress.
namespace graze {

/// Throws Failure.
void read_formulas(const Json& list, const Source& source, Scene& scene);

/// The member with its indentation, comma and line end; empty if the scene has no formulas.
[[nodiscard]] std::string formulas_member(const Scene& scene);

}  // namespace graze
