#include "explain/board/math_lines.hpp"

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

using TermKind = MathTerm::Kind;

/// Past this, a line is better left without its numbers.
constexpr int most_extra_digits = 20;

/// With `extra` more digits than are usual.
MathTerm briefly_written(const MathTerm& term, int extra) {
    return as_written(term, [extra](const Exact& value) { return brief_decimal(value, extra); });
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
        MathTerm written = briefly_written(term, extra);
        if (is_workable(written) && comes_to(written.value.x, result.x) &&
            comes_to(written.value.y, result.y))
            return written;
    }
    return std::nullopt;
}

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
    const MathTerm result = briefly_written(answer, 0);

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
    const MathTerm written = briefly_written(symbol, 0);
    return {{phrase_of(
        {{symbol.name, symbol.owner, symbol.symbol}, {loses_nothing(written, symbol) ? " = " : " ≈ "}},
        written)}};
}

Line comparison_line(const MathTerm& left, const MathTerm& right) {
    const Order outcome = order_of(left.value.x, right.value.x);
    const auto worked = [](const MathTerm& side, int extra) {
        return briefly_written(side.operands.empty() ? side : MathTerm{TermKind::constant, side.value},
                               extra);
    };
    for (int extra = 0; extra <= most_extra_digits; ++extra) {
        const MathTerm first = worked(left, extra);
        const MathTerm second = worked(right, extra);
        if (order_of(first.value.x, second.value.x) == outcome)
            return {{comparison_phrase(left, right), comparison_phrase(first, second)}, outcome};
    }
    const MathTerm zero = MathTerm::constant(0);
    return {{comparison_phrase(left - right, zero), comparison_phrase(worked(left - right, 0), zero)},
            outcome};
}

std::string value_label(const MathTerm& symbol) { return plain_text(value_line(symbol).parts.front()); }

}  // namespace graze
