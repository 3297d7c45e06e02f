#include "code/reader/trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "code/reader/round_text.hpp"

namespace graze {
namespace {

/// In the order of Operator. One that starts with a letter is written as a function.
constexpr std::array<std::string_view, static_cast<std::size_t>(Operator::truncate) + 1> spellings{
    "+",     "-",    "*",     "/",     "//",    "//",    "%",     "%",   "**",     "min",  "max", "min",
    "max",   "min",  "max",   "min",   "max",   "hypot", "atan2", "&",   "|",      "^",    "<<",  ">>",
    "<",     "<=",   ">",     ">=",    "==",    "!=",    "==",    "!=",  "negate", "not",  "abs", "sqrt",
    "floor", "ceil", "round", "round", "round", "sign",  "sign",  "sin", "cos",    "trunc"};

/// A longer loop shows its first rounds, its last, and those that change something, up to twice this.
constexpr std::size_t most_rounds_listed = 12;

class Tracer {
public:
    Tracer(const RunRecord& record, const std::set<std::uint64_t>& toggled)
        : record_(record), toggled_(toggled) {}

    std::vector<TraceRow> rows() {
        list_all(record_.parts(record_.at(0)), 0);
        return std::move(rows_);
    }

private:
    using Does = Instruction::Kind;

    [[nodiscard]] const Instruction& node(RunPlace place) const { return record_.node(place); }
    [[nodiscard]] Value value(RunPlace place) const { return record_.visit(place).value; }
    [[nodiscard]] bool is_written(RunPlace place) const { return record_.is_written(place); }
    [[nodiscard]] bool is_cut_short(RunPlace place) const {
        return record_.visit(place).flow == Flow::stopped;
    }

    /// Steps that the user did not write, such as the sum in `a.right`, are spelled out within the row that
    /// has them.
    [[nodiscard]] std::string operand_text(RunPlace place, bool bracket) const {
        const bool spelled_out = !is_written(place) && node(place).kind == Does::operate;
        const std::string text = spelled_out ? working(place) : value_text(value(place));
        const bool needs_brackets =
            spelled_out ? !text.ends_with(')') || text.starts_with('(') : text.starts_with('-');
        return bracket && needs_brackets ? fmt::format("({})", text) : text;
    }

    [[nodiscard]] std::string working(RunPlace place) const {
        const Instruction& here = node(place);
        if (here.kind != Does::convert && here.kind != Does::operate) return {};
        const std::vector<RunPlace> parts = record_.parts(place);
        if (here.kind == Does::convert) return is_written(parts[0]) ? "" : working(parts[0]);
        const std::string_view symbol = spellings.at(static_cast<std::size_t>(here.op));
        if (here.op == Operator::negate) return fmt::format("-{}", operand_text(parts[0], true));
        if (parts.size() == 1) return fmt::format("{}({})", symbol, operand_text(parts[0], false));
        if (symbol[0] >= 'a' && symbol[0] <= 'z')
            return fmt::format("{}({}, {})", symbol, operand_text(parts[0], false),
                               operand_text(parts[1], false));
        const bool loose = is_comparison(here.op);
        const bool leads = loose || here.op <= Operator::subtract;
        return fmt::format("{} {} {}", operand_text(parts[0], !leads), symbol,
                           operand_text(parts[1], !loose));
    }

    [[nodiscard]] Trouble trouble_within(RunPlace place) const {
        Trouble worst = record_.visit(place).trouble;
        if (!place.ran() || node(place).kind == Does::loop) return worst;
        for (const RunPlace part : record_.parts(place)) {
            if (!is_written(part)) worst = std::max(worst, trouble_within(part));
        }
        return worst;
    }

    [[nodiscard]] std::string written(RunPlace place) const {
        const std::string text = record_.text_of(place);
        return node(place).component.empty() ? text : fmt::format("{} [{}]", text, node(place).component);
    }

    TraceRow& add_row(RunPlace place, int depth, const std::string& prefix) {
        TraceRow& row = rows_.emplace_back(TraceRow{depth, prefix + written(place)});
        if (!place.ran()) return row;
        row.value = value(place);
        row.trouble = trouble_within(place);
        row.deciding = record_.deciding == place.visit;
        if (is_cut_short(place)) {
            row.summary = "";
        } else if (node(place).is_list) {
            row.summary = value_text(record_, place);
        } else {
            row.working = working(place);
        }
        return row;
    }

    /// The clauses of `a and b and c` stand side by side.
    void list_clauses(RunPlace place, Does joiner, int depth, bool is_first) {
        if (node(place).kind == joiner && place.ran()) {
            const std::vector<RunPlace> parts = record_.parts(place);
            list_clauses(parts[0], joiner, depth, is_first);
            list_clauses(parts[1], joiner, depth, false);
            return;
        }
        list(place, depth, is_first ? "" : joiner == Does::both ? "and " : "or ");
    }

