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

/// The values of an enumeration that the code tells apart. The first is the one to start from: the first that
/// is declared or, if the code asks whether an object is `Dead`, `NONE` or the like, another.
[[nodiscard]] Words choices_of(const Project& project, const Usage& usage, const std::string& type);

}  // namespace graze::usercode
