#pragma once

#include "markup/json.hpp"
#include "scene/setup.hpp"

// The "setup" of a scene file.

namespace graze {

/// Throws Failure.
[[nodiscard]] Setup read_setup(const MarkupNode& json, const Source& source);
/// The member with its indentation, comma and line end; empty if nothing is set.
[[nodiscard]] std::string setup_member(const Setup& setup);

/// "#58b4ee"
[[nodiscard]] std::optional<std::uint32_t> parse_colour(std::string_view text);

}  // namespace graze