    /// `prefix` puts it in its place, as "if " does. With one, even a lone name gets a row.
    void list(RunPlace place, int depth, const std::string& prefix = {}) {
        const Instruction& here = node(place);
        if (here.kind == Does::store && !is_written(place) && place.ran() && !prefix.empty())
            return list(record_.parts(place)[0], depth, prefix);
        const bool is_statement = here.kind == Does::store || here.kind == Does::answer ||
                                  here.kind == Does::branch || here.kind == Does::block ||
                                  (here.kind >= Does::forget && here.kind <= Does::next_round) ||
                                  here.kind == Does::set_item || here.kind == Does::append;
        if (is_statement) return list_statement(place, depth);

        const bool joins = here.kind == Does::both || here.kind == Does::either;
        // What a name or a point's field holds shows in the working of the row that uses it.
        const bool is_simple = here.operands.empty() || (here.kind == Does::item && !here.component.empty());
        const bool is_leaf = is_simple && prefix.empty() && value(place).type != ValueType::boolean &&
                             record_.visit(place).trouble == Trouble::none;
        // The outermost "and" or "or" is the verdict above the rows, so it needs none of its own.
        const bool has_row = is_written(place) && !is_leaf && !(joins && depth == 0 && prefix.empty());
        if (has_row) add_row(place, depth, prefix);
        if (!place.ran()) return;
        const int inner = depth + (has_row ? 1 : 0);
        if (joins) return list_clauses(place, here.kind, inner, true);
        if (here.kind == Does::call) return list_all(record_.parts(place), inner);
        for (const RunPlace part : record_.parts(place)) list(part, inner, has_row ? "" : prefix);
    }

    /// A vector that is only copied, as in `p = points[i]`, gets one row for both its halves.
    bool list_copy(RunPlace x, RunPlace y, int depth) {
        if (node(x).kind != Does::store || node(x).component != "x" || !is_written(x) || !y.ran() ||
            is_cut_short(y))
            return false;
        const RunPlace source = record_.parts(x)[0];
        if ((node(source).kind != Does::item && node(source).kind != Does::load) ||
            node(source).component != "x" || !is_written(source))
            return false;
        rows_.push_back({.depth = depth,
                         .written = fmt::format("{} = {}", record_.text_of(x), record_.text_of(source)),
                         .value = value(x),
                         .summary = fmt::format("= ({}, {})", value_text(value(x)), value_text(value(y)))});
        for (const RunPlace part : record_.parts(source)) list(part, depth + 1);
        return true;
    }

    /// It only works out what the loop with that heading goes through, which the rounds will show.
    [[nodiscard]] bool only_sets_up(RunPlace place, TextRange heading) const {
        const Instruction& here = node(place);
        if (here.kind == Does::call || record_.is_within(record_.failing, place)) return false;
        if (is_written(place))
            return here.kind != Does::store && here.range.begin >= heading.begin &&
                   here.range.end <= heading.end;
        return std::ranges::all_of(record_.parts(place),
                                   [&](RunPlace part) { return only_sets_up(part, heading); });
    }

    void list_all(const std::vector<RunPlace>& statements, int depth) {
        auto loop = statements.begin();
        for (std::size_t index = 0; index < statements.size(); ++index) {
            loop = std::find_if(std::max(loop, statements.begin() + static_cast<std::ptrdiff_t>(index)),
                                statements.end(),
                                [this](RunPlace each) { return node(each).kind == Does::loop; });
            const bool may_set_up = loop != statements.end() && node(statements[index]).kind == Does::store;
            if (may_set_up && only_sets_up(statements[index], node(*loop).range)) continue;
            const bool is_copy =
                index + 1 < statements.size() && list_copy(statements[index], statements[index + 1], depth);
            is_copy ? (void)++index : list(statements[index], depth);
        }
    }

