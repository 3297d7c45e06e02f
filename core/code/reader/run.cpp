#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "code/reader/program.hpp"
#include "code/reader/shape_numbers.hpp"
#include "geometry/shape_tools.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

/// Past this, a loop's further rounds run unrecorded.
constexpr std::size_t most_visits = 100'000;
constexpr std::size_t steps_per_item = 4;

using ListItem = std::array<Value, 2>;
using ItemList = std::vector<ListItem>;

/// Kept between runs: an audit makes a million of them.
struct RunMemory {
    std::vector<Value> variables;
    /// A list stays where it is while others are added.
    std::deque<ItemList> lists = std::deque<ItemList>(2);
};

Trouble lack_of(Value value) {
    return value.real == missing_item.real ? Trouble::out_of_range : Trouble::no_value;
}

class Evaluator {
public:
    Evaluator(const Program& program, RunMemory& memory, std::vector<NodeVisit>* visits)
        : program_(program), variables_(memory.variables), lists_(memory.lists), visits_(visits) {}

    Value evaluate(std::uint32_t index) {
        ++steps;
        return visits_ == nullptr ? value_of(program_.nodes[index]) : recorded(index);
    }

    [[nodiscard]] bool is_true(Value value) const { return program_.rules.is_true(value); }
    [[nodiscard]] bool has_failed() const { return trouble >= Trouble::division_by_zero; }

    Trouble trouble = Trouble::none;
    std::size_t steps = 0;

private:
    using Does = Instruction::Kind;

    Value recorded(std::uint32_t index) {
        const std::size_t outer = std::exchange(visit_, visits_->size());
        visits_->push_back({index});
        const Value value = value_of(program_.nodes[index]);
        NodeVisit& visit = (*visits_)[std::exchange(visit_, outer)];
        visit.end = static_cast<std::uint32_t>(visits_->size());
        visit.value = value;
        visit.flow = flow_;
        if (program_.nodes[index].is_list && is_list(value))
            visit.value.real = static_cast<double>(lists_[value.whole].size());
        return value;
    }

    /// The first trouble that leaves no answer is the one that the language would report.
    Value noting(Trouble found, Value value = {}) {
        if (found == Trouble::none || flow_ == Flow::stopped) return value;
        if (!has_failed()) trouble = std::max(trouble, found);
        if (visits_ != nullptr) (*visits_)[visit_].trouble = found;
        if (found >= Trouble::not_whole) flow_ = Flow::stopped;
        return value;
    }

    Value jump(Flow flow, Value value = {}) {
        if (flow_ == Flow::onward) flow_ = flow;
        return value;
    }

    Value value_of(const Instruction& node) {
        const std::vector<std::uint32_t>& operands = node.operands;
        Trouble found = Trouble::none;
        switch (node.kind) {
            case Does::constant: return node.value;
            case Does::load: return if_set(variables_[node.slot]);
            case Does::store: return variables_[node.slot] = evaluate(operands[0]);
            case Does::operate: {
                const Value left = evaluate(operands[0]);
                const Value result = operate(
                    node.op, left, operands.size() > 1 ? evaluate(operands[1]) : left, program_.rules, found);
                return noting(found, result);
            }
            case Does::convert: {
                const Value result = converted(evaluate(operands[0]), node.value.type, program_.rules, found);
                return noting(found, result);
            }
            case Does::both:
            case Does::either: {
                const Value first = evaluate(operands[0]);
                return is_true(first) == (node.kind == Does::both) ? evaluate(operands[1]) : first;
            }
            case Does::choose:
            case Does::branch:
                if (is_true(evaluate(operands[0]))) return evaluate(operands[1]);
                return operands.size() > 2 ? evaluate(operands[2]) : Value();
            case Does::block:
            case Does::call: return run_statements(node);
            case Does::answer: return jump(Flow::answered, evaluate(operands[0]));
            case Does::forget:
                std::fill_n(variables_.begin() + node.slot, node.value.whole, Value{program_.rules.unset});
                return {};
            case Does::insist: return noting(is_true(evaluate(operands[0])) ? Trouble::none : node.trouble);
            case Does::loop: return run_loop(operands[0]);
            case Does::round: return run_round(operands);
            case Does::leave_loop: return jump(Flow::left_loop);
            case Does::next_round: return jump(Flow::next_round);
            case Does::exists: return Value::of(!evaluate(operands[0]).is_nothing());
            case Does::present: {
                const Value value = evaluate(operands[0]);
                return noting(value.is_nothing() ? lack_of(value) : Trouble::none, value);
            }
            case Does::whole: {
                const Value value = evaluate(operands[0]);
                return noting(whole_number(value) ? Trouble::none : Trouble::not_whole, value);
            }
            case Does::new_list: return new_list(node);
            default: return on_list(node, list_of(operands[0]));
        }
    }

