#pragma once

#include "scene/contacts.hpp"

namespace graze {

/// The layers that a document's shapes are on, or have been.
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

    ContactGroups groups;

    /// Makes it if it is new.
    Row& row_of(const std::string& name) {
        const std::uint32_t number = groups.layer_number(name);
        // Layers that only the setup names have numbers too.
        if (rows_.size() <= number) rows_.resize(number + 1);
        rows_[number].name = name;
        return rows_[number];
    }

    /// `change` is 1 or -1.
    void count(const Item& item, int change) {
        Row& row = row_of(item.layer);
        row.shapes += change;
        row.hidden += item.hidden ? change : 0;
        row.locked += item.locked ? change : 0;
    }

private:
    std::vector<Row> rows_;
};

}  // namespace graze
