#pragma once

#include <unordered_map>

#include "scene/scene.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// The layers that a document's shapes are on, or have been. It gives each shape its group in the ContactSet.
class LayerTable {
public:
    struct Row {
        std::string name;
        std::size_t shapes = 0;
        std::size_t hidden = 0;
        std::size_t locked = 0;
    };

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] const Row& row_of_group(std::uint32_t group) const { return rows_[group / 2]; }

    std::uint32_t group_of(const Item& item) {
        return 2 * index_of(item.layer) + (item.origin.is_tile() ? 1 : 0);
    }
    std::uint32_t index_of(const std::string& name) {
        const auto [entry, is_new] = indices_.try_emplace(name, rows_.size());
        if (is_new) rows_.push_back({name});
        return entry->second;
    }

    /// `change` is 1 or -1.
    void count(const Item& item, int change) {
        Row& row = rows_[index_of(item.layer)];
        row.shapes += change;
        row.hidden += item.hidden ? change : 0;
        row.locked += item.locked ? change : 0;
    }

    /// Drops the pairs of layers that do not collide, and tiles that merely touch each other.
    ContactSet::Filter filter_for(const Setup& setup) {
        std::set<std::pair<std::uint32_t, std::uint32_t>> apart;
        for (const auto& [a, b] : setup.apart) apart.insert(std::minmax({index_of(a), index_of(b)}));
        return [apart](std::uint32_t a, std::uint32_t b, Verdict verdict) {
            return (verdict != Verdict::touching || (a & b & 1) == 0) &&
                   !apart.contains(std::minmax({a / 2, b / 2}));
        };
    }

private:
    std::vector<Row> rows_;
    std::unordered_map<std::string, std::uint32_t> indices_;
};

}  // namespace graze
