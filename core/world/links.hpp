#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "graze/world.hpp"

namespace graze {

/// One end of a pair.
struct [[gnu::packed]] Link {
    ShapeId other : 31;
    std::uint32_t overlaps : 1;
    /// Roughly where the link back is among the other's, unless it is one of their first few.
    std::uint8_t twin;

    [[nodiscard]] Verdict verdict() const { return overlaps != 0 ? Verdict::overlapping : Verdict::touching; }
};

/// Pairs, each kept at both of its ends.
class LinkTable {
public:
    /// In no order.
    [[nodiscard]] std::span<const Link> of(ShapeId id) const {
        return id < lists_.size() ? lists_[id].all() : std::span<const Link>();
    }
    [[nodiscard]] std::size_t pair_count() const { return pair_count_; }

    /// Memory is not touched until a pair needs it.
    void reserve(std::size_t ids) { lists_.reserve(ids); }
    void add(ShapeId a, ShapeId b, Verdict verdict);
    /// Drops the pair of `of(id)[index]`. The last link takes its place.
    void drop(ShapeId id, std::uint32_t index);
    void drop_all(ShapeId id);
    void prefetch_list(ShapeId id) const {
        if (id < lists_.size()) __builtin_prefetch(&lists_[id]);
    }
    /// Those that dropping the pairs of `id` will write to first.
    void prefetch_partners(ShapeId id) const;

private:
    /// One cache line. The usual few links are held in place, which saves a wait for memory.
    struct alignas(64) List {
        static constexpr std::uint32_t few = 10;

        std::unique_ptr<Link[]> spilled;
        std::uint32_t size = 0;
        std::array<Link, few> held{};
        /// It has room for `few << doublings`.
        std::uint8_t doublings = 0;

        [[nodiscard]] Link* data() { return spilled ? spilled.get() : held.data(); }
        [[nodiscard]] std::span<const Link> all() const {
            return {spilled ? spilled.get() : held.data(), size};
        }
    };

    /// Where the link back to `id` is.
    [[nodiscard]] std::uint32_t twin_of(ShapeId id, Link link) const;
    void append(ShapeId id, Link link);
    void erase(ShapeId id, std::uint32_t index);
    void erase_from_spilled(ShapeId id, std::uint32_t index);

    /// By id. It is only as long as the pairs need, so a set that keeps none pays nothing.
    std::vector<List> lists_;
    std::size_t pair_count_ = 0;
};

}  // namespace graze
