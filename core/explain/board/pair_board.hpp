#pragma once

#include <graze/contact.hpp>

#include "explain/board/board.hpp"
#include "geometry/round_shape.hpp"

namespace graze {

/// A board that knows the names of a pair's parts. Corners are A1, A2… in the order that the shape lists
/// them, a circle's centre is C, and a point is P.
class PairBoard : public Board {
public:
    PairBoard(const Shape& a, const Shape& b);

    [[nodiscard]] RoundShapePair pair() const { return {shapes_[0], shapes_[1]}; }
    /// Goes on with the convex hulls. Corners keep their names.
    void take_hulls();
    /// "the convex hull of A" if that differs from A, and so on; empty if both are convex.
    [[nodiscard]] const std::string& hull_note() const { return hull_note_; }

    /// The symbol of a corner, which is drawn too unless it always is already.
    MathTerm corner(Owner owner, const DoubleDoubleVec& place, Drawn drawn = Drawn::always);
    /// Draws all the corners of a shape that has few.
    void name_corners(Owner owner);
    [[nodiscard]] std::string corner_name(Owner owner, const DoubleDoubleVec& place) const;
    /// "A1A2"
    [[nodiscard]] std::string edge_name(Owner owner, const Edge& edge) const;
    /// "the centre C of A", "the end A2"
    [[nodiscard]] std::string corner_words(Owner owner, const DoubleDoubleVec& place) const;
    /// "the edge A1A2", "the spine A1A2"
    [[nodiscard]] std::string edge_words(Owner owner, const Edge& edge) const;

    /// "A.r", drawn from a place on the core along `way`.
    MathTerm radius(Owner owner, const DoubleDoubleVec& from, const DoubleDoubleVec& way, Drawn drawn);
    /// The one radius, or a line that defines "reach" as the sum of two. They are drawn from these points of
    /// A's core and B's. There must be a radius.
    MathTerm reach(const DoubleDoubleVec& on_a, const DoubleDoubleVec& on_b, const DoubleDoubleVec& b_to_a);

private:
    std::array<RoundShape, 2> shapes_;
    std::array<std::vector<DoubleDoubleVec>, 2> listed_;
    std::string hull_note_;
};

}  // namespace graze
