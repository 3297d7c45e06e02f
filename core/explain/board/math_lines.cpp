#include "explain/board/math_lines.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/decimal.hpp"

namespace graze {
namespace {

using TermKind = MathTerm::Kind;

/// Past this, a line is better left without its numbers.
constexpr int most_extra_digits = 20;
/// A number that needs no more than this is never rounded.
constexpr int digits_kept_whole = 7;

int brief_digits(const Exact& value) {
    const double size = std::abs(value.rational().get_d());
    return size < 1 ? 3 : static_cast<int>(std::min(std::log10(size), 12.0)) + 3;
}

/// "0.1" counts as the name of the double nearest to it.
bool is_name_of(const Exact& written, const Exact& value) {
    return written == value || Exact(written.wide().high) == value;
}

Decimal as_decimal(const Exact& value, int extra) {
    const int digits = brief_digits(value) + extra;
    if (digits < digits_kept_whole) {
        Decimal whole = to_decimal(value, digits_kept_whole);
        if (is_name_of(whole.value, value)) return whole;
    }
    return to_decimal(value, digits);
}

/// `term` with each of its numbers rounded as it is written, and named by that writing.
MathTerm as_written(const MathTerm& term, int extra) {
    if (!term.operands.empty()) {
        std::vector<MathTerm> operands;
        operands.reserve(term.operands.size());
        for (const MathTerm& operand : term.operands) operands.push_back(as_written(operand, extra));
        return MathTerm::of(term.kind, std::move(operands));
    }
    Decimal x = as_decimal(term.value.x, extra);
    if (!term.value.is_vector)
        return {TermKind::symbol, MathValue(std::move(x.value)), {}, x.text, term.symbol, term.owner};
    Decimal y = as_decimal(term.value.y, extra);
    const std::string text = std::string("(").append(x.text).append(", ").append(y.text).append(")");
    return {TermKind::symbol, {std::move(x.value), std::move(y.value)}, {}, text, term.symbol, term.owner};
}

bool loses_nothing(const MathTerm& written, const MathTerm& term) {
    if (term.operands.empty())
        return is_name_of(written.value.x, term.value.x) && is_name_of(written.value.y, term.value.y);
    return std::ranges::equal(written.operands, term.operands, loses_nothing);
}

/// Rounding can make a divisor 0, or put a negative number under a root.
bool is_workable(const MathTerm& term) {
    if (term.kind == TermKind::divide && term.operands[1].sign() == 0) return false;
    if (term.kind == TermKind::root && term.operands[0].sign() < 0) return false;
    return std::ranges::all_of(term.operands, is_workable);
}

/// Whether `worked` is within 0.6 of the last place of `result`.
bool comes_to(const Exact& worked, const Exact& result) {
    if (worked == result) return true;
    const double size = std::abs(result.rational().get_d());
    const double place = result == Exact() ? 1e-3
                         : size < 1        ? std::pow(10, std::floor(std::log10(size)) - 2)
                                           : std::max(0.01, size * 1e-14);
    return abs(worked - result) < Exact(0.6 * place);
}

std::optional<MathTerm> numbers_that_reach(const MathTerm& term, const MathValue& result) {
    for (int extra = 0; extra <= most_extra_digits; extra += extra < 6 ? 1 : 2) {
        MathTerm written = as_written(term, extra);
        if (is_workable(written) && comes_to(written.value.x, result.x) &&
            comes_to(written.value.y, result.y))
            return written;
    }
    return std::nullopt;
}

enum Binding { loosest, as_sum, as_product, as_factor, as_base };

Binding binding_of(const MathTerm& term) {
    if (term.kind == TermKind::add || term.kind == TermKind::subtract || term.kind == TermKind::negate)
        return as_sum;
    if (term.kind == TermKind::multiply || term.kind == TermKind::divide || term.kind == TermKind::dot)
        return as_product;
    if (term.name.starts_with('-')) return as_sum;
    const bool has_exponent = term.name.find("e-") != std::string::npos && !term.value.is_vector;
    return has_exponent || term.kind == TermKind::square || term.kind == TermKind::root ? as_factor : as_base;
}

/// Appends `term`, in brackets if it binds less tightly than `needed`.
void write_term(Phrase& out, const MathTerm& term, Binding needed = loosest) {
    const std::vector<MathTerm>& operands = term.operands;
    const auto joined = [&](Binding left, const char* sign, Binding right) {
        write_term(out, operands[0], left);
        out.push_back({sign});
        write_term(out, operands[1], right);
    };
    const auto wrapped = [&](const char* opening, Binding inside, const char* closing) {
        if (*opening != '\0') out.push_back({opening});
        for (const MathTerm& operand : operands) {
            if (&operand != &operands.front()) out.push_back({", "});
            write_term(out, operand, inside);
        }
        if (*closing != '\0') out.push_back({closing});
    };
    // A minus that opens a product needs no brackets, and a dot product does.
    const auto opening = [&] {
        if (operands[0].kind == TermKind::dot) return as_factor;
        return needed <= as_sum && operands[0].operands.empty() ? as_sum : as_product;
    };
    const bool is_bracketed = binding_of(term) < needed;
    if (is_bracketed) out.push_back({"("});
    switch (term.kind) {
        case TermKind::symbol: out.push_back({term.name, term.owner, term.symbol}); break;
        case TermKind::constant: out.push_back({brief_text(term.value)}); break;
        case TermKind::add: joined(as_sum, " + ", as_product); break;
        case TermKind::subtract: joined(as_sum, " - ", as_product); break;
        case TermKind::multiply: joined(opening(), " × ", as_factor); break;
        case TermKind::divide: joined(opening(), " / ", as_factor); break;
        case TermKind::dot: joined(as_factor, " · ", as_factor); break;
        case TermKind::negate: wrapped("-", as_factor, ""); break;
        case TermKind::cross: wrapped("cross(", loosest, ")"); break;
        case TermKind::length: wrapped("|", loosest, "|"); break;
        case TermKind::root: wrapped("√(", loosest, ")"); break;
        case TermKind::square: wrapped("", as_base, "²"); break;
        case TermKind::clamp: wrapped("clamp(", loosest, ")"); break;
        case TermKind::least: wrapped("min(", loosest, ")"); break;
        case TermKind::most: wrapped("max(", loosest, ")"); break;
        case TermKind::vector: wrapped("(", loosest, ")"); break;
    }
    if (is_bracketed) out.push_back({")"});
}

Phrase phrase_of(Phrase start, const MathTerm& term) {
    write_term(start, term);
    return start;
}

Phrase joined_by(bool is_equal, const MathTerm& term) { return phrase_of({{is_equal ? "= " : "≈ "}}, term); }

/// A quotient with its top and its bottom worked out; empty if there is nothing to work out.
std::optional<MathTerm> half_worked(const MathTerm& formula) {
    const auto is_plain = [](const MathTerm& each) { return each.operands.empty(); };
    if (formula.kind != TermKind::divide || std::ranges::all_of(formula.operands, is_plain))
        return std::nullopt;
    const auto worked = [&](const MathTerm& part) {
        return is_plain(part) ? part : MathTerm{TermKind::constant, part.value};
    };
    return worked(formula.operands[0]) / worked(formula.operands[1]);
}

}  // namespace

Line definition_line(const MathTerm& symbol, const MathTerm& formula) {
    const bool is_named = symbol.kind == TermKind::symbol;
    Line line{{phrase_of(is_named ? Phrase{{symbol.name, symbol.owner, symbol.symbol}, {" = "}} : Phrase(),
                         formula)}};
    const MathTerm answer{TermKind::symbol, formula.value, {}, {}, symbol.symbol, symbol.owner};
    const MathTerm result = as_written(answer, 0);

    std::optional<MathValue> before;
    std::string last_text;
    const auto add = [&](const MathTerm& written, const MathTerm& term) {
        std::string text = plain_text(phrase_of({}, written));
        if (text == last_text) return;
        last_text = std::move(text);
        line.parts.push_back(
            joined_by(before ? *before == written.value : loses_nothing(written, term), written));
        before = written.value;
    };
    for (const std::optional<MathTerm>& stage : {std::optional(expanded(formula)), half_worked(formula)}) {
        if (!stage) continue;
        if (const std::optional<MathTerm> written = numbers_that_reach(*stage, result.value))
            add(*written, *stage);
    }
    add(result, answer);
    return line;
}

Line value_line(const MathTerm& symbol) {
    const MathTerm written = as_written(symbol, 0);
    return {{phrase_of(
        {{symbol.name, symbol.owner, symbol.symbol}, {loses_nothing(written, symbol) ? " = " : " ≈ "}},
        written)}};
}

Line comparison_line(const MathTerm& left, const MathTerm& right) {
    const auto compared = [](const MathTerm& first, const MathTerm& second) {
        Phrase phrase = phrase_of({}, first);
        phrase.push_back({" < "});
        return phrase_of(std::move(phrase), second);
    };
    const Order outcome = order_of(left.value.x, right.value.x);
    const auto worked = [](const MathTerm& side, int extra) {
        return as_written(side.operands.empty() ? side : MathTerm{TermKind::constant, side.value}, extra);
    };
    for (int extra = 0; extra <= most_extra_digits; ++extra) {
        const MathTerm first = worked(left, extra);
        const MathTerm second = worked(right, extra);
        if (order_of(first.value.x, second.value.x) == outcome)
            return {{compared(left, right), compared(first, second)}, outcome};
    }
    const MathTerm zero = MathTerm::constant(0);
    return {{compared(left - right, zero), compared(worked(left - right, 0), zero)}, outcome};
}

std::string brief_text(const MathValue& value) { return as_written({TermKind::constant, value}, 0).name; }

std::string value_label(const MathTerm& symbol) { return plain_text(value_line(symbol).parts.front()); }

}  // namespace graze
