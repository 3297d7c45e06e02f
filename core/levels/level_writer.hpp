#pragma once

#include "levels/write_back.hpp"

namespace graze {

/// One format's way of writing edits. Each returns why it cannot hold one, or nothing.
class LevelWriter {
public:
    explicit LevelWriter(const Level& level) : level_(level) {}
    virtual ~LevelWriter() = default;

    virtual std::string change(const Level::Object& object, const Item& item) = 0;
    virtual void remove(const Level::Object& object) = 0;
    /// `model` is the object that it is a copy of, if any.
    virtual std::string add(ShapeId id, const Item& item, const Level::Object* model) = 0;
    virtual void set_tile_shapes(const Level::Tile& /*tile*/,
                                 const std::map<std::uint16_t, Shape>& /*shapes*/) {}
    virtual void finish() {}

    std::map<const MarkupFile*, Patch> patches;

protected:
    Patch& patch_for(const MarkupRef& node) {
        return patches.try_emplace(node.file, *node.file).first->second;
    }

    const Level& level_;
};

}  // namespace graze
