#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "audit/examiner.hpp"
#include "code/runner/runner.hpp"

// Chooses among the ways of reading a user's function, by running it under each.
namespace graze {

/// Of `count` conventions, the likeliest first, the one under which the code is most nearly right. Each has
/// the share of cases that it gets wrong, and how far it departs from the likeliest.
[[nodiscard]] std::size_t best_convention(
    std::size_t count, const std::function<std::optional<double>(std::size_t)>& wrong_under,
    const std::function<int(std::size_t)>& departures_of);

/// The code as `runner` runs it. It refers to both.
[[nodiscard]] AuditSubject subject_under(CodeRunner& runner, const Binding& binding);

/// The answers to the first `count` plain cases.
[[nodiscard]] std::vector<CodeAnswer> plain_answers(CodeRunner& runner, const Binding& binding,
                                                    std::size_t count = 400);

/// In a few hundred plain cases.
[[nodiscard]] bool is_never_wrong(CodeRunner& runner, const Binding& binding);

struct ChosenResponse {
    /// With its result's row filled in.
    Binding binding;
    /// It is right often enough to show that it does answer this query.
    bool is_plausible = false;
    /// Its names or its form leave no doubt where its answer is, right or wrong.
    bool is_evident = false;
};

/// For a push, a sweep, a ray or a mover. Throws Failure if nothing that the code gives can be its answer.
[[nodiscard]] ChosenResponse choose_response(CodeRunner& runner, const std::vector<Binding>& proposals,
                                             const std::string& file);

}  // namespace graze