    Value if_set(Value value) {
        const bool fails = value.type == ValueType::undefined && program_.rules.reading_unset_fails;
        return fails ? noting(Trouble::no_value, value) : value;
    }

    Value run_statements(const Instruction& node) {
        for (const std::uint32_t statement : node.operands) {
            if (flow_ == Flow::stopped) break;
            const Value value = evaluate(statement);
            if (flow_ == Flow::onward) continue;
            if (flow_ == Flow::answered && node.kind == Does::call) flow_ = Flow::onward;
            return value;
        }
        return node.value;
    }

    Value run_round(const std::vector<std::uint32_t>& parts) {
        if (!is_true(evaluate(parts[0]))) return jump(Flow::loop_is_over);
        evaluate(parts[1]);
        const Value value = evaluate(parts[2]);
        if (flow_ == Flow::next_round) flow_ = Flow::onward;
        if (flow_ == Flow::onward) evaluate(parts[3]);
        return value;
    }

    Value run_loop(std::uint32_t round) {
        std::vector<NodeVisit>* const visits = visits_;
        std::uint32_t rounds = 0;
        Value value;
        while (flow_ == Flow::onward && !has_failed() && steps <= max_formula_steps) {
            if (visits != nullptr && visits->size() > most_visits) visits_ = nullptr;
            value = evaluate(round);
            rounds += flow_ == Flow::loop_is_over ? 0 : 1;
        }
        visits_ = visits;
        if (visits != nullptr) (*visits)[visit_].rounds = rounds;
        if (flow_ == Flow::onward && !has_failed()) noting(Trouble::too_many_steps);
        if (flow_ != Flow::answered) flow_ = has_failed() ? Flow::stopped : Flow::onward;
        return value;
    }

    [[nodiscard]] bool is_list(Value value) const {
        return value.type == ValueType::i32 && value.whole >= 0 && value.whole < std::ssize(lists_);
    }

    /// If it gives no list, the run ends, and this is an empty one.
    ItemList& list_of(std::uint32_t node) {
        const Value value = evaluate(node);
        if (is_list(value)) return lists_[value.whole];
        noting(lack_of(value));
        flow_ = Flow::stopped;
        return no_list_;
    }

    /// Whether the steps allow for so many more items.
    bool affords(double items) {
        steps += steps_per_item * static_cast<std::size_t>(std::clamp<double>(items, 0, max_formula_steps));
        if (steps > max_formula_steps) noting(Trouble::too_many_steps);
        return flow_ != Flow::stopped;
    }

    Value keep(ItemList items) {
        if (!affords(static_cast<double>(items.size()))) items.clear();
        lists_.push_back(std::move(items));
        return {ValueType::i32, std::ssize(lists_) - 1};
    }

    Value new_list(const Instruction& node) {
        ItemList items(node.operands.size() / node.slot);
        for (std::size_t index = 0; index < node.operands.size(); ++index)
            items[index / node.slot][index % node.slot] = evaluate(node.operands[index]);
        return keep(std::move(items));
    }

    /// Empty if the language does not take `value` for a whole number.
    [[nodiscard]] std::optional<double> whole_number(Value value) const {
        using enum ListRules::RealIndex;
        if (!value.is_real()) return value.is_nothing() ? std::nullopt : std::optional(value.real);
        const ListRules::RealIndex rule = program_.list_rules.real_index;
        const double cut = std::trunc(value.real);
        return rule == fails || std::isnan(cut) || (rule == must_be_whole && cut != value.real)
                   ? std::nullopt
                   : std::optional(cut);
    }

    /// Counted from 0. It may be outside the list, and is -1 for an index that is no whole number.
    double place_in(const ItemList& list, Value index) {
        const ListRules& rules = program_.list_rules;
        const std::optional<double> whole = whole_number(index);
        if (!whole && !rules.is_open_ended) noting(Trouble::not_whole);
        if (!whole) return -1;
        return *whole < 0 && rules.counts_back ? *whole + static_cast<double>(list.size())
                                               : *whole - rules.first_index;
    }

    Value read_item(const Instruction& node, const ItemList& list) {
        const double place = place_in(list, evaluate(node.operands[1]));
        if (place < 0 || place >= static_cast<double>(list.size()))
            return noting(program_.list_rules.is_open_ended ? Trouble::none : Trouble::out_of_range,
                          node.value);
        const Value value = if_set(list[static_cast<std::size_t>(place)][node.slot]);
        // The zeros that a list was padded with have no type of their own.
        Trouble ignored = Trouble::none;
        return node.type && !value.is_nothing() ? converted(value, *node.type, ignored) : value;
    }

