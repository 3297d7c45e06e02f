#include "code/reader/trace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace graze {
namespace {

/// In the order of Operator. One that starts with a letter is written as a function.
constexpr std::array<std::string_view, static_cast<std::size_t>(Operator::truncate) + 1> spellings{
    "+",     "-",    "*",     "/",     "//",    "//",    "%",     "%",   "**",     "min",  "max", "min",
    "max",   "min",  "max",   "min",   "max",   "hypot", "atan2", "&",   "|",      "^",    "<<",  ">>",
    "<",     "<=",   ">",     ">=",    "==",    "!=",    "==",    "!=",  "negate", "not",  "abs", "sqrt",
    "floor", "ceil", "round", "round", "round", "sign",  "sign",  "sin", "cos",    "trunc"};

std::string on_one_line(std::string_view text) {
    constexpr std::size_t longest = 240;
    std::string line;
    for (const char c : text.substr(0, longest)) {
        const bool blank = c == ' ' || c == '\n' || c == '\t' || c == '\r';
        if (!blank || !line.ends_with(' ')) line += blank ? ' ' : c;
    }
    return printable(line) + (text.size() > longest ? "…" : "");
}

class Tracer {
public:
    Tracer(const Program& program, const Shape& a, const Shape& b)
        : program_(program), stored_by_(program.nodes.size()) {
        result_.outcome = run(program, a, b, &records_);
    }

    FormulaTrace trace() {
        const auto root = static_cast<std::uint32_t>(program_.nodes.size() - 1);
        last_stores_.resize(program_.variable_count);
        follow(root);
        deciding_ = deciding_node(root);
        for (const std::uint32_t statement : node(root).operands) list(statement, 0);
        return std::move(result_);
    }

private:
    [[nodiscard]] const Instruction& node(std::uint32_t index) const { return program_.nodes[index]; }
    [[nodiscard]] bool ran(std::uint32_t index) const { return records_[index].value.has_value(); }
    [[nodiscard]] Value value(std::uint32_t index) const { return records_[index].value.value_or(Value()); }
    [[nodiscard]] bool is_written(std::uint32_t index) const {
        return node(index).range.end > node(index).range.begin;
    }

    /// Goes through the run in order, to learn which store each load read.
    void follow(std::uint32_t index) {
        if (!ran(index)) return;
        for (const std::uint32_t operand : node(index).operands) follow(operand);
        if (node(index).kind == Instruction::Kind::store) last_stores_[node(index).slot] = index;
        if (node(index).kind == Instruction::Kind::load) stored_by_[index] = last_stores_[node(index).slot];
    }

    /// The last comparison that bore on the value of `index`: short-circuiting makes that the one that
    /// settled it.
    [[nodiscard]] std::optional<std::uint32_t> deciding_node(std::uint32_t index) const {
        // Work is kept in a list: variables can chain far deeper than expressions nest.
        std::vector<std::uint32_t> pending{index};
        std::vector<bool> seen(program_.nodes.size());
        while (!pending.empty()) {
            const std::uint32_t next = pending.back();
            pending.pop_back();
            const Instruction& here = node(next);
            if (!ran(next) || seen[next]) continue;
            seen[next] = true;
            if (here.kind == Instruction::Kind::operate && is_comparison(here.op)) return next;
            if (const std::optional<std::uint32_t> store = stored_by_[next]) pending.push_back(*store);

            const bool runs_both = here.kind == Instruction::Kind::operate &&
                                   (here.op == Operator::bit_and || here.op == Operator::bit_or);
            const bool first_settles =
                runs_both && value(here.operands[0]).is_true() == (here.op == Operator::bit_or);
            pending.insert(pending.end(), here.operands.begin(),
                           first_settles ? here.operands.begin() + 1 : here.operands.end());
        }
        return std::nullopt;
    }

    /// Steps that the user did not write, such as the sum in `a.right`, are spelled out within the row that
    /// has them.
    [[nodiscard]] std::string operand_text(std::uint32_t index, bool bracket) const {
        const Instruction& operand = node(index);
        const bool spelled_out = !is_written(index) && operand.kind == Instruction::Kind::operate;
        const std::string text = spelled_out ? working(index) : value_text(value(index));
        const bool needs_brackets =
            spelled_out ? !text.ends_with(')') || text.starts_with('(') : text.starts_with('-');
        return bracket && needs_brackets ? fmt::format("({})", text) : text;
    }

