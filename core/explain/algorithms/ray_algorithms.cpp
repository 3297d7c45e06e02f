// The algorithms that follow a ray.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "explain/algorithms/algorithms.hpp"
#include "explain/textbook/slabs.hpp"

namespace graze {
namespace {

constexpr const char* needs_a_ray =
    "This needs a ray. Make A a segment, or give it an arrow: press A and drag from it.";

/// m, for the segment `a` or else as `move`.
MathTerm write_ray(Board& board, const Shape& a, Vec2 move, const DoubleDoubleVec& start) {
    const auto* segment = std::get_if<Segment>(&a);
    MathTerm m = board.given(
        "m",
        MathValue(segment != nullptr ? DoubleDoubleVec(segment->to) - segment->from : DoubleDoubleVec(move)),
        Owner::a);
    board.arrow(m, start, Drawn::always);
    return m;
}

bool has_ray(const Shape& a, Vec2 move) {
    const auto* segment = std::get_if<Segment>(&a);
    return segment != nullptr ? segment->from != segment->to : move != Vec2{};
}

RoundedBox box_around_shape(const Shape& shape) {
    RoundedBox box = rounded_box(shape);
    const DoubleDoubleVec margin{box.radius, box.radius};
    return {box.min - margin, box.max + margin};
}

/// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
class GridWalk {
public:
    GridWalk(const Shape& a, Vec2 move, const Shape& b, double cell) : b_(b) {
        const auto* segment = std::get_if<Segment>(&a);
        const Vec2 from = segment != nullptr ? segment->from : centre_of(bounds(a));
        board_.begin("The ray starts at P and goes by m. A cell is solid if B overlaps it");
        start_ = board_.given("P", MathValue(DoubleDoubleVec(from)), Owner::a);
        board_.dot_at(start_, Drawn::always);
        move_ = write_ray(board_, a, move, from);

        // Cells must also be wide enough for doubles to tell their sides apart.
        constexpr double most_cells = 20;
        const Vec2 way = move_.place().rounded();
        while (std::abs(way.x) + std::abs(way.y) > most_cells * cell || length(from) > 1e12 * cell) cell *= 2;
        size_ = board_.given("cell", MathValue(Exact(cell)));
        cell_ = {std::floor(from.x / cell), std::floor(from.y / cell)};
        draw_grid(box_between(from, from + way), cell);
        const Rect first = cell_rect();
        board_.stretch(size_, Vec2{first.x, first.y}, Vec2{first.x + first.w, first.y}, Drawn::with_symbol);
    }

    std::vector<Step> walk() {
        if (visit("It starts in")) return board_.take();
        for (const Axis axis : {Axis::x, Axis::y}) write_first_line(axis);
        while (advance()) {
        }
        return board_.take();
    }

private:
    /// The next grid line that the ray crosses on one axis.
    struct Crossing {
        MathTerm time;
        MathTerm interval;
        int way = 0;
        int count = 1;
    };

    [[nodiscard]] Rect cell_rect() const {
        const double size = size_.number().high;
        return {cell_.x * size, cell_.y * size, size, size};
    }
    [[nodiscard]] DoubleDoubleVec place_at(const MathTerm& time) const {
        return (start_ + time * move_).place();
    }

    void draw_grid(const Bounds& ray, double cell) {
        const Vec2 low{std::floor(ray.min.x / cell) - 1, std::floor(ray.min.y / cell) - 1};
        const int columns = static_cast<int>(std::ceil(ray.max.x / cell) + 1 - low.x);
        const int rows = static_cast<int>(std::ceil(ray.max.y / cell) + 1 - low.y);
        for (int index = 0; index < columns * rows; ++index) {
            const int row = index / columns;
            const Vec2 corner =
                (low + Vec2{static_cast<double>(index % columns), static_cast<double>(row)}) * cell;
            const Rect area{corner.x, corner.y, cell, cell};
            const bool is_solid = is_valid(area) && collides(area, b_);
            board_.step().shadings.push_back({box_corners(corner, corner + Vec2{cell, cell}),
                                              is_solid ? Owner::b : Owner::none, false, Drawn::always});
        }
    }

    /// Returns whether the cell is solid.
    bool visit(const char* arrival) {
        const Rect area = cell_rect();
        const std::vector corners = box_corners(Vec2{area.x, area.y}, Vec2{area.x + area.w, area.y + area.h});
        board_.step().shadings.push_back({corners, Owner::a, false, Drawn::always});
        board_.step().shadings.push_back({corners, Owner::a, true});
        const bool is_solid = is_valid(area) && collides(area, b_);
        board_.note(fmt::format("{} column {:.0f}, row {:.0f}, which is {}.", arrival, cell_.x + 0.0,
                                cell_.y + 0.0, is_solid ? "solid: a hit" : "empty"));
        return is_solid;
    }

