#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

// The arithmetic that a lesson's answers and texts are written in.

namespace graze {

/// Its text is the cause alone.
class ArithmeticError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The value of a name in lower case. Empty if there is no such name.
using NamedNumbers = std::function<std::optional<double>(std::string_view)>;

/// True is 1 and false is 0. The result need not be finite. Throws ArithmeticError.
[[nodiscard]] double work_out(std::string_view expression, const NamedNumbers& names);

/// `text` with each `{expression}` replaced by its value, and doubled braces by single ones. A value that is
/// not finite shows as "?". Throws ArithmeticError.
[[nodiscard]] std::string filled_in(std::string_view text, const NamedNumbers& names);
/// The text that `filled_in` turns into `text`.
[[nodiscard]] std::string with_braces_doubled(std::string_view text);

/// A number or a fraction, as a student types it.
[[nodiscard]] std::optional<double> parse_answer(std::string_view typed);

}  // namespace graze
