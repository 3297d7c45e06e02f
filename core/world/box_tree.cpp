#include "world/box_tree.hpp"

#include <limits>
#include <utility>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

using Entry = BoxTree::Entry;

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr Bounds no_box{{endless, endless}, {-endless, -endless}};
/// A new tree leaves room in its leaves, so that the first moves split none.
constexpr std::size_t packed_leaf_size = 6;

/// Half the way round. Unlike the area, it still means something for a flat box.
double girth(const Bounds& box) { return (box.max.x - box.min.x) + (box.max.y - box.min.y); }

/// Least for the group that grows least, and of those that need not grow, for the smallest.
double cost_of_adding(const Bounds& group, const Bounds& box) {
    return (girth(united(group, box)) - girth(group)) + girth(group) / 8;
}

auto by_centre(Axis axis) {
    return [axis](const Entry& a, const Entry& b) {
        return along(a.box.min, axis) + along(a.box.max, axis) <
               along(b.box.min, axis) + along(b.box.max, axis);
    };
}

/// Cuts `entries` in two again and again, the long way, until each part has at most `size`.
template <class Use>
void cut_into_parts(std::span<Entry> entries, std::size_t size, const Use& use) {
    if (entries.size() <= size) return use(entries);
    Bounds centres = no_box;
    for (const Entry& entry : entries)
        centres = united(centres, {centre_of(entry.box), centre_of(entry.box)});
    const std::size_t half = ((entries.size() + size - 1) / size / 2) * size;
    std::nth_element(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(half), entries.end(),
                     by_centre(main_axis(centres.max - centres.min)));
    cut_into_parts(entries.first(half), size, use);
    cut_into_parts(entries.subspan(half), size, use);
}

/// Orders the children of an overfull node, and returns how many of them should stay in it.
std::size_t best_split(std::span<Entry> entries) {
    constexpr std::size_t fewest = 3;
    const auto box_of = [](std::span<const Entry> part) {
        Bounds box = no_box;
        for (const Entry& entry : part) box = united(box, entry.box);
        return box;
    };
    std::tuple<double, Axis, std::size_t> best{endless, Axis::x, fewest};
    for (const Axis axis : {Axis::x, Axis::y}) {
        std::sort(entries.begin(), entries.end(), by_centre(axis));
        for (std::size_t kept = fewest; kept + fewest <= entries.size(); ++kept) {
            best = std::min(best, {girth(box_of(entries.first(kept))) + girth(box_of(entries.subspan(kept))),
                                   axis, kept});
        }
    }
    std::sort(entries.begin(), entries.end(), by_centre(std::get<Axis>(best)));
    return std::get<std::size_t>(best);
}

}  // namespace

BoxTree::Node::Node() {
    for (int slot = 0; slot < width; ++slot) set_box(slot, no_box);
}

Bounds BoxTree::Node::box() const {
    // In pairs, so that no step waits long for another.
    const auto fold = [](const std::array<double, width>& side, const auto& pick) {
        return pick(pick(pick(side[0], side[2]), pick(side[4], side[6])),
                    pick(pick(side[1], side[3]), pick(side[5], side[7])));
    };
    const auto least = [](double a, double b) { return b < a ? b : a; };
    const auto most = [](double a, double b) { return b > a ? b : a; };
    return {{fold(min_x, least), fold(min_y, least)}, {fold(max_x, most), fold(max_y, most)}};
}

void BoxTree::Node::set_box(int slot, const Bounds& box) {
    min_x[slot] = box.min.x;
    min_y[slot] = box.min.y;
    max_x[slot] = box.max.x;
    max_y[slot] = box.max.y;
}

int BoxTree::Node::slot_of(std::uint32_t child) const {
    int slot = 0;
    while (children[slot] != child) ++slot;
    return slot;
}

BoxTree::BoxTree(std::vector<Entry> entries) {
    nodes_.reserve(entries.size() / 4 + 1);
    std::size_t per_child = packed_leaf_size;
    while (per_child * width < entries.size()) per_child *= width;
    root_ = build(entries, entries.size() <= packed_leaf_size ? 0 : per_child);
}

std::uint32_t BoxTree::build(std::span<Entry> entries, std::size_t per_child) {
    // Every leaf is at the same depth, which `search` counts on.
    const bool is_leaf = per_child < packed_leaf_size;
    const std::uint32_t node = new_node(is_leaf);
    if (is_leaf) {
        for (const Entry& entry : entries) append(node, entry);
        return node;
    }
    cut_into_parts(entries, per_child, [&](std::span<Entry> part) {
        const std::uint32_t child = build(part, per_child / width);
        append(node, {nodes_[child].box(), child});
    });
    return node;
}

std::uint32_t BoxTree::new_node(bool is_leaf) {
    if (free_nodes_.empty()) {
        free_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
    }
    const std::uint32_t node = free_nodes_.back();
    free_nodes_.pop_back();
    nodes_[node] = {};
    nodes_[node].is_leaf = is_leaf;
    return node;
}

