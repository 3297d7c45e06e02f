#include "world/box_tree.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

using Entry = BoxTree::Entry;
using Overfull = std::array<Entry, BoxNode::width + 1>;

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr Bounds no_box{{endless, endless}, {-endless, -endless}};

/// Half the way round. Unlike the area, it still means something for a flat box.
double girth(const Bounds& box) { return (box.max.x - box.min.x) + (box.max.y - box.min.y); }

/// Least for the group that grows least, and of those that need not grow, for the smallest.
double cost_of_adding(const Bounds& group, const Bounds& box) {
    return (girth(united(group, box)) - girth(group)) + girth(group) / 8;
}

/// Orders the children of an overfull node, and returns how many of them should stay in it.
std::size_t best_split(Overfull& entries) {
    constexpr std::size_t fewest = 5;
    std::array<Overfull, 2> sorted{entries, entries};
    std::tuple<double, Axis, std::size_t> best{endless, Axis::x, fewest};
    for (const Axis axis : {Axis::x, Axis::y}) {
        Overfull& row = sorted[static_cast<std::size_t>(axis)];
        std::ranges::sort(row, {}, [axis](const Entry& each) { return along(centre_of(each.box), axis); });
        std::array<double, std::tuple_size_v<Overfull>> girth_from{};
        Bounds box = no_box;
        for (std::size_t index = row.size(); index-- > 0;)
            girth_from[index] = girth(box = united(box, row[index].box));
        box = no_box;
        for (std::size_t kept = 1; kept + fewest <= row.size(); ++kept) {
            box = united(box, row[kept - 1].box);
            if (kept >= fewest) best = std::min(best, {girth(box) + girth_from[kept], axis, kept});
        }
    }
    entries = sorted[static_cast<std::size_t>(std::get<Axis>(best))];
    return std::get<std::size_t>(best);
}

}  // namespace

std::uint32_t BoxTree::new_node(bool is_leaf) {
    if (free_nodes_.empty()) {
        free_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
    }
    const std::uint32_t node = free_nodes_.back();
    free_nodes_.pop_back();
    nodes_[node].parent = BoxNode::none;
    nodes_[node].is_leaf = is_leaf;
    return node;
}

void BoxTree::fill(std::uint32_t node, std::span<const Entry> children) {
    BoxNode& own = nodes_[node];
    while (own.count > 0) own.clear_box(--own.count);
    // Children come in some order of place, so one in the middle is no stray.
    own.origin = children[children.size() / 2].box.min;
    for (const Entry& child : children) append(node, child);
}

void BoxTree::set_leaf_box(BoxNode& leaf, int slot, const Bounds& box) {
    leaf.set_box(slot, box);
    leaf.inexact &= ~(1U << slot);
    if (leaf.rounded_box(slot) == box) return;
    leaf.inexact |= 1U << slot;
    if (leaf.children[slot] >= inexact_boxes_.size()) inexact_boxes_.resize(leaf_of_.size());
    inexact_boxes_[leaf.children[slot]] = box;
}

void BoxTree::append(std::uint32_t node, const Entry& child) {
    BoxNode& own = nodes_[node];
    const int slot = own.count++;
    own.children[slot] = child.id;
    if (own.is_leaf) {
        if (child.id >= leaf_of_.size()) leaf_of_.resize(child.id + 1);
        leaf_of_[child.id] = node;
        set_leaf_box(own, slot, child.box);
    } else {
        nodes_[child.id].parent = node;
        own.set_box(slot, child.box);
    }
}

[[gnu::flatten]] void BoxTree::refit(std::uint32_t node) {
    for (; node != root_; node = nodes_[node].parent) {
        BoxNode& parent = nodes_[nodes_[node].parent];
        if (!parent.set_box(parent.slot_of(node), nodes_[node].outer_box())) return;
    }
}

void BoxTree::add_child(std::uint32_t node, const Entry& child) {
    if (nodes_[node].count < BoxNode::width) {
        append(node, child);
        return refit(node);
    }
    Overfull all{child};
    for (int slot = 0; slot < BoxNode::width; ++slot) {
        const BoxNode& own = nodes_[node];
        // A group's box is taken afresh, or each split would widen it.
        all[slot + 1] = {own.is_leaf ? box_in(own, slot) : nodes_[own.children[slot]].outer_box(),
                         own.children[slot]};
    }
    const std::uint32_t sibling = new_node(nodes_[node].is_leaf);
    const std::size_t kept = best_split(all);
    fill(node, std::span(all).first(kept));
    fill(sibling, std::span(all).subspan(kept));

    if (node == root_) {
        root_ = new_node(false);
        ++height_;
        fill(root_, std::array{Entry{nodes_[node].outer_box(), node}});
    }
    refit(node);
    add_child(nodes_[node].parent, {nodes_[sibling].outer_box(), sibling});
}

