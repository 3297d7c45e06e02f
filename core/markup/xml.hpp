#pragma once

#include "markup/node.hpp"

namespace graze {

/// The outermost element. Throws Failure.
[[nodiscard]] MarkupNode parse_xml(const Source& source);

/// Where the start tag of `element` ends: just after its `>`.
[[nodiscard]] std::size_t start_tag_end(std::string_view text, const MarkupNode& element);

}  // namespace graze
