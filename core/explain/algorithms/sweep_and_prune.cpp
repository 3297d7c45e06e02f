#include <fmt/format.h>

#include <algorithm>

#include "explain/algorithms/algorithms.hpp"
#include "explain/board/board.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

class PruningSweep {
public:
    explicit PruningSweep(std::vector<NamedBox> boxes) : boxes_(std::move(boxes)), all_(boxes_.front().box) {
        std::ranges::stable_sort(boxes_, {}, [](const NamedBox& each) { return each.box.min.x; });
        for (const NamedBox& each : boxes_) all_ = united(all_, each.box);
        all_ = inflated(all_, 0.06 * length(all_.max - all_.min));
    }

    std::vector<Step> write() {
        board_.begin(
            "Put a box around each shape, and sort the boxes by their left sides. A line will sweep "
            "from left to right, and keep a list of the boxes that it is in");
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            const Bounds& box = boxes_[index].box;
            board_.given(side(index, "left", box.min, {box.min.x, box.max.y}, Axis::x));
            board_.step().marks.push_back({Mark::Kind::dot, box.min, box.min, name_of(index), {}, {-1, -1}});
            board_.step().shadings.push_back(
                {box_corners(box.min, box.max), Owner::none, false, Drawn::always});
        }
        for (std::size_t index = 0; index < boxes_.size(); ++index) write_arrival(index);

        board_.begin("Only the pairs that are left need the exact test");
        board_.say(fmt::format("pairs in all: {}", boxes_.size() * (boxes_.size() - 1) / 2));
        board_.say(fmt::format("compared on y: {}", compared_));
        board_.say(fmt::format("left: {}", pairs_.size()));
        board_.last_decides();
        board_.note(pairs_.empty() ? "" : fmt::format("{}.", fmt::join(pairs_, "; ")));
        return board_.take();
    }

private:
    static std::string name_of(std::size_t index) { return fmt::format("b{}", index + 1); }

    MathTerm side(std::size_t index, const char* word, Vec2 from, Vec2 to, Axis axis) {
        MathTerm symbol =
            MathTerm::named(fmt::format("{}.{}", name_of(index), word), MathValue(Exact(along(from, axis))));
        if (!board_.step().draws(symbol.symbol)) board_.stretch(symbol, from, to, Drawn::with_symbol);
        return symbol;
    }

    /// Whether `second` starts no later than `first` ends.
    bool reaches(std::size_t first, std::size_t second, Axis axis) {
        const Bounds& ending = boxes_[first].box;
        const Bounds& starting = boxes_[second].box;
        const bool is_x = axis == Axis::x;
        const MathTerm end =
            side(first, is_x ? "right" : "bottom", ending.max,
                 is_x ? Vec2{ending.max.x, ending.min.y} : Vec2{ending.min.x, ending.max.y}, axis);
        const MathTerm start =
            side(second, is_x ? "left" : "top", starting.min,
                 is_x ? Vec2{starting.min.x, starting.max.y} : Vec2{starting.max.x, starting.min.y}, axis);
        return board_.compare(start, end) != Order::greater;
    }

    void write_arrival(std::size_t index) {
        const Bounds& box = boxes_[index].box;
        board_.begin(fmt::format(
            "The line reaches {}, {}.{}", name_of(index), boxes_[index].name,
            active_.empty() ? "" : " Drop each box of the list that has ended, and compare the rest on y"));
        board_.guide(Vec2{box.min.x, all_.min.y}, Vec2{box.min.x, all_.max.y}, Drawn::with_step,
                     Mark::Kind::length);
        board_.step().shadings.push_back({box_corners(box.min, box.max), Owner::a, true});
        std::vector<std::size_t> kept;
        std::string words;
        for (const std::size_t other : active_) {
            if (!reaches(other, index, Axis::x)) {
                words += fmt::format("{} has ended. ", name_of(other));
                continue;
            }
            kept.push_back(other);
            ++compared_;
            board_.step().shadings.push_back(
                {box_corners(boxes_[other].box.min, boxes_[other].box.max), Owner::b, true});
            if (!reaches(other, index, Axis::y) || !reaches(index, other, Axis::y)) {
                words += fmt::format("{} is clear of it on y. ", name_of(other));
                continue;
            }
            pairs_.push_back(fmt::format("{} and {}", name_of(other), name_of(index)));
            words += fmt::format("{} are a pair. ", pairs_.back());
            board_.guide(centre_of(boxes_[other].box), centre_of(box), Drawn::always, Mark::Kind::length);
        }
        active_ = std::move(kept);
        active_.push_back(index);
        std::vector<std::string> names(active_.size());
        std::ranges::transform(active_, names.begin(), name_of);
        board_.note(fmt::format("{}The list is now {}.", words, fmt::join(names, ", ")));
    }

    Board board_;
    std::vector<NamedBox> boxes_;
    Bounds all_;
    std::vector<std::size_t> active_;
    std::vector<std::string> pairs_;
    std::size_t compared_ = 0;
};

}  // namespace

std::vector<Step> sweep_and_prune_steps(std::vector<NamedBox> boxes) {
    if (boxes.size() < 2) return {{"Sweep and prune needs two shapes or more."}};
    return PruningSweep(std::move(boxes)).write();
}

}  // namespace graze
