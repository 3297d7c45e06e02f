#pragma once

#include <string>
#include <string_view>

#include "levels/level_format.hpp"

// What kind of file some bytes are. All throw Failure.
namespace graze {

/// The text of a file that may be a scene or a level. Any other is refused as a kind that Graze does not
/// open.
[[nodiscard]] std::string text_of_document(const std::string& path, std::string bytes);

/// True if the first bytes of a file already show that it is a scene.
[[nodiscard]] bool starts_as_scene(std::string_view bytes);

/// Whether it is to be read as a level, or a part of one, and not as a scene.
[[nodiscard]] bool looks_like_level(const Source& source);

[[nodiscard]] const LevelFormat& format_of(const MarkupRef& root);

}  // namespace graze