    void write_first_line(Axis axis) {
        const bool is_x = axis == Axis::x;
        const char name = is_x ? 'x' : 'y';
        const MathTerm speed = is_x ? move_.x() : move_.y();
        if (speed.sign() == 0) return;
        board_.begin(
            fmt::format("On {0} the first grid line is {0}1. The ray reaches it at t{0}1, and another "
                        "after each dt{0}",
                        name));
        Crossing& next = next_[is_x ? 0 : 1];
        next.way = speed.sign();
        const double place = (along(cell_, axis) + (next.way > 0 ? 1 : 0)) * size_.number().high;
        const MathTerm line = board_.given(fmt::format("{}1", name), MathValue(Exact(place)));
        next.time =
            board_.define(fmt::format("t{}1", name), (line - (is_x ? start_.x() : start_.y())) / speed);
        next.interval = board_.define(fmt::format("dt{}", name), size_ / length(speed));
        const DoubleDoubleVec reached = place_at(next.time);
        const DoubleDoubleVec half = Vec2{is_x ? 0.0 : 1.0, is_x ? 1.0 : 0.0} * size_.number().high;
        board_.dot_at(next.time, reached, Drawn::with_step);
        board_.stretch(line, reached - half, reached + half, Drawn::with_step);
        board_.stretch(next.interval, reached, place_at(next.time + next.interval), Drawn::with_step);
    }

    /// Returns whether the walk goes on.
    bool advance() {
        board_.begin({});
        bool is_x = next_[0].way != 0;
        Order order = Order::less;
        for (const Crossing& each : next_) {
            if (each.way != 0) board_.dot_at(each.time, place_at(each.time), Drawn::with_step);
        }
        if (is_x && next_[1].way != 0) {
            order = board_.compare(next_[0].time, next_[1].time);
            is_x = order == Order::less;
        }
        const char name = is_x ? 'x' : 'y';
        Crossing& next = next_[is_x ? 0 : 1];
        if (!(next.time.value.x < Exact(1.0))) {
            board_.step().title = "The next line is not before the end of the ray";
            board_.compare(next.time, MathTerm::constant(1));
            board_.last_decides();
            board_.note("The ray ends without entering a solid cell.");
            return false;
        }
        board_.step().title =
            order == Order::equal
                ? "The ray goes through a corner of the grid. Either way will do, so step on y"
                : fmt::format("The next line is one on {}, so step one {}", name, is_x ? "column" : "row");
        along(cell_, is_x ? Axis::x : Axis::y) += next.way;
        if (visit("Now in")) {
            board_.dot_at(board_.define("t", next.time), place_at(next.time), Drawn::with_symbol);
            board_.last_decides();
            return false;
        }
        next.time = board_.define(fmt::format("t{}{}", name, ++next.count), next.time + next.interval);
        board_.dot_at(next.time, place_at(next.time), Drawn::with_symbol);
        return true;
    }

    Board board_;
    const Shape& b_;
    MathTerm start_, move_, size_;
    /// The column and the row.
    Vec2 cell_;
    std::array<Crossing, 2> next_;
};

}  // namespace

std::vector<Step> slab_test_steps(const Shape& a, Vec2 move, const Shape& b) {
    if (!has_ray(a, move)) return {{needs_a_ray}};
    const auto* segment = std::get_if<Segment>(&a);
    const RoundedBox first =
        segment != nullptr ? RoundedBox{segment->from, segment->from} : box_around_shape(a);
    const RoundedBox second = box_around_shape(b);

    Board board;
    board.begin("A box is where two slabs cross, one on x and one on y. A goes by m, from t = 0 to t = 1");
    const MathTerm m = write_ray(board, a, move, first.min + (first.max - first.min) * 0.5);
    const auto is_a_box = [](const Shape& shape) {
        return is_classic(shape) && rounded_box(shape).radius == 0;
    };
    if (!is_a_box(b) || (segment == nullptr && !is_a_box(a))) {
        board.note("The test is for boxes, so it sees only the box around each shape.");
        board.step().shadings = {{box_corners(first.min, first.max), Owner::a, false, Drawn::always},
                                 {box_corners(second.min, second.max), Owner::b, false, Drawn::always}};
    }
    write_slabs(board, first, m, second);
    return board.take();
}

std::vector<Step> grid_ray_steps(const Shape& a, Vec2 move, const Shape& b, double cell) {
    if (!has_ray(a, move)) return {{needs_a_ray}};
    return GridWalk(a, move, b, cell).walk();
}

}  // namespace graze
