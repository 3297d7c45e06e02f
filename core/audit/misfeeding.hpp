#pragma once

// Tells code that is wrong from code that Graze has fed wrongly.

#include <string>

#include "code/runner/runner.hpp"

namespace graze {

/// Few real mistakes are wrong in more of the cases than this.
inline constexpr double suspicious_share = 0.2;
/// Code that is fed the wrong numbers is wrong in more than this.
inline constexpr double misbound_share = 0.08;

/// Whether it is a script whose result may be an object. Any counts as a hit, though the answer may be
/// inside.
[[nodiscard]] bool returns_objects(const CallPlan& plan);

/// Whether the code reads or tests something that Graze does not set.
[[nodiscard]] bool hides_state(const Binding& binding);

/// Whether the call depends on something that Graze chose: a type that it made up, a global, or a constant
/// that the code reads.
[[nodiscard]] bool rests_on_guesses(const Binding& binding);

/// For an overlap test that is wrong in the share `wrong` of plain cases. Throws Failure, with the reason, if
/// that is as likely to be Graze's doing.
void require_own_fault(CodeRunner& runner, const Binding& binding, double wrong, const std::string& file);

}  // namespace graze
