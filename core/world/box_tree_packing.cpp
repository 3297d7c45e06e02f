// Packs a BoxTree from the top down, by cutting the boxes' centres in two again and again, the long way.

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/shape_tools.hpp"
#include "world/box_tree.hpp"

namespace graze {
namespace {

/// A new tree leaves room in its leaves, so that the first moves split none.
constexpr std::size_t packed_leaf_size = 13;

struct Centre {
    Vec2 place;
    ShapeId id;
    /// Of the box's longer side.
    float size;
};

/// Brings those that pass to the front, and says how many they are. No branch depends on the test.
template <class Test>
std::size_t move_to_front(std::span<Centre> centres, const Test& passes) {
    std::size_t count = 0;
    for (Centre& each : centres) {
        const Centre own = std::exchange(each, centres[count]);
        centres[count] = own;
        count += passes(own) ? 1 : 0;
    }
    return count;
}

/// std::nth_element, but for the branches that it guesses wrong half the time.
void select_first(std::span<Centre> centres, std::size_t count, Vec2 way) {
    constexpr int most_rounds = 40;
    const auto key = [way](const Centre& centre) { return dot(centre.place, way); };
    for (int round = 0; count > 0 && count < centres.size(); ++round) {
        if (round == most_rounds)
            return void(std::ranges::nth_element(
                centres, centres.begin() + static_cast<std::ptrdiff_t>(count), {}, key));
        const double a = key(centres[centres.size() / 5]);
        const double b = key(centres[centres.size() / 2]);
        const double c = key(centres[centres.size() * 4 / 5]);
        const double pivot = std::max(std::min(a, b), std::min(std::max(a, b), c));
        std::size_t cut = move_to_front(centres, [&](const Centre& each) { return key(each) < pivot; });
        if (cut == 0) {
            cut = move_to_front(centres, [&](const Centre& each) { return key(each) <= pivot; });
            if (cut >= count) return;
        }
        centres = cut > count ? centres.first(cut) : centres.subspan(cut);
        count -= cut > count ? 0 : cut;
    }
}

/// Cuts until each part has at most `size`.
template <class Use>
void cut_into_parts(std::span<Centre> centres, std::size_t size, const Use& use) {
    constexpr std::size_t most_sampled = 64;
    if (centres.empty()) return;
    if (centres.size() <= size) return use(centres);
    Bounds spread{centres[0].place, centres[0].place};
    for (std::size_t index = 0; index < centres.size(); index += (centres.size() / most_sampled) | 1)
        spread = united(spread, {centres[index].place, centres[index].place});
    const std::size_t half = ((centres.size() + size - 1) / size / 2) * size;
    // The slight slant parts a column of tiles at one place, and not at random.
    constexpr double slant = 0x1p-24;
    select_first(centres, half,
                 main_axis(spread.max - spread.min) == Axis::x ? Vec2{1, slant} : Vec2{slant, 1});
    cut_into_parts(centres.first(half), size, use);
    cut_into_parts(centres.subspan(half), size, use);
}

/// A few large boxes would swell every group that they are in. This brings the others to the front, and says
/// how many those are.
std::size_t set_large_aside(std::span<Centre> centres) {
    constexpr std::size_t sampled = 200;
    if (centres.size() < sampled) return centres.size();
    std::array<float, sampled> sizes{};
    for (std::size_t index = 0; index < sampled; ++index)
        sizes[index] = centres[index * centres.size() / sampled].size;
    std::ranges::sort(sizes);
    const float largest = 3 * sizes[sampled * 9 / 10];
    return move_to_front(centres, [largest](const Centre& each) { return each.size <= largest; });
}

}  // namespace

class BoxTree::Packer {
public:
    Packer(BoxTree& tree, const ShapeList& shapes)
        : tree_(tree), shapes_(shapes), per_leaf_(shapes.size() > 64 ? packed_leaf_size : 6) {}

    void pack() {
        std::vector<Centre> centres;
        centres.reserve(shapes_.size());
        ShapeId last = 0;
        for (std::size_t place = 0; place < shapes_.size(); ++place) {
            const ShapeId id = shapes_.id_at(place);
            const Bounds box = bounds(shapes_[id]);
            centres.push_back({centre_of(box), id, static_cast<float>(size_of(box))});
            last = std::max(last, id);
        }
        tree_.leaf_of_.resize(last + 1);
        tree_.nodes_.reserve(centres.size() / 8 + 16);

        const std::size_t small = set_large_aside(centres);
        std::size_t per_child = per_leaf_;
        const auto parts = [&](std::size_t count) { return (count + per_child - 1) / per_child; };
        while (parts(small) + parts(centres.size() - small) > BoxNode::width) per_child *= BoxNode::width;
        tree_.root_ = centres.size() <= per_leaf_ ? leaf(centres) : group(centres, small, per_child);
        for (std::uint32_t node = tree_.root_; !tree_.nodes_[node].is_leaf;
             node = tree_.nodes_[node].children[0])
            ++tree_.height_;

        const auto middle = leaf_sizes_.begin() + std::ssize(leaf_sizes_) / 2;
        std::ranges::nth_element(leaf_sizes_, middle);
        if (*middle > 0) tree_.leaf_size_ = *middle;
    }

private:
    static double size_of(const Bounds& box) {
        return std::max(box.max.x - box.min.x, box.max.y - box.min.y);
    }

    std::uint32_t leaf(std::span<const Centre> centres) {
        for (const Centre& each : centres) prefetch(shapes_[each.id]);
        std::array<Entry, packed_leaf_size> entries;
        std::ranges::transform(centres, entries.begin(), [this](const Centre& each) {
            return Entry{bounds(shapes_[each.id]), each.id};
        });
        const std::uint32_t node = tree_.new_node(true);
        tree_.fill(node, std::span(entries).first(centres.size()));
        leaf_sizes_.push_back(size_of(tree_.nodes_[node].outer_box()));
        return node;
    }

    /// No child has both one of the `first` and one of the rest. Every leaf is at the same depth, which
    /// searches count on.
    std::uint32_t group(std::span<Centre> centres, std::size_t first, std::size_t per_child) {
        const std::uint32_t node = tree_.new_node(false);
        std::array<Entry, BoxNode::width> entries;
        std::size_t count = 0;
        for (const std::span<Centre> kind : {centres.first(first), centres.subspan(first)}) {
            cut_into_parts(kind, per_child, [&](std::span<Centre> part) {
                const std::uint32_t child =
                    per_child == per_leaf_ ? leaf(part) : group(part, 0, per_child / BoxNode::width);
                entries[count++] = {tree_.nodes_[child].outer_box(), child};
            });
        }
        tree_.fill(node, std::span(entries).first(count));
        return node;
    }

    BoxTree& tree_;
    const ShapeList& shapes_;
    /// A small scene gets small groups, as the broad phase overlay is there to show some.
    std::size_t per_leaf_;
    std::vector<double> leaf_sizes_;
};

BoxTree::BoxTree(const ShapeList& shapes) {
    shapes.size() == 0 ? void(new_node(true)) : Packer(*this, shapes).pack();
}

}  // namespace graze
