#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "graze/world.hpp"

namespace graze {

/// A set of small ids, at a bit for each.
class IdSet {
public:
    [[nodiscard]] bool empty() const { return size_ == 0; }

    void insert(ShapeId id) {
        if (id >= has_.size()) has_.resize(id + 1);
        size_ += has_[id] ? 0 : 1;
        has_[id] = true;
        none_below_ = std::min(none_below_, id);
    }
    void erase(ShapeId id) {
        if (empty() || id >= has_.size() || !has_[id]) return;
        has_[id] = false;
        --size_;
    }
    /// There must be one.
    [[nodiscard]] ShapeId lowest() {
        while (!has_[none_below_]) ++none_below_;
        return none_below_;
    }

private:
    std::vector<bool> has_;
    std::size_t size_ = 0;
    ShapeId none_below_ = 0;
};

}  // namespace graze
