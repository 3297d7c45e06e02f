#include "world/contact_set.hpp"

#include <algorithm>
#include <utility>

#include "geometry/classic_verdict.hpp"
#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"
#include "world/all_pairs.hpp"

namespace graze {
namespace {

/// Whether a few verdicts show that an overlap, if any, is less than `depth`. With a long outline, that is
/// far quicker than measuring it.
bool is_shallower(const PreparedShape& a, const PreparedShape& b, double depth) {
    const bool moves_a = !PreparedShape::has_outline(a.shape());
    if (moves_a == !PreparedShape::has_outline(b.shape())) return false;
    const Bounds box = (moves_a ? a : b).box();
    if (depth < 1e-9 * (length(box.min) + length(box.max))) return false;
    return std::ranges::any_of(
        std::array<Vec2, 7>{{{0, -1}, {0, 1}, {0.6, -0.8}, {-0.6, -0.8}, {1, 0}, {-1, 0}, {}}},
        [&](Vec2 way) {
            return unchecked_verdict(translated((moves_a ? a : b).shape(), way * (0.999 * depth)),
                                     moves_a ? b : a) != Verdict::overlapping;
        });
}

}  // namespace

ContactSet::ContactSet(std::size_t pair_limit, std::vector<Member> members, Filter filter)
    : ContactSet(
          pair_limit, members.size(),
          [&](const TakeMember& take) {
              for (const Member& member : members) take(member.id, member.shape, member.group);
              members = std::vector<Member>();
          },
          std::move(filter)) {}

ContactSet::ContactSet(std::size_t pair_limit, std::size_t count,
                       const std::function<void(const TakeMember&)>& give_members, Filter filter)
    : filter_(std::move(filter)), pair_limit_(pair_limit) {
    // With room for the first few that are drawn, which would otherwise move all the rest.
    if (count > 0) bodies_.reserve(count + count / 16);
    give_members([this](ShapeId id, const Shape& shape, std::uint32_t group) { place(id, shape, group); });
    skipped_pairs_ = pair_limit_ == 0 && size_ > 1;
    if (pair_limit_ > 0) find_pairs();
    if (size_ > 0) pack_tree();
}

std::vector<ShapeId> ContactSet::ids_where(bool Body::*flag) const {
    std::vector<ShapeId> ids;
    ids.reserve(size_);
    for (ShapeId id = 0; id < bodies_.size(); ++id) {
        if (bodies_[id].*flag) ids.push_back(id);
    }
    return ids;
}

void ContactSet::find_pairs() {
    constexpr std::size_t ahead = 8;
    const std::vector<ShapeId> ids = ids_where(&Body::is_answered);
    links_.reserve(bodies_.capacity());
    // Pairs that the filter drops take time too, so a pile of those must end the search as well.
    std::size_t seen = 0;
    const bool finished =
        find_all_pairs({std::span<const Body>(bodies_), ids}, [&](std::span<const Pair> pairs) {
            seen += pairs.size();
            for (std::size_t index = 0; index < pairs.size(); ++index) {
                const Pair& coming = pairs[std::min(index + ahead, pairs.size() - 1)];
                for (const ShapeId id : {coming.a, coming.b}) {
                    prefetch(bodies_[id]);
                    links_.prefetch_list(id);
                }
                if (!keep(pairs[index].a, pairs[index].b, pairs[index].verdict)) return false;
            }
            return seen / 32 <= pair_limit_;
        });
    for (std::size_t place = finished ? 0 : ids.size(); place-- > 0;) unfinished_.insert(ids[place]);
}

void ContactSet::pack_tree() {
    tree_ = BoxTree();
    const std::vector<ShapeId> ids = ids_where(&Body::is_present);
    tree_ = BoxTree({std::span<const Body>(bodies_), ids});
}

void ContactSet::place(ShapeId id, const Shape& shape, std::uint32_t group) {
    if (id >= bodies_.size()) bodies_.resize(id + 1);
    Body& body = bodies_[id];
    size_ += body.is_present ? 0 : 1;
    body.is_present = true;
    body.is_answered = true;
    if (PreparedShape::has_outline(shape)) {
        if (id >= outlines_.size()) outlines_.resize(id + 1);
        outlines_[id] = std::make_shared<const RoundShape>(shape);
        body.is_answered = !outline_crossing(*outlines_[id]);
    } else if (PreparedShape::has_outline(body.shape)) {
        outlines_[id].reset();
    }
    body.shape = shape;
    body.group = group;
}

PreparedShape ContactSet::prepared(ShapeId id) const {
    return {shape(id), PreparedShape::has_outline(shape(id)) ? outlines_[id].get() : nullptr};
}

inline Verdict ContactSet::verdict_of(ShapeId a, ShapeId b) const {
    return has_rounded_box(shape(a)) && has_rounded_box(shape(b))
               ? quick_verdict(shape(a), shape(b))
               : unchecked_verdict(prepared(a), prepared(b));
}

bool ContactSet::keep(ShapeId a, ShapeId b, Verdict verdict) {
    if (verdict == Verdict::separate || (filter_ && !filter_(group(a), group(b), verdict))) return true;
    if (pair_count() == pair_limit_) return false;
    links_.add(a, b, verdict);
    return true;
}

void ContactSet::unlink(ShapeId id) {
    links_.drop_all(id);
    unfinished_.erase(id);
}

void ContactSet::relink_in_crowd(ShapeId id) {
    unlink(id);
    if (!is_answered(id)) return;
    // Candidates wait here while their shapes are fetched.
    std::array<ShapeId, 16> waiting;
    std::size_t count = 0;
    const auto test_waiting = [&] {
        return std::all_of(waiting.begin(), waiting.begin() + std::exchange(count, 0), [&](ShapeId other) {
            return other == id || !is_answered(other) || keep(id, other, verdict_of(id, other));
        });
    };
    const bool finished = tree_.visit(bounds(shape(id)), [&](ShapeId other, const Bounds&) {
        prefetch(bodies_[other]);
        links_.prefetch_list(other);
        waiting[count++] = other;
        return count < waiting.size() || test_waiting();
    });
    if (!finished || !test_waiting()) unfinished_.insert(id);
}

void ContactSet::relink(ShapeId id, const BoxTree::Search& around) {
    if (skipped_pairs_) return;
    if (!around.is_whole() || !is_answered(id) || !unfinished_.empty()) return relink_in_crowd(id);
    struct Met {
        ShapeId other;
        Verdict verdict;
    };
    std::array<Met, BoxTree::Search::room> met;
    std::size_t count = 0;
    for (const ShapeId other : around.met()) {
        if (other == id || !is_answered(other)) continue;
        met[count] = {other, verdict_of(id, other)};
        count += met[count].verdict != Verdict::separate ? 1 : 0;
    }
    for (auto index = static_cast<std::uint32_t>(links(id).size()); index-- > 0;) {
        const Link link = links(id)[index];
        std::size_t place = 0;
        while (place < count && met[place].other != link.other) ++place;
        if (place < count && met[place].verdict == link.verdict()) {
            met[place] = met[--count];
        } else {
            links_.drop(id, index);
        }
    }
    for (const Met& each : std::span(met).first(count)) {
        if (!keep(id, each.other, each.verdict)) unfinished_.insert(id);
    }
}

void ContactSet::catch_up() {
    while (!unfinished_.empty() && pair_count() < pair_limit_) relink_in_crowd(unfinished_.lowest());
}

BoxTree::Search ContactSet::search_and_prefetch(const Bounds& box) const {
    BoxTree::Search around = tree_.search(box);
    for (const ShapeId other : around.is_whole() ? around.met() : std::span<const ShapeId>()) {
        prefetch(bodies_[other]);
        links_.prefetch_list(other);
    }
    return around;
}

// The steps of these three are in the order that lets the most waits for memory pass together.

void ContactSet::add(ShapeId id, const Shape& shape, std::uint32_t group) {
    // A packed tree is far quicker to search than one that has grown. It is packed again whenever the set has
    // grown by a third or a half, which costs each addition a few steps on average.
    if (size_ >= 64 && size_ == bodies_.size() && id == size_ && size_ % (std::bit_floor(size_) / 2) == 0)
        pack_tree();
    place(id, shape, group);
    const Bounds box = bounds(this->shape(id));
    const BoxTree::Search around = search_and_prefetch(box);
    tree_.insert(id, box, around);
    relink(id, around);
}

void ContactSet::move(ShapeId id, const Shape& shape) {
    prefetch(bodies_[id]);
    links_.prefetch_list(id);
    tree_.prefetch_leaf(id);
    const Bounds box = bounds(shape);
    const BoxTree::Search around = search_and_prefetch(box);
    links_.prefetch_partners(id);
    place(id, shape, group(id));
    // After a jump, few pairs are left that would be worth looking for.
    if (tree_.move(id, box, around)) links_.drop_all(id);
    relink(id, around);
    catch_up();
}

void ContactSet::remove(ShapeId id) {
    tree_.prefetch_leaf(id);
    links_.prefetch_partners(id);
    tree_.erase(id);
    unlink(id);
    if (id < outlines_.size()) outlines_[id].reset();
    bodies_[id] = {};
    --size_;
    catch_up();
}

std::vector<Pair> ContactSet::pairs() const {
    std::vector<Pair> result;
    result.reserve(pair_count());
    for (ShapeId id = 0; id < bodies_.size(); ++id) {
        const std::ptrdiff_t start = std::ssize(result);
        for (const Link& link : links(id)) {
            if (id < link.other) result.push_back({id, link.other, link.verdict()});
        }
        std::sort(result.begin() + start, result.end());
    }
    return result;
}

std::vector<Pair> ContactSet::pairs_of(ShapeId id) const {
    std::vector<Pair> result;
    result.reserve(links(id).size());
    for (const Link& link : links(id)) result.push_back({id, link.other, link.verdict()});
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<ShapeId> ContactSet::query(const Bounds& region) const {
    std::vector<ShapeId> result;
    tree_.visit(region, [&](ShapeId id, const Bounds&) {
        result.push_back(id);
        return true;
    });
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<ShapeId> ContactSet::nearest(ShapeId id) const {
    if (!is_answered(id)) return {};
    double least = 16 * max_magnitude;
    std::vector<ShapeId> best;
    const auto consider = [&](ShapeId other, const Bounds& /*box*/) {
        if (other == id || !is_answered(other)) return true;
        if (least < 0 && is_shallower(prepared(id), prepared(other), -least)) return true;
        const double distance = measure(prepared(id), prepared(other)).contact.distance;
        if (distance < least) best.clear();
        if (distance <= least) best.push_back(other);
        least = std::min(least, distance);
        return true;
    };
    // Any neighbour bounds the search: a nearer one has its box within that distance.
    const Bounds own = bounds(shape(id));
    tree_.visit(own, consider);
    if (least > 0) {
        if (best.empty()) {
            for (const ShapeId other : tree_.neighbours_of(id)) consider(other, {});
        }
        tree_.visit(inflated(own, least * (1 + 1e-9)), [&](ShapeId other, const Bounds& box) {
            return boxes_meet(own, box) || consider(other, box);
        });
    }
    std::sort(best.begin(), best.end());
    best.erase(std::unique(best.begin(), best.end()), best.end());
    return best;
}

}  // namespace graze
