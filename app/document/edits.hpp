#pragma once

#include <unordered_set>

#include "document/document.hpp"

namespace graze {

// The parts that edits are made of. Locked shapes are never moved or resized.

/// Hands out names that no shape in a scene has.
class FreeNames {
public:
    explicit FreeNames(Scene scene) : scene_(std::move(scene)) {}

    /// `wanted` if it is free or empty; else "crate" gives "crate 2", and "crate 2" gives "crate 3".
    std::string like(const std::string& wanted);

private:
    Scene scene_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> last_number_;
};

[[nodiscard]] std::vector<Item> selected_items(const Document::State& state);
[[nodiscard]] Shape shifted(const Shape& shape, const DoubleDoubleVec& offset);
/// Puts each selected shape where `moved` says, and a tile object with it. `level` is null for a scene file.
void move_selection(Document::State& state, const Level* level,
                    const std::function<Shape(ShapeId, const Shape&)>& moved);
/// Adds `items` under free names, and selects them.
void add_copies(Document::State& state, std::vector<Item> items, const DoubleDoubleVec& offset);
/// Adds `shape` under a free name, on the layer of the selection, and selects it.
void add_drawn_shape(Document::State& state, const Shape& shape, const std::string& name,
                     const std::string& layer);
void for_each_unlocked(Document::State& state, const std::function<Shape(const Shape&)>& change);

}  // namespace graze
