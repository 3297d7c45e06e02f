#pragma once

#include <optional>
#include <string>

#include "code/runner/runner.hpp"

namespace graze {

/// A test that is often wrong may be a right test of something else: its names say "width", and its game
/// means half of one. Names decide the verdict, since a real slip looks just the same, but the user should be
/// told. Gives a sentence with the quantities to bind, if one such meaning leaves the code never wrong.
[[nodiscard]] std::optional<std::string> other_meaning_of(CodeRunner& runner, const Binding& binding);

}  // namespace graze
