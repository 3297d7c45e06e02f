#pragma once

#include <string>
#include <vector>

#include "code/runner/code_writer.hpp"
#include "code/runner/slice.hpp"

namespace graze::usercode {

struct WrittenCall {
    /// An expression.
    std::string call;
    /// By CallInputs::roots, the variable that holds each. Empty where there is none.
    std::vector<std::string> variables;
};

/// Adds the statements that make the arguments. For an adapter, `slice` is what is built. For a test, it is
/// null and `numbers` are the case's.
[[nodiscard]] WrittenCall write_call(CodeWriter& writer, const CallPlan& plan, const Slice* slice,
                                     const std::vector<double>* numbers);

}  // namespace graze::usercode
