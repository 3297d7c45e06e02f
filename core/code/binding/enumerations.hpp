#pragma once

#include <string>
#include <string_view>

#include "code/binding/naming.hpp"
#include "code/binding/usage.hpp"

namespace graze::usercode {

/// As the adapter must write them. Empty if `type` is no enumeration.
[[nodiscard]] Words enumerators_of(const Project& project, const std::string& type);

/// Whether it is a name such as `Side.None` or `NO_COLLISION`.
[[nodiscard]] bool names_nothing(std::string_view name);

/// For code that asks whether an object is `Dead`, `NONE` or the like: another value of that enumeration, and
/// if it can be, one that the code has no branch for. Otherwise empty.
[[nodiscard]] std::string live_enumerator(const Project& project, const Usage& usage,
                                          const std::string& type);

}  // namespace graze::usercode
