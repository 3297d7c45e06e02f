#include "explain/board/board.hpp"

#include <algorithm>

namespace graze {
namespace {

/// Square to the line, and upwards where there is a choice.
Vec2 beside(const DoubleDoubleVec& from, const DoubleDoubleVec& to) {
    const Vec2 side = left_of(polar(to - from).direction).rounded();
    return side.y > 0 ? side * -1 : side;
}

}  // namespace

MathTerm Board::given(MathTerm symbol) {
    step().lines.push_back(value_line(symbol));
    return symbol;
}

MathTerm Board::define(const std::string& name, const MathTerm& formula, Owner owner) {
    MathTerm symbol = MathTerm::named(name, formula.value, owner);
    step().lines.push_back(definition_line(symbol, formula));
    return symbol;
}

Order Board::compare(const MathTerm& left, const MathTerm& right) {
    step().lines.push_back(comparison_line(left, right));
    return order_of(left.value.x, right.value.x);
}

Order Board::needs_all(std::size_t count) {
    std::vector<Line>& lines = step().lines;
    const auto worst = std::ranges::max_element(lines.end() - static_cast<std::ptrdiff_t>(count), lines.end(),
                                                {}, &Line::outcome);
    const Order outcome = worst->outcome.value_or(Order::less);
    worst->deciding = outcome != Order::less;
    return outcome;
}

void Board::dot_at(const MathTerm& symbol, const DoubleDoubleVec& place, Drawn drawn, Vec2 side) {
    step().marks.push_back({Mark::Kind::dot, place, place,
                            symbol.value.is_vector ? symbol.name : value_label(symbol), symbol.owner, side,
                            symbol.symbol, drawn});
}

void Board::arrow(const MathTerm& vector, const DoubleDoubleVec& from, Drawn drawn) {
    const DoubleDoubleVec to = from + vector.place();
    step().marks.push_back(
        {Mark::Kind::arrow, from, to, vector.name, vector.owner, beside(from, to), vector.symbol, drawn});
}

void Board::direction(const MathTerm& unit, const DoubleDoubleVec& from, Drawn drawn) {
    step().marks.push_back({Mark::Kind::direction, from, from, unit.name, unit.owner,
                            polar(unit.place()).direction.rounded(), unit.symbol, drawn});
}

void Board::stretch(const MathTerm& number, const DoubleDoubleVec& from, const DoubleDoubleVec& to,
                    Drawn drawn, Mark::Kind kind) {
    step().marks.push_back(
        {kind, from, to, value_label(number), number.owner, beside(from, to), number.symbol, drawn});
}

void Board::guide(const DoubleDoubleVec& from, const DoubleDoubleVec& to, Drawn drawn, Mark::Kind kind,
                  Owner owner) {
    step().marks.push_back({kind, from, to, {}, owner, {}, {}, drawn});
}

std::vector<DoubleDoubleVec> box_corners(const DoubleDoubleVec& min, const DoubleDoubleVec& max) {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

}  // namespace graze
