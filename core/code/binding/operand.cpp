#include "code/binding/operand.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace graze {
namespace {

std::optional<Operand> operand_named(std::string_view text) {
    const auto index = std::ranges::find(operand_names, folded(trimmed(text))) - operand_names.begin();
    if (index == std::ssize(operand_names)) return std::nullopt;
    return static_cast<Operand>(index);
}

}  // namespace

std::string_view name(Operand operand) { return operand_names.at(static_cast<std::size_t>(operand)); }

std::string name(OperandPair pair) { return fmt::format("{}-{}", name(pair.a), name(pair.b)); }

std::optional<OperandPair> operand_pair_named(std::string_view text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const auto a = operand_named(text.substr(0, dash));
    const auto b = operand_named(text.substr(dash + 1));
    if (!a || !b) return std::nullopt;
    return OperandPair{*a, *b};
}

}  // namespace graze
