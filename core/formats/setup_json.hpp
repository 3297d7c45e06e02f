#pragma once

#include "markup/json.hpp"
#include "scene/setup.hpp"

// The "setup" of a scene file.

namespace graze {

/// Throws Failure.
[[nodiscard]] Setup read_setup(const MarkupNode& json, const Source& source, int version);
/// The member with its indentation, comma and line end; empty if nothing is set.
[[nodiscard]] std::string setup_member(const Setup& setup, int version);

/// A list of them like `{"class": "Crate", "role": "solid"}`, sorted. Throws Failure.
[[nodiscard]] std::vector<RoleOverride> read_overrides(const MarkupNode& list, const Source& source);
[[nodiscard]] std::string override_json(const RoleOverride& each);

/// "#58b4ee"
[[nodiscard]] std::optional<std::uint32_t> parse_colour(std::string_view text);

}  // namespace graze
