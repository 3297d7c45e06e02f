#include "explain/hairline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "geometry/measure.hpp"
#include "geometry/pair_table.hpp"
#include "numeric/decimal.hpp"
#include "numeric/lossless.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// The first round shapes of a double's own decimal expansion, or nothing if its short form says it all.
std::string stored_digits(double number) {
    constexpr std::size_t figures_shown = 19;
    constexpr int figures_in_any_double = 800;
    const Exact value(number);
    const std::string all = to_decimal(value, figures_in_any_double).text;
    if (all == full_text(number) || to_decimal(value, std::numeric_limits<double>::digits10).text == all)
        return {};
    const std::size_t end = std::min(all.find('e'), all.size());
    const std::size_t cut = all.find_first_of("123456789") + figures_shown;
    return cut >= end ? all : all.substr(0, cut) + "…" + all.substr(end);
}

}  // namespace

std::string hairline_note(const Shape& a, const Shape& b, const Contact& found) {
    std::string note =
        fmt::format("This {} is no more than a few ulps, the steps between neighbouring doubles.",
                    found.verdict == Verdict::separate ? "gap" : "depth");
    std::vector<double> numbers;
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (along(found.normal, axis) == 0) continue;
        for (const double number : numbers_in_contact(a, b, found, axis)) numbers.push_back(number);
    }
    std::sort(numbers.begin(), numbers.end());
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    for (const double number : numbers) {
        const std::string stored = stored_digits(number);
        if (!stored.empty()) note += fmt::format("\n{} is stored as {}", full_text(number), stored);
    }

    if (!has_short_predicate(a, b)) return note;
    // Its doubts aside, this math answers as plain doubles do.
    LosslessMath plain_doubles;
    const Verdict rounded = run_predicate(plain_doubles, a, b);
    if (rounded != found.verdict) {
        note += fmt::format("\nThe same test in plain doubles rounds, and says {}.", name(rounded));
    }
    return note;
}

}  // namespace graze
