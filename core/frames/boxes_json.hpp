#pragma once

#include <string>

#include "scene/flipbook.hpp"

namespace graze {

/// Each animation with its frames in the order of play, and their boxes, as docs/frames.md describes it.
[[nodiscard]] std::string boxes_json(const Scene& scene);

}  // namespace graze
