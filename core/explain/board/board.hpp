#pragma once

#include <graze/shapes.hpp>

#include "explain/board/math_lines.hpp"

namespace graze {

/// Takes down a method step by step: each call writes a line of the last step, or draws in its picture.
class Board {
public:
    void begin(std::string title) { steps_.push_back({std::move(title)}); }
    void note(std::string text) { step().note = std::move(text); }

    /// Writes the value of a symbol.
    MathTerm given(MathTerm symbol);
    MathTerm given(const std::string& name, MathValue value, Owner owner = Owner::none) {
        return given(MathTerm::named(name, std::move(value), owner));
    }
    /// Works a formula out, and returns the symbol for its result.
    MathTerm define(const std::string& name, const MathTerm& formula, Owner owner = Owner::none);
    void work_out(const MathTerm& formula) { step().lines.push_back(definition_line({}, formula)); }
    /// Asks whether `left < right`.
    Order compare(const MathTerm& left, const MathTerm& right);
    /// Of the last `count` comparisons, which must all hold, marks the one that fails. A tie counts only if
    /// none fails outright. Returns its outcome, or less if all hold.
    Order needs_all(std::size_t count);
    void last_decides() { step().lines.back().deciding = true; }
    /// Words among the math.
    void say(std::string text) { step().lines.push_back({{{{std::move(text)}}}}); }

    void dot_at(const MathTerm& symbol, const DoubleDoubleVec& place, Drawn drawn, Vec2 side = {1, -1});
    void dot_at(const MathTerm& point, Drawn drawn) { dot_at(point, point.place(), drawn); }
    void arrow(const MathTerm& vector, const DoubleDoubleVec& from, Drawn drawn);
    void direction(const MathTerm& unit, const DoubleDoubleVec& from, Drawn drawn);
    /// A line that stands for a number, and is labelled with it.
    void stretch(const MathTerm& number, const DoubleDoubleVec& from, const DoubleDoubleVec& to, Drawn drawn,
                 Mark::Kind kind = Mark::Kind::length);
    /// A line that no symbol stands for.
    void guide(const DoubleDoubleVec& from, const DoubleDoubleVec& to, Drawn drawn,
               Mark::Kind kind = Mark::Kind::leg, Owner owner = Owner::none);

    [[nodiscard]] Step& step() { return steps_.back(); }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// Leaves the board empty.
    std::vector<Step> take() { return std::exchange(steps_, {}); }

private:
    std::vector<Step> steps_;
};

/// A box's corners, clockwise.
[[nodiscard]] std::vector<DoubleDoubleVec> box_corners(const DoubleDoubleVec& min,
                                                       const DoubleDoubleVec& max);

}  // namespace graze
