#include "world/casts.hpp"

#include <queue>
#include <utility>

#include "geometry/box_cast.hpp"
#include "geometry/classic_cast.hpp"
#include "geometry/exact_time.hpp"
#include "geometry/prepared_shape.hpp"
#include "world/processor.hpp"

namespace graze {
namespace {

using TreeNode = BoxTree::Node;
using Entries = std::array<double, BoxTree::width>;

/// BoxCast::entry for all the slots of a node. Gives a bit for each that is met by the time `until`.
struct PlainSlabs {
    static unsigned meet(const TreeNode& node, const BoxCast& cast, double until, Entries& entries) {
        unsigned slots = 0;
        for (int slot = 0; slot < node.count; ++slot) {
            entries[slot] = cast.entry(node.box(slot));
            slots |= unsigned{entries[slot] <= until} << slot;
        }
        return slots;
    }
};

#ifdef GRAZE_HAS_AVX2_PATH
struct Avx2Slabs {
    [[gnu::target("avx2")]] static unsigned meet(const TreeNode& node, const BoxCast& cast, double until,
                                                 Entries& entries) {
        const double* near_x = (cast.x.rate < 0 ? node.max_x : node.min_x).data();
        const double* far_x = (cast.x.rate < 0 ? node.min_x : node.max_x).data();
        const double* near_y = (cast.y.rate < 0 ? node.max_y : node.min_y).data();
        const double* far_y = (cast.y.rate < 0 ? node.min_y : node.max_y).data();
        unsigned slots = 0;
#pragma GCC unroll 2
        for (int slot = 0; slot < BoxTree::width; slot += 4) {
            const __m256d enters =
                _mm256_max_pd(_mm256_max_pd((_mm256_load_pd(near_x + slot) - cast.x.front) * cast.x.rate,
                                            (_mm256_load_pd(near_y + slot) - cast.y.front) * cast.y.rate),
                              _mm256_setzero_pd()) *
                    BoxCast::early -
                BoxCast::underflow;
            const __m256d leaves =
                _mm256_min_pd(_mm256_min_pd((_mm256_load_pd(far_x + slot) - cast.x.back) * cast.x.rate,
                                            (_mm256_load_pd(far_y + slot) - cast.y.back) * cast.y.rate),
                              _mm256_set1_pd(until));
            _mm256_storeu_pd(&entries[slot], enters);
            slots |= static_cast<unsigned>(_mm256_movemask_pd(_mm256_cmp_pd(enters, leaves, _CMP_LE_OQ)))
                     << slot;
        }
        return slots;
    }
};
#endif

/// A hit, with what it takes to order it exactly.
struct Struck {
    Hit hit;
    ClassicMeeting meeting;
};

/// One shape on its way through a set.
class Caster {
public:
    Caster(const ContactSet& set, const Shape& shape, Vec2 move, const ShapeFilter& filter, HitOn on)
        : set_(set),
          shape_(shape),
          move_(move),
          filter_(filter),
          on_(on),
          has_short_route_(has_rounded_box(shape) && move != Vec2{}),
          own_(has_rounded_box(shape) ? ClassicBox::of(shape) : ClassicBox{}) {}

    [[nodiscard]] BoxCast box_cast() const {
        if (!has_rounded_box(shape_.shape())) return {shape_.box(), move_};
        const Vec2 rim{own_.radius, own_.radius};
        return {{own_.place - rim, own_.place + (own_.size + rim)}, move_};
    }

    /// For a shape that is inside from the start, `finish` has yet to give the place and the normal.
    [[nodiscard]] std::optional<Struck> strike(ShapeId id) const {
        const Shape& other = set_.shape(id);
        if (filter_ && !filter_(id)) return std::nullopt;
        if (!has_short_route_ || !has_rounded_box(other)) return strike_any(id);
        const ClassicBox box = ClassicBox::of(other);
        const ClassicMeeting met = classic_meeting(own_, move_, box);
        if (met.kind == ClassicMeeting::Kind::flat) return strike_any(id);
        if (met.kind == ClassicMeeting::Kind::none || (on_ == HitOn::block && met.effect != Effect::blocks))
            return std::nullopt;
        if (met.kind == ClassicMeeting::Kind::inside) return Struck{{id, {}}, met};
        const std::optional<Impact> impact = classic_impact(own_, move_, box, met);
        return impact ? Struck{{id, *impact}, met} : strike_any(id);
    }

    [[nodiscard]] Hit finish(const Struck& struck) const {
        if (struck.meeting.kind != ClassicMeeting::Kind::inside) return struck.hit;
        const Contact found = measure(shape_, set_.prepared(struck.hit.id)).contact;
        return {struck.hit.id, {0, found.on_b, found.normal, Effect::blocks}};
    }

