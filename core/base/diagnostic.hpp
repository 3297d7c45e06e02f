#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace graze {

/// What is wrong, and where. Lines and columns count from 1; 0 means that there is no such place.
struct Diagnostic {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;
    std::string cause;

    /// "file:line:column: cause"
    [[nodiscard]] std::string text() const;
};

/// Thrown for bad input and for failed reads and writes.
class Failure : public std::runtime_error {
public:
    explicit Failure(Diagnostic what) : std::runtime_error(what.text()), diagnostic(std::move(what)) {}

    Diagnostic diagnostic;
};

/// UTF-8 text, and the name that messages call it by.
struct Source {
    std::string name;
    std::string_view text;
    std::size_t first_line = 1;

    [[nodiscard]] Diagnostic at(std::size_t offset, std::string cause) const;
    [[noreturn]] void fail(std::size_t offset, std::string cause) const;
};

}  // namespace graze
