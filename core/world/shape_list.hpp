#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "graze/world.hpp"

namespace graze {

/// Some shapes of an array, seen where they are, since a copy of a large level is costly. A shape's id is its
/// index in the array.
class ShapeList {
public:
    /// All of them.
    ShapeList(const std::vector<Shape>& shapes)
        : first_(reinterpret_cast<const std::byte*>(shapes.data())), size_(shapes.size()) {}
    /// The `shape` members of the records `ids`.
    template <class Record>
    ShapeList(std::span<const Record> records, std::span<const ShapeId> ids)
        : first_(records.empty() ? nullptr : reinterpret_cast<const std::byte*>(&records.front().shape)),
          stride_(sizeof(Record)),
          ids_(ids.data()),
          size_(ids.size()) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] ShapeId id_at(std::size_t place) const {
        return ids_ == nullptr ? static_cast<ShapeId>(place) : ids_[place];
    }
    [[nodiscard]] const Shape& operator[](ShapeId id) const {
        return *reinterpret_cast<const Shape*>(first_ + id * stride_);
    }

private:
    const std::byte* first_;
    std::size_t stride_ = sizeof(Shape);
    const ShapeId* ids_ = nullptr;
    std::size_t size_;
};

}  // namespace graze
