#include "explain/textbook/slabs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze {
namespace {

class SlabSteps {
public:
    SlabSteps(Board& board, const RoundedBox& a, const MathTerm& move, const RoundedBox& b)
        : board_(board), a_(a), b_(b), move_(move), start_(a.min + (a.max - a.min) * 0.5) {}

    bool write() {
        const bool meets_on_x = write_slab(Axis::x);
        if (!meets_on_x || !write_slab(Axis::y)) return false;

        board_.begin("They meet while they do so on both axes: from the later entry, t, to the earlier exit");
        const MathTerm zero = MathTerm::constant(0);
        if (most_of(entries_).sign() < 0) entries_.push_back(zero);
        const MathTerm time = board_.define("t", most_of(entries_));
        const MathTerm exit = board_.define("exit", least_of(exits_));
        draw_time(time, Drawn::with_step);
        draw_time(exit, Drawn::with_symbol);
        const Order in_both = board_.compare(time, exit);
        const Order in_time = board_.compare(time, MathTerm::constant(1));
        const bool meets = board_.needs_all(2) != Order::greater;
        board_.note(in_both == Order::greater   ? "A has left one slab before it is in both, so it misses."
                    : in_time == Order::greater ? "The move ends before A gets there."
                    : in_both == Order::equal   ? "A is in both slabs for just an instant."
                    : in_time == Order::equal   ? "A gets there just as the move ends."
                                                : "Both hold, so A gets there within the move.");
        return meets;
    }

private:
    /// "A.left", drawn on that side; for a point, "A.x".
    MathTerm side(Owner owner, Axis axis, bool is_far) {
        const RoundedBox& box = owner == Owner::a ? a_ : b_;
        const bool is_x = axis == Axis::x;
        const char* const word = box.min == box.max ? (is_x ? "x" : "y")
                                 : is_x             ? (is_far ? "right" : "left")
                                                    : (is_far ? "bottom" : "top");
        const DoubleDoubleVec& corner = is_far ? box.max : box.min;
        MathTerm symbol = MathTerm::named(fmt::format("{}.{}", letter(owner), word),
                                          MathValue(is_x ? corner.x : corner.y), owner);
        const DoubleDoubleVec from =
            is_x ? DoubleDoubleVec(corner.x, box.min.y) : DoubleDoubleVec(box.min.x, corner.y);
        const DoubleDoubleVec to =
            is_x ? DoubleDoubleVec(corner.x, box.max.y) : DoubleDoubleVec(box.max.x, corner.y);
        if (!board_.step().draws(symbol.symbol)) board_.stretch(symbol, from, to, Drawn::with_symbol);
        return symbol;
    }

    /// Where A is at that time.
    void draw_time(const MathTerm& time, Drawn drawn) {
        const DoubleDoubleVec moved = (time * move_).place();
        board_.dot_at(time, start_ + moved, drawn);
        if (drawn == Drawn::with_symbol) return;
        board_.guide(start_, start_ + moved, drawn, Mark::Kind::leg, Owner::a);
        if (a_.min != a_.max)
            board_.step().shadings.push_back({box_corners(a_.min + moved, a_.max + moved), Owner::a});
    }

    void draw_slab(Axis axis) {
        const Bounds both = united(united(box_at(a_.min), box_at(a_.max + move_.place())),
                                   united(box_at(b_.min), box_at(b_.max)));
        const Bounds wide = inflated(both, 2 * length(both.max - both.min));
        board_.step().shadings.push_back({axis == Axis::x
                                              ? box_corners({b_.min.x, wide.min.y}, {b_.max.x, wide.max.y})
                                              : box_corners({wide.min.x, b_.min.y}, {wide.max.x, b_.max.y}),
                                          Owner::b});
    }

    /// Returns false if A never comes into it.
    bool write_slab(Axis axis) {
        const char name = axis == Axis::x ? 'x' : 'y';
        const MathTerm speed = axis == Axis::x ? move_.x() : move_.y();
        board_.begin(
            speed.sign() == 0
                ? fmt::format("A does not move on {0}, so it is in B's {0} slab always or never", name)
                : fmt::format("B's {0} slab is the strip between its sides on {0}. When does A enter it, "
                              "and exit?",
                              name));
        draw_slab(axis);
        const MathTerm a_near = side(Owner::a, axis, false);
        const MathTerm a_far = side(Owner::a, axis, true);
        const MathTerm b_near = side(Owner::b, axis, false);
        const MathTerm b_far = side(Owner::b, axis, true);
        if (speed.sign() == 0) {
            const Order first = board_.compare(a_near, b_far);
            const Order worst = std::max(first, board_.compare(b_near, a_far));
            if (worst == Order::greater) board_.needs_all(2);
            board_.note(worst == Order::less    ? "Both hold: it always is."
                        : worst == Order::equal ? "It runs along the side of the slab."
                                                : "It never is, so it misses.");
            return worst != Order::greater;
        }
        const MathTerm to_near = (b_near - a_far) / speed;
        const MathTerm to_far = (b_far - a_near) / speed;
        entries_.push_back(board_.define(fmt::format("{}Entry", name), speed.sign() > 0 ? to_near : to_far));
        exits_.push_back(board_.define(fmt::format("{}Exit", name), speed.sign() > 0 ? to_far : to_near));
        draw_time(entries_.back(), Drawn::with_step);
        draw_time(exits_.back(), Drawn::with_step);
        return true;
    }

    Board& board_;
    const RoundedBox& a_;
    const RoundedBox& b_;
    const MathTerm& move_;
    DoubleDoubleVec start_;
    std::vector<MathTerm> entries_;
    std::vector<MathTerm> exits_;
};

}  // namespace

bool write_slabs(Board& board, const RoundedBox& a, const MathTerm& move, const RoundedBox& b) {
    return SlabSteps(board, a, move, b).write();
}

}  // namespace graze