    /// No earlier than the true time of a hit.
    static double latest(double time) {
        return time * (1 + 4 * classic_time_error) + (time > 0 ? 1e-300 : 0);
    }

    [[nodiscard]] bool is_before(const Struck& a, const Struck& b) const {
        const double first = a.hit.impact.time;
        const double second = b.hit.impact.time;
        // A time is 0 only if it truly is.
        const Order order = first == 0 || second == 0 || latest(first) < second || latest(second) < first
                                ? order_of(first, second)
                                : exact_order(a, b);
        if (order != Order::equal) return order == Order::less;
        return std::pair(set_.group(a.hit.id), a.hit.id) < std::pair(set_.group(b.hit.id), b.hit.id);
    }

private:
    [[nodiscard, gnu::noinline]] std::optional<Struck> strike_any(ShapeId id) const {
        if (!set_.is_answered(id)) return std::nullopt;
        const Sweep swept = unchecked_sweep(shape_, move_, set_.prepared(id));
        const std::optional<Impact>& impact = on_ == HitOn::block ? swept.block : swept.contact;
        return impact ? std::optional(Struck{{id, *impact}, {}}) : std::nullopt;
    }

    [[nodiscard, gnu::noinline]] Order exact_order(const Struck& a, const Struck& b) const {
        if (a.meeting.kind == ClassicMeeting::Kind::face && b.meeting.kind == ClassicMeeting::Kind::face) {
            return compare_faces(own_, move_, ClassicBox::of(set_.shape(a.hit.id)), a.meeting,
                                 ClassicBox::of(set_.shape(b.hit.id)), b.meeting);
        }
        const auto time_of = [&](ShapeId id) {
            const PreparedShape other = set_.prepared(id);
            return exact_time_of({shape_.round_shape(), other.round_shape()}, move_, on_ == HitOn::block)
                .value_or(ExactTime{});
        };
        return compare_times(time_of(a.hit.id), time_of(b.hit.id));
    }

