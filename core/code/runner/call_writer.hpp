#pragma once

#include <string>

#include "code/runner/slice.hpp"

// Writes the call of a user's function from its language's templates.
namespace graze::usercode {

/// A function that takes a case's numbers, as Layout orders them, and returns the answer.
[[nodiscard]] std::string write_adapter(const Binding& binding, const Slice& slice);

/// A test that makes the call with these numbers written out, and expects `hit`.
[[nodiscard]] std::string write_test(const Binding& binding, const std::vector<double>& numbers, bool hit,
                                     const std::string& title);

}  // namespace graze::usercode
