#pragma once

#include <graze/world.hpp>

#include <algorithm>
#include <vector>

namespace graze {

/// Shapes in the order that they were chosen: the first is A and the second B.
class Selection {
public:
    Selection() = default;
    /// `ids` has no repeats.
    explicit Selection(std::vector<ShapeId> ids) : ordered_(std::move(ids)), sorted_(ordered_) {
        std::sort(sorted_.begin(), sorted_.end());
    }

    [[nodiscard]] const std::vector<ShapeId>& ids() const { return ordered_; }
    [[nodiscard]] const std::vector<ShapeId>& in_scene_order() const { return sorted_; }
    [[nodiscard]] std::size_t size() const { return ordered_.size(); }
    [[nodiscard]] bool empty() const { return ordered_.empty(); }
    [[nodiscard]] bool contains(ShapeId id) const {
        return std::binary_search(sorted_.begin(), sorted_.end(), id);
    }

    [[nodiscard]] Selection with(const std::vector<ShapeId>& more) const {
        std::vector<ShapeId> all = ordered_;
        std::copy_if(more.begin(), more.end(), std::back_inserter(all),
                     [this](ShapeId id) { return !contains(id); });
        return Selection(std::move(all));
    }

    [[nodiscard]] Selection toggled(ShapeId id) const {
        std::vector<ShapeId> rest = ordered_;
        if (std::erase(rest, id) == 0) rest.push_back(id);
        return Selection(std::move(rest));
    }

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    std::vector<ShapeId> ordered_;
    std::vector<ShapeId> sorted_;
};

}  // namespace graze
