#pragma once

#include <optional>

#include "code/reader/dialect.hpp"
#include "code/reader/value.hpp"

// What each language means by the name of a type, and by a number as written.
namespace graze {

/// Whether some language has a type of number called `word`.
[[nodiscard]] bool names_number_type(std::string_view word);

/// Empty if `word` names no type of number. `real` is the type for names such as `real_t`.
/// Refuses a type that the reader cannot hold.
[[nodiscard]] std::optional<ValueType> number_type(std::string_view word, const Dialect& dialect,
                                                   ValueType real, TextRange range,
                                                   std::vector<std::string>& readings);

/// The type of the halves of a vector such as `Vector2i`, if its name says that they are whole.
[[nodiscard]] std::optional<ValueType> whole_vector_type(std::string_view word);

/// In plain notation a whole number is an i32 or an i64, and any other an f64. Throws FormulaError.
[[nodiscard]] Value literal_value(std::string_view spelling, const Dialect& dialect, TextRange range,
                                  std::vector<std::string>& readings);

}  // namespace graze
