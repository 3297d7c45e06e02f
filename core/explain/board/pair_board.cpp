#include "explain/board/pair_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

std::size_t side_of_pair(Owner owner) { return owner == Owner::a ? 0 : 1; }

std::vector<DoubleDoubleVec> listed_corners(const Shape& shape, const RoundShape& round_shape) {
    const std::vector<Vec2> points = points_of(shape);
    return points.empty() ? round_shape.corners()
                          : std::vector<DoubleDoubleVec>(points.begin(), points.end());
}

}  // namespace

PairBoard::PairBoard(const Shape& a, const Shape& b)
    : shapes_{RoundShape(a), RoundShape(b)},
      listed_{listed_corners(a, shapes_[0]), listed_corners(b, shapes_[1])} {}

void PairBoard::take_hulls() {
    const bool both = !shapes_[0].is_convex() && !shapes_[1].is_convex();
    if (!pair().is_convex())
        hull_note_ = fmt::format("This method needs convex shapes, so it sees only the convex hull of {}.",
                                 both                     ? "each"
                                 : shapes_[0].is_convex() ? "B"
                                                          : "A");
    for (RoundShape& shape : shapes_) {
        if (!shape.is_convex()) shape = shape.hull();
    }
}

std::string PairBoard::corner_name(Owner owner, const DoubleDoubleVec& place) const {
    const RoundShape& own = pair().of(owner);
    if (own.corners().size() == 1 && pair().of(opposite(owner)).corners().size() > 1)
        return own.radius() > 0 ? "C" : "P";
    const std::vector<DoubleDoubleVec>& listed = listed_[side_of_pair(owner)];
    return fmt::format("{}{}", letter(owner), std::ranges::find(listed, place) - listed.begin() + 1);
}

std::string PairBoard::edge_name(Owner owner, const Edge& edge) const {
    return corner_name(owner, edge.from) + corner_name(owner, edge.to);
}

std::string PairBoard::corner_words(Owner owner, const DoubleDoubleVec& place) const {
    const RoundShape& own = pair().of(owner);
    const std::string name = corner_name(owner, place);
    if (own.corners().size() > 1)
        return fmt::format("the {} {}", own.corners().size() == 2 ? "end" : "corner", name);
    return own.radius() > 0 ? fmt::format("the centre {} of {}", name, letter(owner)) : "the point " + name;
}

std::string PairBoard::edge_words(Owner owner, const Edge& edge) const {
    const RoundShape& own = pair().of(owner);
    const char* const kind = own.corners().size() > 2 ? "edge" : own.radius() > 0 ? "spine" : "segment";
    return fmt::format("the {} {}", kind, edge_name(owner, edge));
}

MathTerm PairBoard::corner(Owner owner, const DoubleDoubleVec& place, Drawn drawn) {
    MathTerm symbol = MathTerm::named(corner_name(owner, place), MathValue(place), owner);
    const auto has_it = [&](const Step& each) {
        return std::ranges::any_of(each.marks, [&](const Mark& mark) {
            return mark.symbol == symbol.symbol && (mark.drawn == Drawn::always || &each == &steps().back());
        });
    };
    if (std::ranges::any_of(steps(), has_it)) return symbol;
    const DoubleDoubleVec outwards = place - centre_of(pair().of(owner).box());
    dot_at(symbol, place, drawn, outwards == Vec2{} ? Vec2{-1, -1} : polar(outwards).direction.rounded());
    return symbol;
}

void PairBoard::name_corners(Owner owner) {
    constexpr std::size_t most_named_corners = 8;
    if (pair().of(owner).corners().size() > most_named_corners) return;
    for (const DoubleDoubleVec& place : pair().of(owner).corners()) corner(owner, place);
}

MathTerm PairBoard::radius(Owner owner, const DoubleDoubleVec& from, const DoubleDoubleVec& way,
                           Drawn drawn) {
    const DoubleDouble size = pair().of(owner).radius();
    MathTerm symbol = MathTerm::named(fmt::format("{}.r", letter(owner)), MathValue(size), owner);
    stretch(symbol, from, from + way * size, drawn);
    return symbol;
}

MathTerm PairBoard::reach(const DoubleDoubleVec& on_a, const DoubleDoubleVec& on_b,
                          const DoubleDoubleVec& b_to_a) {
    // Each radius points away from the other shape, clear of the distance.
    std::vector<MathTerm> radii;
    if (pair().a.radius() > 0) radii.push_back(radius(Owner::a, on_a, b_to_a, Drawn::always));
    if (pair().b.radius() > 0) radii.push_back(radius(Owner::b, on_b, b_to_a * -1, Drawn::always));
    if (radii.size() == 1) return radii.front();
    MathTerm sum = define("reach", radii.at(0) + radii.at(1));
    stretch(sum, on_b, on_b + b_to_a * pair().reach(), Drawn::with_symbol);
    return sum;
}

}  // namespace graze
