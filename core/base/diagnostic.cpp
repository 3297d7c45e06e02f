#include "base/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace graze {

std::string Diagnostic::text() const {
    if (file.empty()) return cause;
    if (line == 0) return fmt::format("{}: {}", printable(file), cause);
    if (column == 0) return fmt::format("{}:{}: {}", printable(file), line, cause);
    return fmt::format("{}:{}:{}: {}", printable(file), line, column, cause);
}

Diagnostic Source::at(std::size_t offset, std::string cause) const {
    const std::string_view before = text.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1;
    const auto breaks = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
    return {name, first_line + breaks, character_count(before.substr(line_start)) + 1, std::move(cause)};
}

void Source::fail(std::size_t offset, std::string cause) const {
    throw Failure(at(offset, std::move(cause)));
}

}  // namespace graze