    Value write_item(const Instruction& node, ItemList& list) {
        const bool appends = node.kind == Does::append;
        const Value index = appends ? Value() : evaluate(node.operands[1]);
        const std::size_t first = appends ? 1 : 2;
        const Value value = evaluate(node.operands[first]);
        const Value second = first + 1 < node.operands.size() ? evaluate(node.operands[first + 1]) : Value();

        const auto size = static_cast<double>(list.size());
        const double place = appends ? size : place_in(list, index);
        const bool is_lua = program_.language == FormulaLanguage::lua;
        // Lua's list ends at its first nil, and with a gap it has no one length.
        if (is_lua && value.is_nothing()) {
            if (place >= 0 && place + 1 == size) list.pop_back();
            return noting(place >= 0 && place + 1 < size ? Trouble::out_of_range : Trouble::none, value);
        }
        const bool may_grow = appends || (program_.list_rules.is_open_ended && (!is_lua || place == size));
        if (place < 0 || (place >= size && !may_grow)) return noting(Trouble::out_of_range, value);
        if (!affords(place + 1 - size)) return value;
        if (place >= size) list.resize(static_cast<std::size_t>(place) + 1, {missing_item, missing_item});
        ListItem& item = list[static_cast<std::size_t>(place)];
        item[node.slot] = value;
        if (first + 1 < node.operands.size()) item[1] = second;
        return value;
    }

    Value sliced(const Instruction& node, const ItemList& list) {
        const auto end = [&](std::size_t operand, double usual) {
            const Value index = evaluate(node.operands[operand]);
            const double place = index.is_nothing() ? usual : place_in(list, index);
            return static_cast<std::ptrdiff_t>(std::clamp(place, 0.0, static_cast<double>(list.size())));
        };
        const std::ptrdiff_t from = end(1, 0);
        const std::ptrdiff_t to = std::max(from, end(2, HUGE_VAL));
        return keep({list.begin() + from, list.begin() + to});
    }

    Value on_list(const Instruction& node, ItemList& list) {
        if (node.kind == Does::item) return read_item(node, list);
        if (node.kind == Does::set_item || node.kind == Does::append) return write_item(node, list);
        if (node.kind == Does::slice) return sliced(node, list);
        const auto size = static_cast<double>(list.size());
        if (node.kind == Does::length) return converted({ValueType::f64, 0, size}, node.value.type, trouble);
        ItemList items = list;
        if (node.kind == Does::joined) {
            const ItemList& more = list_of(node.operands[1]);
            items.insert(items.end(), more.begin(), more.end());
            return keep(std::move(items));
        }
        const double wanted = whole_number(evaluate(node.operands[1])).value_or(-1);
        if (wanted < size) return noting(Trouble::wrong_count);
        if (affords(wanted)) items.resize(static_cast<std::size_t>(wanted), {node.value, node.value});
        return keep(std::move(items));
    }

    const Program& program_;
    std::vector<Value>& variables_;
    std::deque<ItemList>& lists_;
    ItemList no_list_;
    std::vector<NodeVisit>* visits_;
    /// The place of the one under way.
    std::size_t visit_ = 0;
    Flow flow_ = Flow::onward;
};

void put_shape(const Program& program, std::size_t side, const Shape& shape, RunMemory& memory,
               Trouble& trouble) {
    const std::size_t first = slots_per_shape * side;
    const auto [values, count] = numbers_of(shape, program.source);
    for (std::size_t index = 0; index < count; ++index)
        memory.variables[first + index] = as_input(program, first + index, values[index], trouble);
    ItemList& list = memory.lists[side];
    list.clear();
    if (!program.reads_points[side]) return;
    for (const Vec2 point : points_of(shape))
        list.push_back(
            {as_input(program, first, point.x, trouble), as_input(program, first + 1, point.y, trouble)});
}

}  // namespace

Outcome run(const Program& program, const Shape& a, const Shape& b, Vec2 move,
            std::vector<NodeVisit>* visits) {
    thread_local RunMemory memory;
    memory.variables.assign(program.variable_count, {program.rules.unset});
    if (visits != nullptr) visits->clear();

    Evaluator runner(program, memory, visits);
    put_shape(program, 0, a, memory, runner.trouble);
    put_shape(program, 1, b, memory, runner.trouble);
    const bool gives_time = is_ray(program.source.pair);
    if (gives_time) {
        memory.variables[2] = as_input(program, 2, move.x, runner.trouble);
        memory.variables[3] = as_input(program, 3, move.y, runner.trouble);
    }
    const Value result = runner.evaluate(static_cast<std::uint32_t>(program.nodes.size() - 1));
    memory.lists.resize(2);

    Outcome outcome{.trouble = runner.trouble, .steps = runner.steps};
    if (runner.has_failed()) return outcome;
    if (!gives_time) {
        outcome.hit = runner.is_true(result);
    } else if (result.type > ValueType::boolean) {
        outcome.time = result.real;
        if (!std::isnan(result.real)) outcome.hit = result.real >= 0 && result.real <= 1;
    } else if (result.whole == 0) {
        outcome.hit = false;
    } else {
        outcome.trouble = Trouble::no_time;
    }
    return outcome;
}

}  // namespace graze
