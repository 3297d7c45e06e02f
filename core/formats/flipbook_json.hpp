#pragma once

#include <string>

#include "markup/node.hpp"
#include "scene/flipbook.hpp"

// The "sprite" of a scene file, and the "frame_boxes" of its setup. Reading throws Failure.
namespace graze {

/// Of one frame, in seconds.
inline constexpr double longest_frame = 3600;

[[nodiscard]] Flipbook read_flipbook(const MarkupNode& json, const Source& source);
/// With its key, and a comma after it.
[[nodiscard]] std::string flipbook_member(const Flipbook& book);

[[nodiscard]] FrameChoices read_frame_choices(const MarkupNode& json, const Source& source);
[[nodiscard]] std::string frame_choices_json(const FrameChoices& choices);

/// Seconds as milliseconds, without the noise of the last digits.
[[nodiscard]] std::string milliseconds_text(double seconds);

}  // namespace graze
