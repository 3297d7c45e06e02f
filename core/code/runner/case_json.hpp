#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "code/binding/operand.hpp"
#include "code/runner/answerer.hpp"

// Cases and answers as the JSON lines of `--run`.
namespace graze {

/// `"a": …, "b": …`, with any move and solids, as members for an object.
[[nodiscard]] std::string case_members(const CodeCase& one);

/// Empty for a line that is no answer, such as one of the command's logs. Throws Failure for a bad answer.
[[nodiscard]] std::optional<CodeAnswer> answer_in_line(std::string_view line, QueryKind query);

[[nodiscard]] std::string_view example_answer(QueryKind query);

}  // namespace graze
