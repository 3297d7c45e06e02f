#pragma once

#include "document/document.hpp"

namespace graze {

/// The rows of the shape list, which are made again only when what they show has changed.
class ShapeRows {
public:
    struct Row {
        /// For a layer's heading, its first shape.
        ShapeId id;
        bool is_heading;
    };

    /// Shapes under their layers. `filter` keeps those with all its words in their name, type or layer.
    const std::vector<Row>& rows(const Document& document, const std::string& filter);

private:
    std::vector<Row> rows_;
    std::uint64_t revision_ = 0;
    std::string filter_;
};

/// The strongest verdict that a shape has with any other.
[[nodiscard]] Verdict strongest_verdict(const Document& document, ShapeId id);

}  // namespace graze
