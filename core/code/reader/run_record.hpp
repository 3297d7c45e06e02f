#pragma once

#include "code/reader/program.hpp"

namespace graze {

/// A node at one time in a run, or a node that the run passed over.
struct RunPlace {
    static constexpr std::uint32_t never = UINT32_MAX;

    std::uint32_t node = 0;
    std::uint32_t visit = never;

    [[nodiscard]] bool ran() const { return visit != never; }
};

/// A run with all that happened in it.
class RunRecord {
public:
    RunRecord(const Program& compiled, const Shape& a, const Shape& b, Vec2 move);

    [[nodiscard]] const Instruction& node(RunPlace place) const { return program.nodes[place.node]; }
    /// A blank one if it did not run.
    [[nodiscard]] NodeVisit visit(RunPlace place) const {
        return place.ran() ? visits_[place.visit] : NodeVisit();
    }
    [[nodiscard]] RunPlace at(std::uint32_t index) const { return {visits_[index].node, index}; }
    [[nodiscard]] bool is_written(RunPlace place) const {
        return node(place).range.end > node(place).range.begin;
    }
    /// What the user wrote for it, on one line.
    [[nodiscard]] std::string text_of(RunPlace place) const;

    /// One for each operand, or for a loop one for each recorded round.
    [[nodiscard]] std::vector<RunPlace> parts(RunPlace place) const;
    [[nodiscard]] bool is_within(std::optional<std::uint32_t> index, RunPlace place) const {
        return index && place.ran() && *index >= place.visit && *index < visits_[place.visit].end;
    }
    /// The store that a load read, or that a store replaced.
    [[nodiscard]] std::optional<std::uint32_t> store_before(std::uint32_t index) const {
        return stores_before_[index];
    }

    const Program& program;
    Outcome outcome;
    /// The visit of the last comparison that bore on the answer: short-circuiting makes that the one that
    /// settled it.
    std::optional<std::uint32_t> deciding;
    /// The visit that left the formula without an answer.
    std::optional<std::uint32_t> failing;

private:
    void follow(RunPlace place, std::vector<std::optional<std::uint32_t>>& last_stores);
    [[nodiscard]] std::optional<std::uint32_t> find_deciding() const;

    std::vector<NodeVisit> visits_;
    std::vector<std::optional<std::uint32_t>> stores_before_;
    bool lacks_rounds_ = false;
};

}  // namespace graze
