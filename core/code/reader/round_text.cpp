#include "code/reader/round_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace graze {
namespace {

/// A variable that a stretch of the run has set.
struct NamedChange {
    std::uint16_t slot;
    std::string text;
    bool differs;
};

/// Six digits are enough to tell the rounds apart. Their own rows have all.
std::string brief_value(const RunRecord& record, RunPlace place) {
    const Value value = record.visit(place).value;
    return value.is_real() && value.real != 0 ? fmt::format("{:.6g}", value.real) : value_text(record, place);
}

/// The last value of each named variable below `end_slot` that is set within `place`.
std::vector<NamedChange> changes_within(const RunRecord& record, RunPlace place, std::size_t end_slot) {
    std::vector<NamedChange> all;
    std::map<std::uint16_t, std::string> before;
    std::string x;
    for (std::uint32_t index = place.visit; place.ran() && index < record.visit(place).end; ++index) {
        const RunPlace each = record.at(index);
        const Instruction& node = record.node(each);
        if (node.kind != Instruction::Kind::store || !record.is_written(each) ||
            record.visit(each).flow == Flow::stopped)
            continue;
        if (node.component == "x") x = brief_value(record, each);
        if (node.component == "x" || node.slot >= end_slot) continue;
        const std::optional<std::uint32_t> earlier = record.store_before(index);
        before.try_emplace(node.slot, earlier ? value_text(record, record.at(*earlier)) : "");
        const bool is_vector = !node.component.empty();
        const std::string value =
            is_vector ? fmt::format("({}, {})", x, brief_value(record, each)) : brief_value(record, each);
        std::erase_if(all, [&](const NamedChange& change) { return change.slot == node.slot; });
        all.push_back({node.slot, fmt::format("{} = {}", record.text_of(each), value),
                       is_vector || before[node.slot] != value_text(record, each)});
    }
    return all;
}

void note_stored_slots(const Program& program, std::uint32_t node, std::set<std::uint16_t>& slots) {
    if (program.nodes[node].kind == Instruction::Kind::store) slots.insert(program.nodes[node].slot);
    for (const std::uint32_t operand : program.nodes[node].operands)
        note_stored_slots(program, operand, slots);
}

}  // namespace

std::string value_text(const RunRecord& record, RunPlace place) {
    const Value value = record.visit(place).value;
    return record.node(place).is_list && !value.is_nothing()
               ? counted(static_cast<std::size_t>(value.real), "item")
               : value_text(value);
}

RoundText round_text(const RunRecord& record, RunPlace loop, RunPlace round) {
    const std::vector<RunPlace> parts = record.parts(round);
    std::vector<std::string> start;
    for (NamedChange& change : changes_within(record, parts[1], max_formula_variables))
        start.push_back(std::move(change.text));
    // A loop that has no variables of its own goes by those that its condition reads, and that it changes.
    std::set<std::uint16_t> changing;
    if (start.empty()) note_stored_slots(record.program, round.node, changing);
    for (std::uint32_t index = parts[0].visit; index < record.visit(parts[0]).end; ++index) {
        const RunPlace each = record.at(index);
        if (record.node(each).kind == Instruction::Kind::load && record.is_written(each) &&
            changing.erase(record.node(each).slot) > 0)
            start.push_back(fmt::format("{} = {}", record.text_of(each), brief_value(record, each)));
    }

    std::vector<std::string> effect;
    for (NamedChange& change : changes_within(record, parts[2], record.node(loop).slot)) {
        if (change.differs) effect.push_back(std::move(change.text));
    }
    const Flow flow = record.visit(round).flow;
    if (flow == Flow::answered) effect.push_back("returns " + value_text(record.visit(round).value));
    if (flow == Flow::left_loop) effect.emplace_back("leaves the loop");
    if (record.is_within(record.failing, round)) effect.emplace_back("fails");
    return {fmt::format("{}", fmt::join(start, ", ")), fmt::format("{}", fmt::join(effect, ", "))};
}

}  // namespace graze
