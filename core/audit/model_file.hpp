#pragma once

#include "audit/model.hpp"

// Both throw Failure.
namespace graze {

[[nodiscard]] Model load_model(const std::string& path);

/// The built-in model with this id, or else the model in the file with this path.
[[nodiscard]] Model find_model(const std::string& id_or_path);

}  // namespace graze