    void list_statement(RunPlace place, int depth) {
        const Instruction& here = node(place);
        if (!place.ran()) return;
        if (here.kind == Does::loop) return list_loop(place, depth);
        const std::vector<RunPlace> parts = record_.parts(place);
        if (here.kind == Does::block) return list_all(parts, depth);
        if (here.kind == Does::store && is_written(place)) {
            const std::size_t first_row = rows_.size();
            list(parts[0], depth, written(place) + " = ");
            // A declared type may have changed the value on its way in.
            if (first_row < rows_.size()) rows_[first_row].value = value(place);
            return;
        }
        const bool has_row = here.kind > Does::answer && is_written(place) &&
                             (here.kind != Does::insist || is_cut_short(place));
        if (has_row) {
            TraceRow& row = add_row(place, depth++, "");
            const bool has_two = parts.size() == (here.kind == Does::append ? 3 : 4);
            if (here.kind < Does::set_item || (!has_two && node(parts.back()).is_list)) row.summary = "";
            if (has_two && !row.summary)
                row.summary = fmt::format("= ({}, {})", value_text(value(parts[parts.size() - 2])),
                                          value_text(value(parts.back())));
        }
        for (const RunPlace part : parts) {
            const bool is_condition = here.kind == Does::branch && part.node == parts[0].node;
            const bool is_plain_answer = here.kind == Does::answer && node(part).operands.empty();
            list(part, depth, is_condition ? "if " : is_plain_answer ? "return " : "");
        }
    }

    void list_round(RunPlace round, TraceRow row, bool matters) {
        const std::uint64_t outer = std::exchange(round_key_, row.round.value_or(0));
        row.is_open = matters != toggled_.contains(round_key_);
        rows_.push_back(row);
        const std::vector<RunPlace> parts = record_.parts(round);
        if (row.is_open) {
            list(parts[0], row.depth + 1);
            list(parts[2], row.depth + 1);
            if (record_.visit(parts[3]).flow != Flow::onward) list(parts[3], row.depth + 1);
            if (record_.visit(parts[1]).flow != Flow::onward) list(parts[1], row.depth + 1);
        }
        round_key_ = outer;
    }

    /// The first round that changes something or, if none does, the first of all.
    [[nodiscard]] std::size_t example_among(RunPlace loop, std::span<const RunPlace> rounds) const {
        const auto found = std::ranges::find_if(
            rounds, [&](RunPlace round) { return !round_text(record_, loop, round).effect.empty(); });
        return found == rounds.end() ? 0 : static_cast<std::size_t>(found - rounds.begin());
    }

    void list_loop(RunPlace loop, int depth) {
        if (!is_written(loop)) return;
        const std::size_t count = record_.visit(loop).rounds;
        add_row(loop, depth++, "").summary = counted(count, "round");
        const std::vector<RunPlace> rounds = record_.parts(loop);
        const std::size_t known = std::min(count, rounds.size());
        const auto decides = [&](RunPlace round) {
            return record_.is_within(record_.deciding, round) || record_.is_within(record_.failing, round);
        };
        // With no round that decides, an outermost loop opens one as an example.
        const bool opens_one = round_key_ == 0 && !record_.is_within(record_.deciding, loop) &&
                               (!record_.is_within(record_.failing, loop) || record_.failing == loop.visit);
        const std::size_t example =
            opens_one ? example_among(loop, std::span(rounds).first(std::min(known, most_rounds_listed)))
                      : known;
        std::size_t listed = 0;
        std::size_t left_out = 0;
        const auto tell_left_out = [&] {
            if (left_out > 0)
                rows_.push_back({.depth = depth,
                                 .written = "… " + counted(std::exchange(left_out, 0), "more round"),
                                 .value = Value(),
                                 .summary = ""});
        };
        for (std::size_t index = 0; index < known; ++index) {
            const bool is_wanted =
                count <= most_rounds_listed || index < 3 || index + 1 == count || decides(rounds[index]);
            const RoundText text = is_wanted || listed < 2 * most_rounds_listed
                                       ? round_text(record_, loop, rounds[index])
                                       : RoundText();
            if (!is_wanted && text.effect.empty()) {
                ++left_out;
                continue;
            }
            tell_left_out();
            ++listed;
            const std::uint64_t key = ((round_key_ * 1'000'003 + loop.node) * 1'000'003 + index) * 2 + 1;
            list_round(rounds[index],
                       {.depth = depth,
                        .written = fmt::format("round {}{}{}", index + 1, text.start.empty() ? "" : ": ",
                                               text.start),
                        .value = Value(),
                        .summary = text.effect,
                        .round = key},
                       decides(rounds[index]) || index == example);
        }
        left_out += count - known;
        tell_left_out();
        // The test that ended it.
        if (rounds.size() > count) list(record_.parts(rounds.back())[0], depth);
    }

    const RunRecord& record_;
    const std::set<std::uint64_t>& toggled_;
    std::vector<TraceRow> rows_;
    /// That of the round being listed; 0 outside any.
    std::uint64_t round_key_ = 0;
};

}  // namespace

FormulaTrace trace(const Program& program, const Shape& a, const Shape& b, Vec2 move,
                   const std::set<std::uint64_t>& toggled) {
    const RunRecord record(program, a, b, move);
    return {record.outcome, Tracer(record, toggled).rows()};
}

}  // namespace graze
