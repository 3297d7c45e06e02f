#pragma once

// The inputs of an overlap test that describe neither shape: a state, a team, a flag, a percentage.

#include <optional>
#include <string>
#include <vector>

#include "code/binding/inputs.hpp"
#include "code/runner/runner.hpp"

namespace graze {

/// Whether `answers` differ from `first` otherwise than by having no hit at all.
[[nodiscard]] bool gives_other_hits(const std::vector<CodeAnswer>& answers,
                                    const std::vector<CodeAnswer>& first);

/// If the code always gives one answer, and another setting of its flags, states and tags lets it give both,
/// gives that setting to each of `proposals`.
void open_gates(CodeRunner& runner, std::vector<Binding>& proposals);

/// `binding` with other values for its guessed numbers, or another meaning for a numeric
/// result, under which the code is never wrong. Empty if there are none.
[[nodiscard]] std::optional<Binding> retuned(CodeRunner& runner, const Binding& binding);

/// An enumeration that changes which shapes hit, and not only whether any do. Null if there is none.
[[nodiscard]] const usercode::Input* shaping_enumeration(CodeRunner& runner, const Binding& binding);

/// Puts the value of such an enumeration in the headline, since a verdict holds only for that one.
void note_untried_values(CodeRunner& runner, Binding& binding);

}  // namespace graze
