#include "code/reader/formula_error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace graze {
namespace {

/// Edits from one word to the other, with a swap of neighbours as one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::vector<std::size_t>> cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

}  // namespace

void refuse(TextRange range, std::string_view cause) {
    FormulaError error(
        range,
        fmt::format("{} The runner can run this code with its real toolchain: graze audit FILE.", cause));
    error.needs_runner = true;
    throw FormulaError(error);
}

void note_reading(std::vector<std::string>& readings, std::string reading) {
    if (std::ranges::find(readings, reading) == readings.end()) readings.push_back(std::move(reading));
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longest_compared = 40;
    const std::string lower = folded(word);
    std::size_t least = word.size() <= 4 ? 2 : 3;
    const std::string* best = nullptr;
    for (const std::string& candidate : known) {
        if (std::max(candidate.size(), word.size()) > longest_compared) continue;
        const std::size_t distance = edit_distance(lower, folded(candidate));
        // Of two as near, the one of the same length.
        const bool is_better =
            distance < least || (best != nullptr && distance == least && candidate.size() == word.size());
        if (!is_better || distance >= word.size()) continue;
        least = distance;
        best = &candidate;
    }
    return best == nullptr ? "" : fmt::format(" Did you mean {}?", in_quotes(*best));
}

}  // namespace graze