    const ContactSet& set_;
    PreparedShape shape_;
    Vec2 move_;
    const ShapeFilter& filter_;
    HitOn on_;
    bool has_short_route_;
    ClassicBox own_;
};

/// A node or a shape that the cast may reach at the time `entry`.
struct Waiting {
    double entry;
    std::uint32_t index;
    bool is_shape;
};

/// Goes down a level at a time while the cast meets few nodes, so that they are all fetched at once. Leaves
/// what it has got to in `waiting`, the nearest last, and says how many those are.
template <class Slabs>
std::size_t descend_together(const ContactSet& set, const BoxCast& cast, Waiting* waiting) {
    constexpr std::size_t most_nodes = 6;
    const BoxTree& tree = set.tree();
    waiting[0] = {0, tree.root(), false};
    std::size_t count = 1;
    while (count > 0 && count <= most_nodes && !waiting[0].is_shape) {
        std::array<std::uint32_t, most_nodes> level;
        const std::size_t level_size = std::exchange(count, 0);
        for (std::size_t index = 0; index < level_size; ++index) level[index] = waiting[index].index;
        for (const std::uint32_t index : std::span(level).first(level_size)) {
            const TreeNode& node = tree.node(index);
            Entries entries;
            for (unsigned slots = Slabs::meet(node, cast, 1, entries); slots != 0; slots &= slots - 1) {
                const int slot = std::countr_zero(slots);
                const std::uint32_t child = node.children[slot];
                node.is_leaf ? __builtin_prefetch(&set.shape(child)) : prefetch(tree.node(child));
                waiting[count++] = {entries[slot], child, node.is_leaf};
            }
        }
    }
    std::sort(waiting, waiting + count, [](const Waiting& a, const Waiting& b) { return a.entry > b.entry; });
    return count;
}

/// Depth first, and the nearest child first, so that an early hit cuts off the rest.
template <class Slabs>
std::optional<Struck> nearest_struck(const ContactSet& set, const Caster& caster) {
    // A level takes three times the shapes that were ever added, and leaves at most seven children waiting.
    std::array<Waiting, std::size_t{48} * BoxTree::width> stack;
    const BoxTree& tree = set.tree();
    const BoxCast cast = caster.box_cast();
    std::optional<Struck> best;
    double until = 1;
    std::size_t count = descend_together<Slabs>(set, cast, stack.data());
    while (count > 0) {
        const Waiting next = stack[--count];
        if (next.entry > until) continue;
        if (next.is_shape) {
            const std::optional<Struck> struck = caster.strike(next.index);
            if (!struck || (best && !caster.is_before(*struck, *best))) continue;
            best = struck;
            until = std::min(until, Caster::latest(struck->hit.impact.time));
            continue;
        }
        const TreeNode& node = tree.node(next.index);
        Entries entries;
        const std::size_t floor = count;
        for (unsigned slots = Slabs::meet(node, cast, until, entries); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const Waiting child{entries[slot], node.children[slot], node.is_leaf};
            node.is_leaf ? __builtin_prefetch(&set.shape(child.index)) : prefetch(tree.node(child.index));
            std::size_t place = count++;
            for (; place > floor && stack[place - 1].entry < child.entry; --place)
                stack[place] = stack[place - 1];
            stack[place] = child;
        }
    }
    return best;
}

#ifdef GRAZE_HAS_AVX2_PATH
[[gnu::target("avx2"), gnu::flatten]] std::optional<Struck> nearest_struck_with_avx2(const ContactSet& set,
                                                                                     const Caster& caster) {
    return nearest_struck<Avx2Slabs>(set, caster);
}
#endif

std::optional<Struck> first_struck(const ContactSet& set, const Caster& caster) {
#ifdef GRAZE_HAS_AVX2_PATH
    if (uses_avx2()) return nearest_struck_with_avx2(set, caster);
#endif
    return nearest_struck<PlainSlabs>(set, caster);
}

}  // namespace

std::optional<Hit> first_hit(const ContactSet& set, const Shape& shape, Vec2 move, const ShapeFilter& filter,
                             HitOn on) {
    const Caster caster(set, shape, move, filter, on);
    const std::optional<Struck> best = first_struck(set, caster);
    return best ? std::optional(caster.finish(*best)) : std::nullopt;
}

std::vector<Hit> all_hits(const ContactSet& set, const Shape& shape, Vec2 move, const ShapeFilter& filter,
                          HitOn on) {
    const Caster caster(set, shape, move, filter, on);
    const BoxCast cast = caster.box_cast();
    std::vector<Struck> found;
    const auto is_on_way = [&](const Bounds& box, int /*depth*/) { return cast.entry(box) <= 1; };
    set.tree().visit(
        {{-1e300, -1e300}, {1e300, 1e300}},
        [&](ShapeId id, const Bounds& box) {
            if (const auto struck = is_on_way(box, 0) ? caster.strike(id) : std::nullopt)
                found.push_back(*struck);
            return true;
        },
        is_on_way);
    std::ranges::sort(found, [&](const Struck& a, const Struck& b) { return caster.is_before(a, b); });
    std::vector<Hit> hits;
    hits.reserve(found.size());
    for (const Struck& each : found) {
        hits.push_back(caster.finish(each));
        // Rounding must not put the times out of the true order.
        if (hits.size() > 1)
            hits.back().impact.time = std::max(each.hit.impact.time, hits.rbegin()[1].impact.time);
    }
    return hits;
}

std::vector<Overlap> overlaps_of(const ContactSet& set, const Shape& shape, const ShapeFilter& filter) {
    const PreparedShape own(shape);
    std::vector<Overlap> found;
    set.tree().visit(own.box(), [&](ShapeId id, const Bounds&) {
        if (!set.is_answered(id) || (filter && !filter(id))) return true;
        const Verdict met = unchecked_verdict(own, set.prepared(id));
        if (met != Verdict::separate) found.push_back({id, met});
        return true;
    });
    return found;
}

void visit_along(const ContactSet& set, const Bounds& box, Vec2 move,
                 const std::function<bool(ShapeId, double)>& visit) {
    const BoxCast cast(box, move);
    // Nodes open before the shapes that they tie with, so that those come in the order of their ids.
    const auto is_later = [](const Waiting& a, const Waiting& b) {
        return std::tie(a.entry, a.is_shape, a.index) > std::tie(b.entry, b.is_shape, b.index);
    };
    std::priority_queue<Waiting, std::vector<Waiting>, decltype(is_later)> queue(is_later);
    queue.push({0, set.tree().root(), false});
    while (!queue.empty()) {
        const Waiting next = queue.top();
        queue.pop();
        if (next.is_shape) {
            if (!visit(next.index, next.entry)) return;
            continue;
        }
        const TreeNode& node = set.tree().node(next.index);
        Entries entries;
        for (unsigned slots = PlainSlabs::meet(node, cast, 1, entries); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            queue.push({entries[slot], node.children[slot], node.is_leaf});
        }
    }
}

}  // namespace graze