void BoxTree::append(std::uint32_t node, const Entry& child) {
    Node& own = nodes_[node];
    own.set_box(own.count, child.box);
    own.children[own.count++] = child.id;
    if (own.is_leaf && child.id >= leaf_of_.size()) leaf_of_.resize(child.id + 1);
    (own.is_leaf ? leaf_of_[child.id] : nodes_[child.id].parent) = node;
}

void BoxTree::refit(std::uint32_t node) {
    for (; node != root_; node = nodes_[node].parent) {
        Node& parent = nodes_[nodes_[node].parent];
        const int slot = parent.slot_of(node);
        const Bounds box = nodes_[node].box();
        if (parent.box(slot) == box) return;
        parent.set_box(slot, box);
    }
}

void BoxTree::add_child(std::uint32_t node, const Entry& child) {
    if (nodes_[node].count < width) {
        append(node, child);
        return refit(node);
    }
    std::array<Entry, width + 1> all{child};
    for (int slot = 0; slot < width; ++slot) {
        all[slot + 1] = {nodes_[node].box(slot), nodes_[node].children[slot]};
        nodes_[node].set_box(slot, no_box);
    }
    nodes_[node].count = 0;
    const std::uint32_t sibling = new_node(nodes_[node].is_leaf);
    const std::size_t kept = best_split(all);
    for (std::size_t index = 0; index < all.size(); ++index)
        append(index < kept ? node : sibling, all[index]);

    if (node == root_) {
        root_ = new_node(false);
        append(root_, {nodes_[node].box(), node});
    }
    refit(node);
    add_child(nodes_[node].parent, {nodes_[sibling].box(), sibling});
}

void BoxTree::remove_child(std::uint32_t node, std::uint32_t child) {
    Node& own = nodes_[node];
    const int slot = own.slot_of(child);
    const int last = --own.count;
    own.set_box(slot, own.box(last));
    own.children[slot] = own.children[last];
    own.set_box(last, no_box);
    if (own.count > 0) return refit(node);
    if (node == root_) {
        own.is_leaf = true;
        return;
    }
    free_nodes_.push_back(node);
    remove_child(own.parent, node);
}

BoxTree::Search BoxTree::search(const Bounds& box) const {
    Search result;
    auto& found = result.found_;
    found[0] = root_;
    std::size_t start = 0;
    std::size_t level_end = 1;
    std::size_t end = 1;
    for (;;) {
        for (std::size_t index = start; index < level_end; ++index) {
            if (end + width > Search::room) {
                result.is_whole_ = false;
                break;
            }
            const Node& node = nodes_[found[index]];
            for (unsigned slots = node.slots_meeting(box); slots != 0; slots &= slots - 1)
                found[end++] = node.children[std::countr_zero(slots)];
        }
        if (end == level_end || nodes_[found[start]].is_leaf) break;
        start = std::exchange(level_end, end);
        for (std::size_t index = start; index < end; ++index) prefetch(nodes_[found[index]]);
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
        const Node& node = nodes_[around.found_[index]];
        // A move may have emptied it since the search.
        const double cost = node.count > 0 ? cost_of_adding(node.box(), box) : endless;
        best = cost < least ? around.found_[index] : best;
        least = std::min(least, cost);
    }
    while (!nodes_[best].is_leaf) {
        const Node& node = nodes_[best];
        least = endless;
        for (int slot = 0; slot < node.count; ++slot) {
            const double cost = cost_of_adding(node.box(slot), box);
            best = cost < least ? node.children[slot] : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

void BoxTree::insert(ShapeId id, const Bounds& box, const Search& around) {
    add_child(best_leaf(box, around), {box, id});
}

void BoxTree::erase(ShapeId id) { remove_child(leaf_of_[id], id); }

void BoxTree::move(ShapeId id, const Bounds& box, const Search& around) {
    const std::uint32_t leaf = leaf_of_[id];
    Node& own = nodes_[leaf];
    // It stays in its leaf while it is no farther from the others than they are spread.
    const int slot = own.slot_of(id);
    own.set_box(slot, no_box);
    const Bounds others = own.box();
    if (own.count > 1 && girth(united(others, box)) <= 1.25 * girth(others)) {
        own.set_box(slot, box);
        return refit(leaf);
    }
    remove_child(leaf, id);
    insert(id, box, around);
}

std::vector<ShapeId> BoxTree::neighbours_of(ShapeId id) const {
    std::vector<ShapeId> ids;
    for (std::uint32_t node = leaf_of_[id]; node != none && ids.empty(); node = nodes_[node].parent) {
        const auto take = [&](ShapeId other, const Bounds&) {
            if (other != id) ids.push_back(other);
            return ids.size() < width;
        };
        visit_node(nodes_[node], 0, nodes_[node].box(), take, [](const Bounds&, int) { return true; });
    }
    return ids;
}

}  // namespace graze
