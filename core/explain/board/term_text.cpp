#include "explain/board/term_text.hpp"

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// A number that needs no more than this is never rounded.
constexpr int digits_kept_whole = 7;

int brief_digits(const Exact& value) {
    const double size = std::abs(value.rational().get_d());
    return size < 1 ? 3 : static_cast<int>(std::min(std::log10(size), 12.0)) + 3;
}

enum Binding { loosest, as_sum, as_product, as_factor, as_base };

Binding binding_of(const MathTerm& term) {
    if (term.kind == MathTerm::Kind::add || term.kind == MathTerm::Kind::subtract ||
        term.kind == MathTerm::Kind::negate)
        return as_sum;
    if (term.kind == MathTerm::Kind::multiply || term.kind == MathTerm::Kind::divide ||
        term.kind == MathTerm::Kind::dot)
        return as_product;
    if (term.name.starts_with('-')) return as_sum;
    const bool has_exponent = term.name.find("e-") != std::string::npos && !term.value.is_vector;
    return has_exponent || term.kind == MathTerm::Kind::square || term.kind == MathTerm::Kind::root
               ? as_factor
               : as_base;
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
        if (operands[0].kind == MathTerm::Kind::dot) return as_factor;
        return needed <= as_sum && operands[0].operands.empty() ? as_sum : as_product;
    };
    const bool is_bracketed = binding_of(term) < needed;
    if (is_bracketed) out.push_back({"("});
    switch (term.kind) {
        case MathTerm::Kind::symbol: out.push_back({term.name, term.owner, term.symbol}); break;
        case MathTerm::Kind::constant: out.push_back({brief_text(term.value)}); break;
        case MathTerm::Kind::add: joined(as_sum, " + ", as_product); break;
        case MathTerm::Kind::subtract: joined(as_sum, " - ", as_product); break;
        case MathTerm::Kind::multiply: joined(opening(), " × ", as_factor); break;
        case MathTerm::Kind::divide: joined(opening(), " / ", as_factor); break;
        case MathTerm::Kind::dot: joined(as_factor, " · ", as_factor); break;
        case MathTerm::Kind::negate: wrapped("-", as_factor, ""); break;
        case MathTerm::Kind::cross: wrapped("cross(", loosest, ")"); break;
        case MathTerm::Kind::length: wrapped("|", loosest, "|"); break;
        case MathTerm::Kind::root: wrapped("√(", loosest, ")"); break;
        case MathTerm::Kind::square: wrapped("", as_base, "²"); break;
        case MathTerm::Kind::clamp: wrapped("clamp(", loosest, ")"); break;
        case MathTerm::Kind::least: wrapped("min(", loosest, ")"); break;
        case MathTerm::Kind::most: wrapped("max(", loosest, ")"); break;
        case MathTerm::Kind::vector: wrapped("(", loosest, ")"); break;
    }
    if (is_bracketed) out.push_back({")"});
}

}  // namespace

Decimal brief_decimal(const Exact& value, int extra) {
    const int digits = brief_digits(value) + extra;
    if (digits < digits_kept_whole) {
        Decimal whole = to_decimal(value, digits_kept_whole);
        if (names_exactly(whole.value, value)) return whole;
    }
    return to_decimal(value, digits);
}

std::string brief_text(const MathValue& value) {
    const auto brief = [](const Exact& number) { return brief_decimal(number, 0); };
    return as_written({MathTerm::Kind::constant, value}, brief).name;
}

MathTerm as_written(const MathTerm& term, const NumberWriter& write) {
    if (!term.operands.empty()) {
        std::vector<MathTerm> operands;
        operands.reserve(term.operands.size());
        for (const MathTerm& operand : term.operands) operands.push_back(as_written(operand, write));
        return MathTerm::of(term.kind, std::move(operands));
    }
    Decimal x = write(term.value.x);
    if (!term.value.is_vector)
        return {MathTerm::Kind::symbol, MathValue(std::move(x.value)), {}, x.text, term.symbol, term.owner};
    Decimal y = write(term.value.y);
    const std::string text = std::string("(").append(x.text).append(", ").append(y.text).append(")");
    return {
        MathTerm::Kind::symbol, {std::move(x.value), std::move(y.value)}, {}, text, term.symbol, term.owner};
}

bool names_exactly(const Exact& written, const Exact& value) {
    return written == value || Exact(written.wide().high) == value;
}

bool loses_nothing(const MathTerm& written, const MathTerm& term) {
    if (term.operands.empty())
        return names_exactly(written.value.x, term.value.x) && names_exactly(written.value.y, term.value.y);
    return std::ranges::equal(written.operands, term.operands, loses_nothing);
}

Phrase phrase_of(Phrase start, const MathTerm& term) {
    write_term(start, term);
    return start;
}

Phrase joined_by(bool is_equal, const MathTerm& term) { return phrase_of({{is_equal ? "= " : "≈ "}}, term); }

Phrase comparison_phrase(const MathTerm& left, const MathTerm& right) {
    Phrase phrase = phrase_of({}, left);
    phrase.push_back({" < "});
    return phrase_of(std::move(phrase), right);
}

}  // namespace graze
