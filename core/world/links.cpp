#include "world/links.hpp"

#include <algorithm>
#include <bit>

namespace graze {
namespace {

/// `Link::twin` counts runs of this many links, round and round.
constexpr std::uint32_t links_in_run = 8;
constexpr std::uint32_t links_in_round = 256 * links_in_run;
/// Telling the other end of a link that has moved is a wait for memory. A short search is quicker, so a link
/// that moves to a place below this does not tell.
constexpr std::uint32_t longest_search = 32;

std::uint8_t run_of(std::uint32_t place) { return static_cast<std::uint8_t>(place / links_in_run); }

[[gnu::noinline]] std::uint32_t place_in_long_list(std::span<const Link> links, ShapeId other,
                                                   std::uint8_t run) {
    const auto size = static_cast<std::uint32_t>(links.size());
    for (std::uint32_t start = run * links_in_run; size > longest_search && start < size;
         start += links_in_round) {
        for (std::uint32_t place = start; place < std::min(start + links_in_run, size); ++place) {
            if (links[place].other == other) return place;
        }
    }
    std::uint32_t place = 0;
    while (links[place].other != other) ++place;
    return place;
}

}  // namespace

inline std::uint32_t LinkTable::twin_of(ShapeId id, Link link) const {
    const List& list = lists_[link.other];
    if (list.spilled) return place_in_long_list(list.all(), id, link.twin);
    // No branch, as the place cannot be guessed. A dropped link may still name `id`, but it comes later.
    std::uint32_t found = 0;
#pragma GCC unroll 10
    for (std::uint32_t index = 0; index < List::few; ++index)
        found |= std::uint32_t{list.held[index].other == id} << index;
    return static_cast<std::uint32_t>(std::countr_zero(found));
}

inline void LinkTable::append(ShapeId id, Link link) {
    List& list = lists_[id];
    if (list.size == List::few << list.doublings) [[unlikely]] {
        auto larger = std::make_unique_for_overwrite<Link[]>(List::few << ++list.doublings);
        std::ranges::copy(list.all(), larger.get());
        list.spilled = std::move(larger);
    }
    list.data()[list.size++] = link;
}

inline void LinkTable::erase(ShapeId id, std::uint32_t index) {
    List& list = lists_[id];
    if (list.spilled) return erase_from_spilled(id, index);
    list.held[index] = list.held[--list.size];
}

[[gnu::noinline]] void LinkTable::erase_from_spilled(ShapeId id, std::uint32_t index) {
    List& list = lists_[id];
    const Link moved = list.spilled[index] = list.spilled[--list.size];
    if (index >= longest_search && run_of(index) != run_of(list.size))
        lists_[moved.other].data()[twin_of(id, moved)].twin = run_of(index);
    if (list.size > List::few - 3) return;
    std::ranges::copy(list.all(), list.held.begin());
    list.spilled.reset();
    list.doublings = 0;
}

void LinkTable::add(ShapeId a, ShapeId b, Verdict verdict) {
    if (std::max(a, b) >= lists_.size()) lists_.resize(std::max(a, b) + 1);
    constexpr ShapeId id_bits = (1U << 31) - 1;
    const bool overlaps = verdict == Verdict::overlapping;
    append(a, {b & id_bits, overlaps, run_of(lists_[b].size)});
    append(b, {a & id_bits, overlaps, run_of(lists_[a].size - 1)});
    ++pair_count_;
}

void LinkTable::drop(ShapeId id, std::uint32_t index) {
    const Link link = lists_[id].all()[index];
    erase(link.other, twin_of(id, link));
    erase(id, index);
    --pair_count_;
}

void LinkTable::drop_all(ShapeId id) {
    const std::span<const Link> links = of(id);
    if (links.empty()) return;
    // The lists are fetched first, and then the links that have spilled from them.
    constexpr std::size_t batch = 16;
    for (std::size_t start = 0; start < links.size(); start += batch) {
        const std::span<const Link> some = links.subspan(start, std::min(batch, links.size() - start));
        for (std::size_t index = start + batch; index < std::min(start + 2 * batch, links.size()); ++index)
            prefetch_list(links[index].other);
        for (const Link& link : some) {
            const std::span<const Link> theirs = lists_[link.other].all();
            __builtin_prefetch(
                &theirs[std::min<std::size_t>(std::size_t{link.twin} * links_in_run, theirs.size() - 1)]);
            __builtin_prefetch(&theirs.back());
        }
        for (const Link& link : some) erase(link.other, twin_of(id, link));
    }
    pair_count_ -= links.size();
    lists_[id] = {};
}

void LinkTable::prefetch_partners(ShapeId id) const {
    const std::span<const Link> links = of(id);
    for (const Link& link : links.first(std::min<std::size_t>(links.size(), 16)))
        __builtin_prefetch(&lists_[link.other]);
}

}  // namespace graze