void BoxTree::remove_child(std::uint32_t node, int slot) {
    BoxNode& own = nodes_[node];
    own.erase(slot);
    if (own.count > 0) return refit(node);
    if (node == root_) {
        own.is_leaf = true;
        height_ = 0;
        return;
    }
    free_nodes_.push_back(node);
    remove_child(own.parent, nodes_[own.parent].slot_of(node));
}

BoxTree::Search BoxTree::search(const Bounds& box) const {
    Search result;
    auto& found = result.found_;
    found[0] = root_;
    std::size_t start = 0;
    std::size_t level_end = 1;
    std::size_t end = 1;
    for (int above = height_;; --above) {
        for (std::size_t index = start; index < level_end; ++index) {
            if (end + BoxNode::width > Search::room) {
                result.is_whole_ = false;
                break;
            }
            const BoxNode& node = nodes_[found[index]];
            for (unsigned slots = node.slots_meeting(box); slots != 0; slots &= slots - 1)
                found[end++] = node.children[std::countr_zero(slots)];
        }
        if (end == level_end || above == 0) break;
        start = std::exchange(level_end, end);
        // The top of the tree stays in the cache.
        for (std::size_t index = start; above <= 2 && index < end; ++index) prefetch(nodes_[found[index]]);
    }
    result.level_start_ = start;
    result.level_end_ = level_end;
    result.end_ = end;
    return result;
}

std::uint32_t BoxTree::best_leaf(const Bounds& box, const Search& around) const {
    // Following only the best child from the root would let the tree decay.
    std::uint32_t best = root_;
    double least = endless;
    for (std::size_t index = around.level_start_; index < around.level_end_; ++index) {
        const BoxNode& node = nodes_[around.found_[index]];
        // A move may have emptied it since the search.
        const double cost = node.count > 0 ? cost_of_adding(node.outer_box(), box) : endless;
        best = cost < least ? around.found_[index] : best;
        least = std::min(least, cost);
    }
    while (!nodes_[best].is_leaf) {
        const BoxNode& node = nodes_[best];
        least = endless;
        for (int slot = 0; slot < node.count; ++slot) {
            const double cost = cost_of_adding(node.rounded_box(slot), box);
            best = cost < least ? node.children[slot] : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

void BoxTree::insert(ShapeId id, const Bounds& box, const Search& around) {
    add_child(best_leaf(box, around), {box, id});
}

void BoxTree::erase(ShapeId id) { remove_child(leaf_of_[id], nodes_[leaf_of_[id]].slot_of(id)); }

bool BoxTree::move(ShapeId id, const Bounds& box, const Search& around) {
    const std::uint32_t leaf = leaf_of_[id];
    BoxNode& own = nodes_[leaf];
    // It stays in its leaf while that is not much larger than the others need.
    const int slot = own.slot_of(id);
    own.clear_box(slot);
    if (own.count > 1) {
        const Bounds others = own.outer_box();
        if (girth(united(others, box)) <= 1.15 * girth(others)) {
            set_leaf_box(own, slot, box);
            refit(leaf);
            return false;
        }
    }
    remove_child(leaf, slot);
    insert(id, box, around);
    return true;
}

Bounds BoxTree::box() const {
    Bounds all = no_box;
    visit(
        {no_box.max, no_box.min},
        [&](ShapeId, const Bounds& own) {
            all = united(all, own);
            return true;
        },
        [&](const Bounds& group, int) { return united(all, group) != all; });
    return all;
}

std::vector<ShapeId> BoxTree::neighbours_of(ShapeId id) const {
    std::vector<ShapeId> ids;
    const auto take = [&](ShapeId other, const Bounds&) {
        if (other != id) ids.push_back(other);
        return ids.size() < BoxNode::width;
    };
    for (std::uint32_t node = leaf_of_[id]; node != BoxNode::none && ids.empty(); node = nodes_[node].parent)
        visit_node(nodes_[node], 0, {no_box.max, no_box.min}, take,
                   [](const BoxNode&, int, int) { return true; });
    return ids;
}

}  // namespace graze
