#pragma once

#include <graze/contact.hpp>

#include <string>

namespace graze {

/// Says where the tiny gap or depth of a hairline pair comes from.
[[nodiscard]] std::string hairline_note(const Shape& a, const Shape& b, const Contact& found);

}  // namespace graze
