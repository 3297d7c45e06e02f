#include "audit/report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace graze {

std::string_view Finding::title() const {
    constexpr std::array<std::string_view, 7> names{"",         "zero-size",        "rounding", "tolerance",
                                                    "overflow", "division-by-zero", "touching"};
    return kind == Kind::fault ? name(fault) : names.at(static_cast<std::size_t>(kind));
}

std::string Finding::message() const {
    std::string effect(fault_words(*query, fault).effect);
    if (answer.line != 0) effect += fmt::format(" at line {}", answer.line);
    if (!answer.detail.empty()) effect += fmt::format(" ({})", printable(answer.detail));
    switch (kind) {
        case Kind::fault: return fmt::format("It {}.", effect);
        case Kind::zero_size:
            return fmt::format("With a size{} of zero, or a flat corner, it {}.",
                               example.move ? " or a move" : "", effect);
        case Kind::rounding: return fmt::format("Through rounding it {}.", effect);
        case Kind::tolerance: return fmt::format("Within a small margin it {}.", effect);
        case Kind::touching: return fmt::format("On an exact touch it {}.", effect);
        case Kind::overflow:
            return fault == Fault::none ? "Large numbers overflow, and it then answers wrongly."
                                        : fmt::format("With large numbers it {}.", effect);
        case Kind::division_by_zero: break;
    }
    return "It divides by zero, and has no answer.";
}

std::vector<std::string> AuditReport::remarks() const {
    std::vector<std::string> all = scope;
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

std::string AuditReport::summary() const {
    std::string text =
        fmt::format("{} found ({} tried)", faults.empty() ? "no fault" : counted(faults.size(), "fault"),
                    counted(cases, "case"));
    if (!picked.empty()) text += fmt::format(", assuming that {}", fmt::join(picked, ", and "));
    return text;
}

}  // namespace graze
