#include "code/reader/run_record.hpp"

#include "base/text.hpp"

namespace graze {

RunRecord::RunRecord(const Program& compiled, const Shape& a, const Shape& b, Vec2 move) : program(compiled) {
    outcome = run(program, a, b, move, &visits_);
    stores_before_.resize(visits_.size());
    std::vector<std::optional<std::uint32_t>> last_stores(program.variable_count);
    follow(at(0), last_stores);
    if (!lacks_rounds_ && visits_[0].flow != Flow::stopped) deciding = find_deciding();
}

std::string RunRecord::text_of(RunPlace place) const {
    constexpr std::size_t longest = 240;
    const std::string_view text = node(place).range.of(program.source.text);
    std::string line;
    for (const char c : text.substr(0, longest)) {
        const bool blank = c == ' ' || c == '\n' || c == '\t' || c == '\r';
        if (!blank || !line.ends_with(' ')) line += blank ? ' ' : c;
    }
    return printable(line) + (text.size() > longest ? "…" : "");
}

std::vector<RunPlace> RunRecord::parts(RunPlace place) const {
    std::vector<RunPlace> all;
    const std::uint32_t end = visit(place).end;
    std::uint32_t next = place.ran() ? place.visit + 1 : end;
    if (node(place).kind == Instruction::Kind::loop) {
        for (; next < end; next = visits_[next].end) all.push_back(at(next));
        return all;
    }
    all.reserve(node(place).operands.size());
    for (const std::uint32_t operand : node(place).operands) {
        const bool ran = next < end && visits_[next].node == operand;
        all.push_back({operand, ran ? next : RunPlace::never});
        if (ran) next = visits_[next].end;
    }
    return all;
}

/// Goes through the run in order, to learn which store each load read.
void RunRecord::follow(RunPlace place, std::vector<std::optional<std::uint32_t>>& last_stores) {
    const NodeVisit& own = visits_[place.visit];
    std::uint32_t count = 0;
    for (std::uint32_t next = place.visit + 1; next < own.end; next = visits_[next].end, ++count)
        follow(at(next), last_stores);
    const Instruction& here = node(place);
    lacks_rounds_ = lacks_rounds_ || count < own.rounds;
    if (!failing && own.trouble >= Trouble::division_by_zero) failing = place.visit;
    if (here.kind == Instruction::Kind::store || here.kind == Instruction::Kind::load)
        stores_before_[place.visit] = last_stores[here.slot];
    if (here.kind == Instruction::Kind::store) last_stores[here.slot] = place.visit;
}

std::optional<std::uint32_t> RunRecord::find_deciding() const {
    // Work is kept in a list: variables can chain far deeper than expressions nest.
    std::vector<RunPlace> pending{at(0)};
    std::vector<bool> seen(visits_.size());
    while (!pending.empty()) {
        const RunPlace next = pending.back();
        pending.pop_back();
        if (!next.ran() || seen[next.visit]) continue;
        seen[next.visit] = true;
        const Instruction& here = node(next);
        if (here.kind == Instruction::Kind::operate && is_comparison(here.op) && is_written(next))
            return next.visit;
        if (const std::optional<std::uint32_t> store = stores_before_[next.visit];
            store && here.kind == Instruction::Kind::load)
            pending.push_back(at(*store));

        const std::vector<RunPlace> within = parts(next);
        // Every round of a loop that ran to its end had a say, and no one clause decided.
        if (here.kind == Instruction::Kind::loop &&
            (within.empty() || visit(within.back()).flow == Flow::loop_is_over))
            return std::nullopt;
        const bool runs_both = here.kind == Instruction::Kind::operate &&
                               (here.op == Operator::bit_and || here.op == Operator::bit_or);
        const bool first_settles =
            runs_both && visit(within[0]).value.is_true() == (here.op == Operator::bit_or);
        pending.insert(pending.end(), within.begin(), first_settles ? within.begin() + 1 : within.end());
    }
    return std::nullopt;
}

}  // namespace graze
