#pragma once

#include "markup/json.hpp"
#include "scene/annotation.hpp"
#include "scene/scene.hpp"

// The "annotations" of a scene file, from version 2.
namespace graze {

/// Throws Failure.
[[nodiscard]] std::vector<Annotation> read_annotations(const MarkupNode& list, const Source& source);

/// The member with its indentation, comma and line end; empty if the scene has no annotations.
[[nodiscard]] std::string annotations_member(const Scene& scene);

}  // namespace graze
