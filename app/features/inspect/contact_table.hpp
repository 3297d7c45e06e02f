#pragma once

#include "canvas/painter.hpp"
#include "document/document.hpp"

namespace graze {

/// The rows of the table of contacts, which are made again only when what they show has changed.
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
