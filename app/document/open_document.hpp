#pragma once

#include "document/document.hpp"
#include "levels/open.hpp"

namespace graze {

/// A document for a file in any format, with what is known of it on the disk. Throws Failure.
[[nodiscard]] Document open_document(const std::string& path, const OpenOptions& options);

}  // namespace graze
