#include "explain/equations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "numeric/decimal.hpp"

namespace graze {
namespace {

constexpr int fewest_digits = 6;
constexpr int most_digits = 22;

using NameWriter = std::function<std::string(const Traced&)>;

int precedence(Operation operation) {
    if (operation == Operation::add || operation == Operation::subtract) return 1;
    return operation == Operation::multiply ? 2 : 3;
}

/// The symbol of the marks that show it: "Q" for "Qx", "P" for "P.y", and "d" for "d²".
std::string drawn_symbol(const Traced& named) {
    std::string name = named.name;
    if (name == "0") return {};
    if (name == "Qx" || name == "Qy") return "Q";
    if (name.ends_with("²")) return name.substr(0, name.find("²"));
    return name.find('.') == std::string::npos ? symbol(named) : name.substr(0, name.find('.'));
}

/// Appends `term`, in brackets if it binds less tightly than `needed`.
void write(Phrase& out, const Traced& term, const NameWriter& write_name, int needed = 0) {
    if (term.operation == Operation::name) {
        const std::string text = write_name(term);
        const bool ambiguous =
            (needed > 1 && text.starts_with('-')) || (needed > 2 && text.find("e-") != std::string::npos);
        if (ambiguous) out.push_back({"("});
        out.push_back({text, term.owner, drawn_symbol(term)});
        if (ambiguous) out.push_back({")"});
        return;
    }
    const int own = precedence(term.operation);
    if (own < needed) out.push_back({"("});
    if (term.operation == Operation::clamp) {
        for (const Traced& operand : term.operands) {
            out.push_back({&operand == &term.operands.front() ? "clamp(" : ", "});
            write(out, operand, write_name);
        }
        out.push_back({")"});
    } else if (term.operation == Operation::square) {
        write(out, term.operands[0], write_name, own);
        out.push_back({"²"});
    } else {
        write(out, term.operands[0], write_name, own);
        out.push_back({own == 2 ? " × " : term.operation == Operation::add ? " + " : " - "});
        write(out, term.operands[1], write_name, own + 1);
    }
    if (own < needed) out.push_back({")"});
}

NameWriter as_number(int digits) {
    return [digits](const Traced& named) { return to_decimal(named.value, digits).text; };
}

/// What a reader gets by working `term` out from its written numbers.
Exact value_as_written(const Traced& term, int digits) {
    if (term.operation == Operation::name) return to_decimal(term.value, digits).value;
    std::vector<Exact> values;
    values.reserve(term.operands.size());
    for (const Traced& operand : term.operands) values.push_back(value_as_written(operand, digits));
    return evaluate(term.operation, values);
}

/// Whether the writing loses nothing, counting "0.1" as the name of the double nearest to it.
bool names_exactly(const Decimal& written, const Exact& value) {
    return written.value == value || Exact(written.value.wide().high) == value;
}

bool is_written_exactly(const Traced& term, int digits) {
    if (term.operation == Operation::name) return names_exactly(to_decimal(term.value, digits), term.value);
    return std::ranges::all_of(
        term.operands, [digits](const Traced& operand) { return is_written_exactly(operand, digits); });
}

bool reads_true(const TraceEntry& entry, int digits) {
    const Exact left = value_as_written(entry.left, digits);
    const Exact right = value_as_written(entry.right, digits);
    if (entry.kind == TraceEntry::Kind::comparison) {
        return order_of(left, right) == order_of(entry.left.value, entry.right.value);
    }
    // Far from the origin, four digits would not even reach the units.
    const Exact room = clamp(Exact(0.005), abs(left) * Exact(1e-14), abs(left) * Exact(1e-4));
    return !(room < abs(left - right));
}

Span joiner(bool equal) { return {equal ? "= " : "≈ "}; }

Phrase compared(const TraceEntry& entry, const NameWriter& write_name) {
    Phrase phrase;
    write(phrase, entry.left, write_name);
    phrase.push_back({" < "});
    write(phrase, entry.right, write_name);
    return phrase;
}

}  // namespace

std::string symbol(const Traced& named) {
    if (named.owner == Owner::none || named.name.find('.') != std::string::npos) return named.name;
    return (named.owner == Owner::a ? "A." : "B.") + named.name;
}

std::string labelled_value(std::string_view name, DoubleDouble value) {
    const Exact exact(value);
    const Decimal written = to_decimal(exact, 4);
    return fmt::format("{} {}{}", name, joiner(names_exactly(written, exact)).text, written.text);
}

int digits_needed(const TraceEntry& entry) {
    for (int digits = fewest_digits; digits <= most_digits; ++digits) {
        if (reads_true(entry, digits)) return digits;
    }
    return entry.kind == TraceEntry::Kind::comparison ? fewest_digits : most_digits;
}

Line equation_line(const TraceEntry& entry, int digits) {
    if (entry.kind == TraceEntry::Kind::comparison) {
        const Order outcome = order_of(entry.left.value, entry.right.value);
        if (reads_true(entry, digits))
            return {{compared(entry, symbol), compared(entry, as_number(digits))}, outcome};

        const TraceEntry against_zero{
            entry.kind, entry.left - entry.right, {Exact(), Operation::name, {}, "0"}};
        const std::string difference = to_decimal(against_zero.left.value, fewest_digits).text;
        return {{compared(against_zero, symbol), {{difference + " < 0"}}}, outcome};
    }

    Phrase symbols{{symbol(entry.left), entry.left.owner, drawn_symbol(entry.left)}, {" = "}};
    write(symbols, entry.right, symbol);
    Phrase numbers{joiner(is_written_exactly(entry.right, digits))};
    write(numbers, entry.right, as_number(digits));
    const Decimal result = to_decimal(entry.left.value, digits);
    const bool adds_up = value_as_written(entry.right, digits) == result.value;
    return {{symbols, numbers, {joiner(adds_up), {result.text, entry.left.owner, drawn_symbol(entry.left)}}}};
}

Line difference_line(const TraceEntry& comparison) {
    const Traced difference = comparison.left - comparison.right;
    const Decimal written = to_decimal(difference.value, fewest_digits);
    Phrase symbols;
    write(symbols, difference, symbol);
    return {{symbols, {joiner(written.value == difference.value), {written.text}}}};
}

}  // namespace graze
