#pragma once

#include <span>
#include <vector>

#include "world/pair_batch.hpp"

namespace graze {

/// Finds the pairs in one strip, by sweeping it from left to right.
class StripSweep {
public:
    /// False once the batch's taker has had enough.
    bool run(std::span<const FloatBox> items, PairBatch& batch);

    /// The boxes in order of their left edges, and again with an array for each side that is scanned.
    struct Sorted {
        std::vector<FloatBox> boxes;
        std::vector<float> min_x, min_y, max_y;
    };

private:
    void sort_by_left(std::span<const FloatBox> items);
    bool sort_by_rough_place(std::span<const FloatBox> items);
    void radix_pass(int shift, std::array<std::uint32_t, 256>& counts);

    Sorted sorted_;
    /// Keys whose top half gives the order, and whose bottom half is the place.
    std::vector<std::uint64_t> order_, spare_;
};

}  // namespace graze
