#pragma once

#include <string_view>

#include "formats/shape_json.hpp"

namespace graze {

/// A short way through the bulk of a large scene, with no tree in between. Reads the object that `text`
/// starts with into `item`, which must be new, and returns its length.
///
/// It takes a point, an upright rect or a circle with only Graze's own keys, spelled as Graze spells them.
/// For all else, and for any fault, it returns 0 and leaves the shape to `read_item`.
[[nodiscard]] std::size_t read_plain_shape(std::string_view text, RoleKey role_key, Item& item);

}  // namespace graze
