#pragma once

#include <span>
#include <string>

#include "os/file_io.hpp"

// Reading a file or a pipe from start to end, as each system does it. Only os/ uses it.
namespace graze {

/// Throws Failure.
[[nodiscard]] Descriptor open_to_read(const std::string& path);
/// Empty if there is none.
[[nodiscard]] Descriptor standard_input();

/// 0 for a pipe.
[[nodiscard]] std::size_t size_hint(const Descriptor& file);

/// Waits for some bytes, and returns how many: 0 at the end. Throws Failure, as `name`.
[[nodiscard]] std::size_t read_some(const Descriptor& file, std::span<char> into, const std::string& name);

}  // namespace graze
