#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace graze {

/// A sparse array whose copies share all that they have in common: a 16-way tree that copies one path for
/// each change. Copying it costs one pointer, and comparing two versions costs what differs.
template <class T>
class SharedSlots {
public:
    using Index = std::uint32_t;
    static constexpr Index capacity = Index{1} << 28;

    [[nodiscard]] const T* find(Index index) const {
        const void* slot = index < capacity ? root_.get() : nullptr;
        for (int shift = top_shift; shift >= 0 && slot != nullptr; shift -= bits) {
            slot = child(slot, (index >> shift) % width);
        }
        return static_cast<const T*>(slot);
    }

    /// Null empties the slot.
    void set(Index index, std::shared_ptr<T> value) {
        Slot* slot = &root_;
        for (int shift = top_shift; shift >= 0; shift -= bits) {
            if (!*slot) {
                *slot = std::make_shared<Node>();
            } else if (slot->use_count() > 1) {
                *slot = std::make_shared<Node>(*static_cast<const Node*>(slot->get()));
            }
            slot = &(*static_cast<Node*>(slot->get()))[(index >> shift) % width];
        }
        *slot = std::move(value);
    }

    /// Calls `visit(index, in_before, in_this)`, in order, for each slot that the two do not share.
    template <class Visitor>
    void for_each_change(const SharedSlots& before, const Visitor& visit) const {
        walk(before.root_.get(), root_.get(), top_shift, 0, visit);
    }

private:
    static constexpr int bits = 4;
    static constexpr Index width = 1 << bits;
    static constexpr int top_shift = 24;

    /// Holds a Node, or a T at the lowest level.
    using Slot = std::shared_ptr<void>;
    using Node = std::array<Slot, width>;

    static const void* child(const void* node, Index which) {
        return node == nullptr ? nullptr : (*static_cast<const Node*>(node))[which].get();
    }

    template <class Visitor>
    static void walk(const void* before, const void* after, int shift, Index index, const Visitor& visit) {
        if (before == after) return;
        if (shift < 0) return visit(index, static_cast<const T*>(before), static_cast<const T*>(after));
        for (Index which = 0; which < width; ++which) {
            walk(child(before, which), child(after, which), shift - bits, index | (which << shift), visit);
        }
    }

    Slot root_;
};

}  // namespace graze
