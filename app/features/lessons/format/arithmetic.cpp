#include "features/lessons/format/arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// 0.1 + 0.2 == 0.3, as a teacher means it.
bool is_about(double a, double b) {
    return a == b ||
           (std::isfinite(a - b) && std::abs(a - b) <= 1e-9 * std::max({1.0, std::abs(a), std::abs(b)}));
}

bool is_name_letter(char c) { return (c >= 'a' && c <= 'z') || c == '_'; }

double call_function(std::string_view function, const std::vector<double>& with) {
    const auto is = [&](std::string_view wanted, std::size_t count) {
        if (function == wanted && with.size() != count)
            throw ArithmeticError(fmt::format("{} takes {}", wanted, counted(count, "number")));
        return function == wanted;
    };
    if (is("abs", 1)) return std::abs(with[0]);
    if (is("sqrt", 1)) return std::sqrt(with[0]);
    if (is("round", 1)) return std::round(with[0]);
    if (is("floor", 1)) return std::floor(with[0]);
    if (is("hypot", 2)) return std::hypot(with[0], with[1]);
    if (is("min", 2)) return std::min(with[0], with[1]);
    if (is("max", 2)) return std::max(with[0], with[1]);
    if (is("clamp", 3)) return std::min(std::max(with[0], with[1]), with[2]);
    throw ArithmeticError(in_quotes(function) +
                          " is not one of abs, sqrt, round, floor, hypot, min, max, clamp");
}

/// Recursive descent, with a function for each level of precedence. It works out values as it reads.
class Reckoner {
public:
    Reckoner(std::string_view text, const NamedNumbers& names) : rest_(text), names_(names) {}

    double whole() {
        const double value = either();
        if (!trimmed(rest_).empty()) fail("an operator such as + or *");
        return value;
    }

private:
    [[noreturn]] void fail(std::string_view wanted) const {
        const std::string_view rest = trimmed(rest_);
        throw ArithmeticError(
            fmt::format("expected {} {}", wanted, rest.empty() ? "at the end" : "at " + in_quotes(rest)));
    }

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(token)) return false;
        const std::string_view after = rest_.substr(token.size());
        if (is_name_letter(token[0]) && !after.empty() && (is_name_letter(after[0]) || is_digit(after[0])))
            return false;
        rest_ = after;
        return true;
    }
    bool take_minus() { return take("-") || take("−"); }

    double either() {
        double value = both();
        while (take("or")) value = static_cast<double>(std::max(std::abs(both()), std::abs(value)) > 0);
        return value;
    }

    double both() {
        double value = comparison();
        while (take("and")) value = static_cast<double>(std::abs(comparison()) > 0 && std::abs(value) > 0);
        return value;
    }

    double comparison() {
        const double left = sum();
        for (const std::string_view sign : {"==", "!=", "<=", ">=", "<", ">"}) {
            if (!take(sign)) continue;
            const double right = sum();
            if (is_about(left, right)) return static_cast<double>(sign.size() == 2 && sign != "!=");
            return static_cast<double>(sign == "!=" || (sign[0] == '<' && left < right) ||
                                       (sign[0] == '>' && left > right));
        }
        return left;
    }

    double sum() {
        for (double value = product();;) {
            const bool adds = take("+");
            if (!adds && !take_minus()) return value;
            value += adds ? product() : -product();
        }
    }

    double product() {
        for (double value = signed_power();;) {
            const bool multiplies = take("*") || take("×");
            if (!multiplies && !take("/")) return value;
            value = multiplies ? value * signed_power() : value / signed_power();
        }
    }

    double signed_power() {
        constexpr int deepest = 32;
        if (++depth_ > deepest)
            throw ArithmeticError(fmt::format("it is nested deeper than the limit of {}", deepest));
        double value = 0;
        if (take_minus()) {
            value = -signed_power();
        } else {
            value = operand();
            if (take("²")) value *= value;
            if (take("^") || take("**")) value = std::pow(value, signed_power());
        }
        --depth_;
        return value;
    }

    double operand() {
        if (take("(")) {
            const double value = either();
            if (!take(")")) fail("a closing bracket");
            return value;
        }
        if (!rest_.empty() && is_name_letter(rest_[0])) return named();
        double value = 0;
        const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (read.ec != std::errc()) fail("a number or a name");
        rest_.remove_prefix(static_cast<std::size_t>(read.ptr - rest_.data()));
        return value;
    }

    double named() {
        const auto* const end = std::ranges::find_if(
            rest_, [](char c) { return !is_name_letter(c) && !is_digit(c) && c != '.'; });
        const std::string_view word = rest_.substr(0, static_cast<std::size_t>(end - rest_.begin()));
        rest_.remove_prefix(word.size());
        if (take("(")) {
            std::vector<double> with{either()};
            while (take(",")) with.push_back(either());
            if (!take(")")) fail("a closing bracket");
            return call_function(word, with);
        }
        if (const std::optional<double> value = names_(word)) return *value;
        throw ArithmeticError("no number here is called " + in_quotes(word));
    }

    std::string_view rest_;
    const NamedNumbers& names_;
    int depth_ = 0;
};

}  // namespace

double work_out(std::string_view expression, const NamedNumbers& names) {
    std::string lower(expression);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return Reckoner(lower, names).whole();
}

std::string filled_in(std::string_view text, const NamedNumbers& names) {
    std::string filled;
    while (!text.empty()) {
        if (text[0] != '{' || text.starts_with("{{")) {
            filled += text[0];
            text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
            continue;
        }
        const std::size_t end = text.find('}');
        if (end == std::string_view::npos) throw ArithmeticError("a { is not closed; write {{ for a brace");
        try {
            const double value = work_out(text.substr(1, end - 1), names);
            filled += !std::isfinite(value) ? "?" : short_text(std::abs(value) < 1e-12 ? 0 : value);
        } catch (const ArithmeticError& error) {
            throw ArithmeticError(fmt::format("in {}, {}; write {{{{ for a brace",
                                              in_quotes(text.substr(0, end + 1)), error.what()));
        }
        text.remove_prefix(end + 1);
    }
    return filled;
}

std::string with_braces_doubled(std::string_view text) {
    std::string doubled;
    for (const char c : text) doubled.append(c == '{' || c == '}' ? 2 : 1, c);
    return doubled;
}

std::optional<double> parse_answer(std::string_view typed) {
    const std::size_t bar = typed.find('/');
    const std::optional<double> above = parse_number(typed.substr(0, bar));
    const std::optional<double> below =
        bar == std::string_view::npos ? 1 : parse_number(typed.substr(bar + 1));
    if (!above || !below || !(std::abs(*above / *below) <= max_magnitude)) return std::nullopt;
    return *above / *below;
}

}  // namespace graze
