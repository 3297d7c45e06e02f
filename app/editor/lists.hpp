#pragma once

#include "editor/document.hpp"
#include "editor/formula_bench.hpp"

// The rows of the shape list and the contact table. Each is rebuilt only when what it shows has changed.
namespace graze {

class ShapeList {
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

class ContactTable {
public:
    enum class Column { a, b, verdict, distance, normal };
    struct Order {
        Column column = Column::verdict;
        bool descending = false;

        friend bool operator==(const Order&, const Order&) = default;
    };

    /// By verdict, overlaps come first. With a `judgement` the rows are its pairs, and the last column sorts
    /// by the model's answer.
    const std::vector<Pair>& rows(const Document& document, Order order,
                                  const Judgement* judgement = nullptr);

private:
    /// Returns false if so much has changed that starting afresh is quicker.
    bool follow(const Document& document);

    std::vector<Pair> rows_;
    std::uint64_t revision_ = 0;
    Scene scene_;
    Order order_;
};

}  // namespace graze
