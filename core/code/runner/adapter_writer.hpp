#pragma once

#include <string>
#include <vector>

#include "code/runner/runner.hpp"
#include "code/runner/slice.hpp"

// Writes the code that calls a user's function.
namespace graze::usercode {

/// A function that takes a case's numbers, as Layout orders them. It returns an overlap's answer, and reports
/// all that a response gives back and changes.
[[nodiscard]] std::string write_adapter(const Binding& binding, const Slice& slice);

/// A test that makes the call with the case's numbers written out.
[[nodiscard]] std::string write_test(const Binding& binding, const CodeCase& one, const Expectation& expected,
                                     const std::string& title);

}  // namespace graze::usercode
