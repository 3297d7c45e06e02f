#include "explain/equations.hpp"

#include <fmt/core.h>

#include "explain/board/term_text.hpp"

namespace graze {
namespace {

constexpr int fewest_digits = 6;
constexpr int most_digits = 22;

/// The symbol of the marks that show it: "Q" for "Qx", "P" for "P.y", and "d" for "d²".
std::string drawn_symbol(const Traced& named) {
    std::string name = named.name;
    if (name == "0") return {};
    if (name == "Qx" || name == "Qy") return "Q";
    if (name.ends_with("²")) return name.substr(0, name.find("²"));
    return name.find('.') == std::string::npos ? symbol(named) : name.substr(0, name.find('.'));
}

MathTerm::Kind kind_for(Operation operation) {
    switch (operation) {
        case Operation::add: return MathTerm::Kind::add;
        case Operation::subtract: return MathTerm::Kind::subtract;
        case Operation::multiply: return MathTerm::Kind::multiply;
        case Operation::square: return MathTerm::Kind::square;
        case Operation::clamp: return MathTerm::Kind::clamp;
        case Operation::name: break;
    }
    return MathTerm::Kind::symbol;
}

MathTerm term_of(const Traced& traced) {
    MathTerm term{kind_for(traced.operation), MathValue(traced.value)};
    if (traced.operation == Operation::name)
        return {term.kind, term.value, {}, symbol(traced), drawn_symbol(traced), traced.owner};
    term.operands.reserve(traced.operands.size());
    for (const Traced& operand : traced.operands) term.operands.push_back(term_of(operand));
    return term;
}

MathTerm to_digits(const MathTerm& term, int digits) {
    return as_written(term, [digits](const Exact& value) { return to_decimal(value, digits); });
}

/// `left - right`, worked out, as a number that names nothing in the picture.
MathTerm worked_difference(const MathTerm& left, const MathTerm& right) {
    return to_digits({MathTerm::Kind::constant, (left - right).value}, fewest_digits);
}

bool reads_true(TraceEntry::Kind kind, const MathTerm& left, const MathTerm& right, int digits) {
    const Exact first = to_digits(left, digits).value.x;
    const Exact second = to_digits(right, digits).value.x;
    if (kind == TraceEntry::Kind::comparison)
        return order_of(first, second) == order_of(left.value.x, right.value.x);
    // Far from the origin, four digits would not even reach the units.
    const Exact room = clamp(Exact(0.005), abs(first) * Exact(1e-14), abs(first) * Exact(1e-4));
    return !(room < abs(first - second));
}

}  // namespace

std::string symbol(const Traced& named) {
    if (named.owner == Owner::none || named.name.find('.') != std::string::npos) return named.name;
    return (named.owner == Owner::a ? "A." : "B.") + named.name;
}

std::string labelled_value(std::string_view name, DoubleDouble value) {
    const Exact exact(value);
    const Decimal written = to_decimal(exact, 4);
    return fmt::format("{} {} {}", name, names_exactly(written.value, exact) ? "=" : "≈", written.text);
}

int digits_needed(const TraceEntry& entry) {
    const MathTerm left = term_of(entry.left);
    const MathTerm right = term_of(entry.right);
    for (int digits = fewest_digits; digits <= most_digits; ++digits) {
        if (reads_true(entry.kind, left, right, digits)) return digits;
    }
    return entry.kind == TraceEntry::Kind::comparison ? fewest_digits : most_digits;
}

Line equation_line(const TraceEntry& entry, int digits) {
    const MathTerm left = term_of(entry.left);
    const MathTerm right = term_of(entry.right);
    const MathTerm left_written = to_digits(left, digits);
    const MathTerm right_written = to_digits(right, digits);
    if (entry.kind == TraceEntry::Kind::definition) {
        return {{phrase_of({{left.name, left.owner, left.symbol}, {" = "}}, right),
                 joined_by(loses_nothing(right_written, right), right_written),
                 joined_by(right_written.value == left_written.value, left_written)}};
    }
    const Order outcome = order_of(entry.left.value, entry.right.value);
    if (order_of(left_written.value.x, right_written.value.x) == outcome)
        return {{comparison_phrase(left, right), comparison_phrase(left_written, right_written)}, outcome};
    const MathTerm zero = MathTerm::constant(0);
    return {{comparison_phrase(left - right, zero), comparison_phrase(worked_difference(left, right), zero)},
            outcome};
}

Line difference_line(const TraceEntry& comparison) {
    const MathTerm left = term_of(comparison.left);
    const MathTerm right = term_of(comparison.right);
    const MathTerm written = worked_difference(left, right);
    return {{phrase_of({}, left - right), joined_by(written.value == (left - right).value, written)}};
}

}  // namespace graze
