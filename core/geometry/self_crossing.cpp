// Shamos and Hoey's sweep: the first edges to meet are neighbours, from top to bottom, just before they do.

#include <algorithm>
#include <numeric>
#include <set>

#include "geometry/prepared_shape.hpp"

namespace graze {
namespace {

class CrossingSweep {
public:
    explicit CrossingSweep(const RoundShape& round_shape)
        : round_shape_(round_shape), active_(Above{this}), places_(round_shape.edge_count()) {}

    std::optional<Vec2> run() {
        const std::vector<DoubleDoubleVec>& corners = round_shape_.corners();
        std::vector<std::size_t> order(corners.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order,
                          [&](std::size_t a, std::size_t b) { return comes_before(corners[a], corners[b]); });
        const auto twice =
            std::ranges::adjacent_find(order, {}, [&](std::size_t corner) { return corners[corner]; });
        if (twice != order.end()) return corners[*twice].rounded();

        for (const std::size_t corner : order) {
            for (const bool starting : {false, true}) {
                for (const std::size_t edge : {round_shape_.before(corner), corner}) {
                    if (!found_ && (rightwards(edge).from == corners[corner]) == starting)
                        starting ? enter(edge) : leave(edge);
                }
            }
        }
        return found_;
    }

private:
    struct Above {
        const CrossingSweep* sweep;

        bool operator()(std::size_t a, std::size_t b) const {
            const Edge first = sweep->rightwards(a);
            const Edge second = sweep->rightwards(b);
            const auto side_of = [](const Edge& line, const Edge& later) {
                return side(line, later.from) != 0 ? side(line, later.from) : side(line, later.to);
            };
            return comes_before(second.from, first.from) ? side_of(second, first) < 0
                                                         : side_of(first, second) > 0;
        }
    };
    using Active = std::multiset<std::size_t, Above>;

    [[nodiscard]] Edge rightwards(std::size_t index) const {
        const Edge edge = round_shape_.edge(index);
        return comes_before(edge.from, edge.to) ? edge : edge.reversed();
    }

    void enter(std::size_t edge) {
        const auto place = places_[edge] = active_.insert(edge);
        if (place != active_.begin()) test(*std::prev(place), edge);
        if (std::next(place) != active_.end()) test(*std::next(place), edge);
    }

    void leave(std::size_t edge) {
        const auto below = active_.erase(places_[edge]);
        if (below != active_.begin() && below != active_.end()) test(*std::prev(below), *below);
    }

    /// No two corners are equal, so an end that both have is the joint between them.
    void test(std::size_t a, std::size_t b) {
        const Edge first = round_shape_.edge(a);
        const Edge second = round_shape_.edge(b);
        if (cross_properly(first, second)) found_ = crossing_of(first, second).rounded();
        for (const auto& [end, other] : {std::pair(first.from, second), std::pair(first.to, second),
                                         std::pair(second.from, first), std::pair(second.to, first)}) {
            if (end != other.from && end != other.to && lies_on(end, other)) found_ = end.rounded();
        }
    }

    const RoundShape& round_shape_;
    Active active_;
    std::vector<Active::iterator> places_;
    std::optional<Vec2> found_;
};

}  // namespace

std::optional<Vec2> self_crossing(const Shape& shape) {
    if (!std::holds_alternative<Polygon>(shape) || !is_valid(shape)) return std::nullopt;
    return outline_crossing(RoundShape(shape));
}

std::optional<Vec2> outline_crossing(const RoundShape& polygon) {
    return polygon.is_convex() || !polygon.has_area() ? std::nullopt : CrossingSweep(polygon).run();
}

}  // namespace graze
