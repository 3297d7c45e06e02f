#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "markup/node.hpp"

// The text of Godot's scenes, resources and project files.
namespace graze {

/// Whether it starts as a scene or a resource does, after any comments.
[[nodiscard]] bool is_godot_text(std::string_view text);

/// Gives a list of sections. Each is an object whose key is its tag. Its first child is an object with the
/// heading's attributes, and the rest are its properties. Properties before any heading get an empty tag.
/// `Vector2(1, 2)` is a list whose text is "Vector2", and a typed array or dictionary is what it holds.
/// Throws Failure.
[[nodiscard]] MarkupNode parse_godot_text(const Source& source);

/// A packed array of whole numbers or bytes may be very long, so it has no children but for a base64 string.
/// This reads it.
[[nodiscard]] std::vector<std::int64_t> packed_integers(const Source& source, const MarkupNode& array);

}  // namespace graze
