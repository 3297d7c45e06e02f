#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "graze/world.hpp"

namespace graze {

/// One end of a pair.
struct Link {
    ShapeId other : 30;
    std::uint32_t overlaps : 2;
    /// Where the link back is among the other's. It may be stale if the link back is one of their first few.
    std::uint32_t twin;

    [[nodiscard]] Verdict verdict() const { return overlaps != 0 ? Verdict::overlapping : Verdict::touching; }
};

/// A shape's links. The usual few are held in place, which saves an allocation and a wait for memory.
/// Two cache lines.
class alignas(64) Links {
public:
    static constexpr std::uint32_t few = 14;

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::span<Link> all() { return {spilled_ ? spilled_.get() : held_.data(), size_}; }
    [[nodiscard]] std::span<const Link> all() const {
        return {spilled_ ? spilled_.get() : held_.data(), size_};
    }

    void push_back(Link link) {
        if (size_ == capacity_) {
            auto larger = std::make_unique_for_overwrite<Link[]>(capacity_ *= 2);
            std::ranges::copy(all(), larger.get());
            spilled_ = std::move(larger);
        }
        ++size_;
        all().back() = link;
    }

    /// The last link takes its place.
    void erase(std::uint32_t index) {
        all()[index] = all().back();
        if (--size_ < few - 4 && spilled_) {
            std::ranges::copy(all(), held_.begin());
            spilled_.reset();
            capacity_ = few;
        }
    }

    /// Where the link to `other` is: at `hint`, or else among the first few.
    [[nodiscard]] std::uint32_t find(ShapeId other, std::uint32_t hint) const {
        const std::span<const Link> links = all();
        if (hint < size_ && links[hint].other == other) return hint;
        std::uint32_t index = 0;
        while (links[index].other != other) ++index;
        return index;
    }

private:
    std::unique_ptr<Link[]> spilled_;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = few;
    std::array<Link, few> held_{};
};

}  // namespace graze
