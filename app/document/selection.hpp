#pragma once

#include <graze/world.hpp>

#include <algorithm>
#include <optional>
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

    /// The other shape of the inspected pair, when it is not selected itself. Edits leave it alone.
    struct Partner {
        ShapeId id;
        /// It is A, and the selected shape is B.
        bool is_a = false;
        /// The canvas shows these two and nothing else.
        bool in_isolation = false;

        friend bool operator==(const Partner&, const Partner&) = default;
    };
    Selection(ShapeId id, Partner partner) : ordered_{id}, sorted_{id}, partner_(partner) {}

    [[nodiscard]] const std::optional<Partner>& partner() const { return partner_; }
    [[nodiscard]] bool is_isolating() const { return partner_ && partner_->in_isolation; }
    /// Whether the canvas shows `id`, and lets it be picked and snapped to.
    [[nodiscard]] bool lets_show(ShapeId id) const {
        return !is_isolating() || contains(id) || (partner_ && partner_->id == id);
    }

    /// Just `id`. If it is one of a pair, the other stays as its partner.
    [[nodiscard]] Selection narrowed_to(ShapeId id) const {
        if (partner_ && partner_->id == id)
            return {id, {ordered_[0], !partner_->is_a, partner_->in_isolation}};
        if (partner_ && contains(id)) return *this;
        if (size() == 2 && contains(id))
            return {id, {ordered_[ordered_[0] == id ? 1 : 0], ordered_[1] == id}};
        return Selection({id});
    }

    [[nodiscard]] const std::vector<ShapeId>& ids() const { return ordered_; }
    [[nodiscard]] const std::vector<ShapeId>& sorted() const { return sorted_; }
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
    std::optional<Partner> partner_;
};

}  // namespace graze
