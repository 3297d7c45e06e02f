#pragma once

#include <string_view>

#include "numeric/double_double.hpp"

// A predicate is a template over a "math": an object that makes its numbers, names them and compares them.
// FilteredMath, LosslessMath and ExactMath decide; TracedMath also writes down what was done.
namespace graze {

enum class Order { less, equal, greater };

template <class T>
[[nodiscard]] Order order_of(const T& left, const T& right) {
    // Without a branch, which on real shapes would be mispredicted half the time.
    return static_cast<Order>(1 + int{right < left} - int{left < right});
}

/// How well `left < right` holds. A math's `slack(left, right)` gives this or an Order, and its `order` reads
/// the tightest of several. A difference of doubles may round, but keeps its sign.
struct Slack {
    double room;
};
[[nodiscard]] inline Slack tighter(Slack a, Slack b) { return {b.room < a.room ? b.room : a.room}; }
[[nodiscard]] inline Order tighter(Order a, Order b) { return a < b ? b : a; }

/// Which of the two shapes a number belongs to.
enum class Owner { none, a, b };

[[nodiscard]] inline Owner opposite(Owner owner) { return owner == Owner::a ? Owner::b : Owner::a; }

/// The part of a math that only a trace cares about, doing nothing.
template <class N>
class UntracedMath {
public:
    using Number = N;

    static N input(Owner /*owner*/, std::string_view /*name*/, double value) { return N(value); }
    static N input(Owner /*owner*/, std::string_view /*name*/, DoubleDouble value) {
        return value.low == 0 ? N(value.high) : N(value.high) + N(value.low);
    }
    static N named(Owner /*owner*/, std::string_view /*name*/, const N& value) { return value; }
    static N named(std::string_view /*name*/, const N& value) { return value; }
    template <class Stage>
    static void step(Stage /*stage*/) {}

    /// Whether any comparison so far may have been answered wrongly.
    [[nodiscard]] bool in_doubt() const { return in_doubt_; }

protected:
    void doubt_if(bool unsure) { in_doubt_ |= unsure; }

private:
    bool in_doubt_ = false;
};

}  // namespace graze
