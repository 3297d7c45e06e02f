#pragma once

#include "code/reader/tokens.hpp"

namespace graze {

/// A field of a struct or a class that was pasted with the test.
struct DeclaredField {
    std::string_view owner;
    std::string_view name;
    std::string_view type;
    TextRange range;
};

struct Tidied {
    std::vector<Token> tokens;
    std::vector<DeclaredField> fields;
};

/// Drops what surrounds a pasted test and cannot change its answer (logging, attributes, plain data types),
/// and gives one spelling to what has several. Throws FormulaError.
[[nodiscard]] Tidied tidied(Tokens tokens, const Dialect& dialect);

}  // namespace graze