    [[nodiscard]] std::string working(std::uint32_t index) const {
        const Instruction& here = node(index);
        if (here.kind == Instruction::Kind::convert && !is_written(here.operands[0]))
            return working(here.operands[0]);
        if (here.kind != Instruction::Kind::operate) return {};
        const std::string_view symbol = spellings.at(static_cast<std::size_t>(here.op));
        if (here.op == Operator::negate) return fmt::format("-{}", operand_text(here.operands[0], true));
        if (here.operands.size() == 1)
            return fmt::format("{}({})", symbol, operand_text(here.operands[0], false));
        if (symbol[0] >= 'a' && symbol[0] <= 'z')
            return fmt::format("{}({}, {})", symbol, operand_text(here.operands[0], false),
                               operand_text(here.operands[1], false));
        const bool loose = is_comparison(here.op);
        const bool leads = loose || here.op <= Operator::subtract;
        return fmt::format("{} {} {}", operand_text(here.operands[0], !leads), symbol,
                           operand_text(here.operands[1], !loose));
    }

    [[nodiscard]] Trouble trouble_within(std::uint32_t index) const {
        Trouble worst = records_[index].trouble;
        for (const std::uint32_t operand : node(index).operands) {
            if (!is_written(operand)) worst = std::max(worst, trouble_within(operand));
        }
        return worst;
    }

    [[nodiscard]] std::string written(std::uint32_t index) const {
        const std::string text = on_one_line(node(index).range.of(program_.source.text));
        return node(index).component.empty() ? text : fmt::format("{} [{}]", text, node(index).component);
    }

    void add_row(std::uint32_t index, int depth, const std::string& prefix) {
        result_.rows.push_back({depth, prefix + written(index), ran(index) ? working(index) : "",
                                records_[index].value, trouble_within(index), deciding_ == index});
    }

    /// The clauses of `a and b and c` stand side by side.
    void list_clauses(std::uint32_t index, Instruction::Kind joiner, int depth, bool is_first) {
        const Instruction& here = node(index);
        if (here.kind == joiner && ran(index)) {
            list_clauses(here.operands[0], joiner, depth, is_first);
            list_clauses(here.operands[1], joiner, depth, false);
            return;
        }
        list(index, depth, is_first ? "" : joiner == Instruction::Kind::both ? "and " : "or ");
    }

    /// `prefix` puts it in its place, as "if " does. With one, even a lone name gets a row.
    void list(std::uint32_t index, int depth, const std::string& prefix = {}) {
        const Instruction& here = node(index);
        const bool is_statement =
            here.kind == Instruction::Kind::store || here.kind == Instruction::Kind::answer ||
            here.kind == Instruction::Kind::branch || here.kind == Instruction::Kind::block;
        if (is_statement) return list_statement(index, depth);

        const bool joins = here.kind == Instruction::Kind::both || here.kind == Instruction::Kind::either;
        const bool is_leaf =
            here.operands.empty() && prefix.empty() && value(index).type != ValueType::boolean;
        // The outermost "and" or "or" is the verdict above the rows, so it needs none of its own.
        const bool has_row = is_written(index) && !is_leaf && !(joins && depth == 0 && prefix.empty());
        if (has_row) add_row(index, depth, prefix);
        if (!ran(index)) return;
        const int inner = depth + (has_row ? 1 : 0);
        if (joins) return list_clauses(index, here.kind, inner, true);
        for (const std::uint32_t operand : here.operands) list(operand, inner, has_row ? "" : prefix);
    }

    void list_statement(std::uint32_t index, int depth) {
        const Instruction& here = node(index);
        if (!ran(index)) return;
        if (here.kind == Instruction::Kind::store && is_written(index)) {
            const std::size_t first_row = result_.rows.size();
            list(here.operands[0], depth, written(index) + " = ");
            // A declared type may have changed the value on its way in.
            if (first_row < result_.rows.size()) result_.rows[first_row].value = value(index);
            return;
        }
        for (const std::uint32_t operand : here.operands) {
            const bool is_condition = here.kind == Instruction::Kind::branch && operand == here.operands[0];
            const bool is_plain_answer =
                here.kind == Instruction::Kind::answer && node(operand).operands.empty();
            list(operand, depth, is_condition ? "if " : is_plain_answer ? "return " : "");
        }
    }

    const Program& program_;
    std::vector<NodeRecord> records_;
    std::vector<std::optional<std::uint32_t>> stored_by_;
    std::vector<std::optional<std::uint32_t>> last_stores_;
    std::optional<std::uint32_t> deciding_;
    FormulaTrace result_;
};

}  // namespace

FormulaTrace trace(const Program& program, const Shape& a, const Shape& b) {
    return Tracer(program, a, b).trace();
}

}  // namespace graze
