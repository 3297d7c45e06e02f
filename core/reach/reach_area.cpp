#include "reach/reach_area.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace graze {
namespace {

constexpr double most_area_cells = 64e6;
constexpr std::size_t word_bits = 64;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

}  // namespace

ReachArea::ReachArea(const Terrain& terrain, const LedgeGraph& graph) {
    const Vec2 body = terrain.body_size();
    const auto around_body = [body](const Bounds& feet) {
        return Bounds{feet.min - Vec2{body.x / 2, body.y}, feet.max + Vec2{body.x / 2, 0}};
    };
    if (graph.nodes().empty()) return;
    Bounds all = graph.nodes().front().ledge.box();
    for (const LedgeGraph::Node& node : graph.nodes()) all = united(all, node.outlook->region);
    all = around_body(all);
    // A power of two, so that the edges of tiles fall on those of cells.
    cell_ = std::exp2(std::floor(std::log2(std::min(body.x, body.y) / 4)));
    const Vec2 size = all.max - all.min;
    while ((size.x / cell_ + word_bits) * (size.y / cell_ + 2) > most_area_cells) cell_ *= 2;
    origin_ = Vec2{std::floor(all.min.x / cell_), std::floor(all.min.y / cell_)} * cell_;
    words_in_row_ = static_cast<std::size_t>(size.x / cell_ + 3) / word_bits + 1;
    rows_ = static_cast<std::size_t>(size.y / cell_ + 3);
    bits_.resize(words_in_row_ * rows_);
    for (const LedgeGraph::Node& node : graph.nodes()) {
        for (const Bounds& pass : node.outlook->passes) cover(around_body(pass));
    }
    make_boxes();
}

void ReachArea::cover(const Bounds& box) {
    const double per_unit = 1 / cell_;
    const auto nearest = [per_unit](double offset) {
        return static_cast<std::size_t>(static_cast<std::int64_t>(offset * per_unit * 2 + 1)) / 2;
    };
    const std::size_t first = nearest(box.min.x - origin_.x);
    const std::size_t last = std::max(nearest(box.max.x - origin_.x), first + 1) - 1;
    const std::size_t top = nearest(box.min.y - origin_.y);
    const std::size_t bottom = std::max(nearest(box.max.y - origin_.y), top + 1);
    for (std::size_t word = first / word_bits; word <= last / word_bits; ++word) {
        const std::uint64_t mask =
            (word == first / word_bits ? all_bits << first % word_bits : all_bits) &
            (word == last / word_bits ? all_bits >> (word_bits - 1 - last % word_bits) : all_bits);
        for (std::size_t row = top; row < bottom; ++row) bits_[word * rows_ + row] |= mask;
    }
}

std::size_t ReachArea::next_column(std::size_t row, std::size_t column, bool value) const {
    for (std::size_t word = column / word_bits; word < words_in_row_; ++word) {
        std::uint64_t bits = value ? bits_[word * rows_ + row] : ~bits_[word * rows_ + row];
        if (word == column / word_bits) bits &= all_bits << column % word_bits;
        if (bits != 0) return word * word_bits + std::countr_zero(bits);
    }
    return words_in_row_ * word_bits;
}

void ReachArea::make_boxes() {
    const auto place = [this](std::size_t column, std::size_t row) {
        return origin_ + Vec2{static_cast<double>(column), static_cast<double>(row)} * cell_;
    };
    // The boxes that reach down to the row above, from left to right. A like run makes one longer.
    std::vector<std::size_t> above;
    std::vector<std::size_t> here;
    for (std::size_t row = 0; row < rows_; ++row, above.swap(here)) {
        here.clear();
        auto open = above.begin();
        for (std::size_t first = next_column(row, 0, true); first < words_in_row_ * word_bits;) {
            const std::size_t end = next_column(row, first, false);
            const Bounds run{place(first, row), place(end, row + 1)};
            while (open != above.end() && boxes_[*open].min.x < run.min.x) ++open;
            if (open != above.end() && boxes_[*open].min.x == run.min.x && boxes_[*open].max.x == run.max.x) {
                boxes_[here.emplace_back(*open)].max.y = run.max.y;
            } else {
                here.push_back(boxes_.size());
                boxes_.push_back(run);
            }
            first = next_column(row, end, true);
        }
    }
}

bool ReachArea::comes_near(const Bounds& box) const {
    const auto cell_at = [this](double offset, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(offset / cell_, 0.0, static_cast<double>(count)));
    };
    const Bounds near{box.min - origin_ - Vec2{cell_, cell_}, box.max - origin_ + Vec2{cell_, cell_} * 2};
    const std::size_t columns = words_in_row_ * word_bits;
    for (std::size_t row = cell_at(near.min.y, rows_); row < cell_at(near.max.y, rows_); ++row) {
        if (next_column(row, cell_at(near.min.x, columns), true) < cell_at(near.max.x, columns)) return true;
    }
    return false;
}

}  // namespace graze
