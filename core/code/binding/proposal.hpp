#pragma once

#include <vector>

#include "code/binding/call_plan.hpp"

// From a function's inputs to its bindings.
namespace graze::usercode {

/// One way to make a call.
struct Way {
    bool through_constructors = false;
    bool with_declared_globals = false;
    bool has_fixed_sizes = false;
    /// Once both shapes are described, it tries constants for the rest.
    bool guesses = false;
    /// The code is given one position, and the other shape lies at the origin.
    bool is_relative = false;
    /// As LastResort::by_trial.
    bool by_trial = false;
};

/// The proposal, and then its alternatives. Throws Failure for an edit that names no input or no quantity.
[[nodiscard]] std::vector<Binding> bindings_by(const Way& way, QueryKind query, const Analysis& analysis,
                                               const Declaration& function, const BindingRequest& request);

}  // namespace graze::usercode
