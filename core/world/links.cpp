#include "world/links.hpp"

#include <algorithm>
#include <bit>

namespace graze {
namespace {

/// A longer list may have an Index.
constexpr std::uint32_t longest_plain_list = 512;
/// Making an Index takes about as long as this many searches.
constexpr int searches_before_index = 100;

}  // namespace

inline void LinkTable::append(ShapeId id, Link link) {
    List& list = lists_[id];
    if (list.size >= std::min(list.capacity, longest_plain_list)) return append_to_full(id, link);
    list.data()[list.size++] = link;
}

[[gnu::noinline]] void LinkTable::append_to_full(ShapeId id, Link link) {
    List& list = lists_[id];
    if (list.size == list.capacity) {
        auto larger = std::make_unique_for_overwrite<Link[]>(list.capacity *= 2);
        std::ranges::copy(list.all(), larger.get());
        list.spilled = std::move(larger);
    }
    if (const auto index = indices_.find(id); index != indices_.end() && !index->second.places.empty())
        index->second.places[link.other] = list.size;
    list.spilled[list.size++] = link;
}

inline void LinkTable::erase(ShapeId id, std::uint32_t index) {
    List& list = lists_[id];
    if (list.spilled) return erase_from_spilled(id, index);
    list.held[index] = list.held[--list.size];
}

[[gnu::noinline]] void LinkTable::erase_from_spilled(ShapeId id, std::uint32_t index) {
    List& list = lists_[id];
    const Link last = list.spilled[--list.size];
    if (list.size == longest_plain_list) indices_.erase(id);
    const auto own = list.size > longest_plain_list ? indices_.find(id) : indices_.end();
    if (own != indices_.end() && !own->second.places.empty()) {
        own->second.places[last.other] = index;
        own->second.places.erase(list.spilled[index].other);
    }
    list.spilled[index] = last;
    if (list.size > List::few - 3) return;
    std::ranges::copy(list.all(), list.held.begin());
    list.spilled.reset();
    list.capacity = List::few;
}

inline std::uint32_t LinkTable::find(ShapeId id, ShapeId other) {
    const List& list = lists_[id];
    if (list.spilled) return find_in_spilled(id, other);
    // No branch, as the place cannot be guessed. A dropped link may still name `other`, but it comes later.
    std::uint32_t found = 0;
#pragma GCC unroll 12
    for (std::uint32_t index = 0; index < List::few; ++index)
        found |= std::uint32_t{list.held[index].other == other} << index;
    return static_cast<std::uint32_t>(std::countr_zero(found));
}

std::uint32_t LinkTable::find_in_spilled(ShapeId id, ShapeId other) {
    const std::span<const Link> links = lists_[id].all();
    if (links.size() > longest_plain_list) {
        Index& index = indices_[id];
        if (index.places.empty() && ++index.searches > searches_before_index) {
            for (std::uint32_t place = 0; place < links.size(); ++place)
                index.places[links[place].other] = place;
        }
        if (!index.places.empty()) return index.places.at(other);
    }
    // From the end, where a shape that is being dragged is.
    auto place = static_cast<std::uint32_t>(links.size() - 1);
    while (links[place].other != other) --place;
    return place;
}

void LinkTable::add(ShapeId a, ShapeId b, Verdict verdict) {
    if (std::max(a, b) >= lists_.size()) lists_.resize(std::max(a, b) + 1);
    constexpr ShapeId id_bits = (1U << 30) - 1;
    const bool overlaps = verdict == Verdict::overlapping;
    append(a, {b & id_bits, overlaps});
    append(b, {a & id_bits, overlaps});
    ++pair_count_;
}

void LinkTable::drop(ShapeId id, std::uint32_t index) {
    const ShapeId other = lists_[id].all()[index].other;
    erase(other, find(other, id));
    erase(id, index);
    --pair_count_;
}

void LinkTable::drop_all(ShapeId id) {
    constexpr std::size_t ahead = 16;
    const std::span<const Link> links = of(id);
    if (links.empty()) return;
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (index + ahead < links.size()) prefetch_list(links[index + ahead].other);
        erase(links[index].other, find(links[index].other, id));
    }
    pair_count_ -= links.size();
    if (links.size() > longest_plain_list) indices_.erase(id);
    lists_[id] = {};
}

void LinkTable::prefetch_partners(ShapeId id) const {
    const std::span<const Link> links = of(id);
    for (const Link& link : links.first(std::min<std::size_t>(links.size(), 32)))
        __builtin_prefetch(&lists_[link.other]);
}

}  // namespace graze
