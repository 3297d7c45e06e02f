#include "world/contact_set.hpp"

#include <utility>

#include "geometry/classic_verdict.hpp"
#include "geometry/measure.hpp"
#include "world/all_pairs.hpp"

namespace graze {

ContactSet::ContactSet(std::size_t pair_limit, std::vector<Member> members, Filter filter)
    : filter_(std::move(filter)), pair_limit_(pair_limit) {
    std::vector<BoxTree::Entry> entries;
    std::vector<Shape> shapes;
    std::vector<ShapeId> ids;
    entries.reserve(members.size());
    shapes.reserve(members.size());
    if (!members.empty()) bodies_.reserve(members.back().id + 1024);
    for (Member& member : members) {
        entries.push_back({bounds(member.shape), member.id});
        place(member.id, std::move(member.shape), member.group);
        if (!is_answered(member.id)) continue;
        shapes.push_back(shape(member.id));
        ids.push_back(member.id);
    }
    members = {};
    tree_ = BoxTree(std::move(entries));

    // Pairs that the filter drops take time too, so a pile of those must end the search as well.
    std::size_t seen = 0;
    const bool finished = find_all_pairs(shapes, [&](std::span<const Pair> pairs) {
        seen += pairs.size();
        return seen / 32 <= pair_limit_ && std::ranges::all_of(pairs, [&](const Pair& pair) {
                   return keep(ids[pair.a], ids[pair.b], pair.verdict);
               });
    });
    if (!finished) unfinished_.insert(ids.begin(), ids.end());
}

void ContactSet::place(ShapeId id, Shape shape, std::uint32_t group) {
    if (id >= bodies_.size()) bodies_.resize(id + 1);
    Body& body = bodies_[id];
    size_ += body.is_present ? 0 : 1;
    body.is_present = true;
    body.is_answered = is_classic(shape) || !self_crossing(shape);
    body.shape = std::move(shape);
    body.group = group;
}

bool ContactSet::keep(ShapeId a, ShapeId b, Verdict verdict) {
    Body& first = bodies_[a];
    Body& second = bodies_[b];
    if (verdict == Verdict::separate || (filter_ && !filter_(first.group, second.group, verdict)))
        return true;
    if (pair_count_ == pair_limit_) return false;
    constexpr ShapeId id_bits = (1U << 30) - 1;
    const bool overlaps = verdict == Verdict::overlapping;
    // Room for a few at once, in place of three allocations.
    for (Body* body : {&first, &second}) {
        if (body->links.capacity() == 0) body->links.reserve(4);
    }
    first.links.push_back({b & id_bits, overlaps, static_cast<std::uint32_t>(second.links.size())});
    second.links.push_back({a & id_bits, overlaps, static_cast<std::uint32_t>(first.links.size() - 1)});
    ++pair_count_;
    return true;
}

void ContactSet::link(ShapeId id, const Bounds& box) {
    if (!is_answered(id)) return;
    const std::vector<Link>& own = bodies_[id].links;
    const std::ptrdiff_t known = std::ssize(own);
    // Candidates wait here while their shapes are fetched.
    std::array<ShapeId, 16> waiting;
    std::size_t count = 0;
    const auto test_waiting = [&] {
        return std::all_of(waiting.begin(), waiting.begin() + std::exchange(count, 0), [&](ShapeId other) {
            return !is_answered(other) || keep(id, other, quick_verdict(shape(id), shape(other)));
        });
    };
    const bool finished = tree_.visit(box, [&](ShapeId other, const Bounds&) {
        const auto leads_there = [&](const Link& link) { return link.other == other; };
        if (other == id || std::any_of(own.begin(), own.begin() + known, leads_there)) return true;
        prefetch(bodies_[other]);
        waiting[count++] = other;
        return count < waiting.size() || test_waiting();
    });
    if (!finished || !test_waiting()) unfinished_.insert(id);
}

void ContactSet::drop_link(ShapeId id, std::uint32_t index) {
    const auto drop_end = [&](ShapeId owner, std::uint32_t place) {
        std::vector<Link>& links = bodies_[owner].links;
        const Link moved = links[place] = links.back();
        links.pop_back();
        if (place < links.size()) bodies_[moved.other].links[moved.twin].twin = place;
    };
    const Link link = bodies_[id].links[index];
    drop_end(link.other, link.twin);
    drop_end(id, index);
    --pair_count_;
}

void ContactSet::unlink(ShapeId id) {
    for (const Link& link : links(id)) prefetch(bodies_[link.other]);
    for (auto index = static_cast<std::uint32_t>(links(id).size()); index-- > 0;) drop_link(id, index);
    if (!unfinished_.empty()) unfinished_.erase(id);
}

void ContactSet::drop_stale_links(ShapeId id) {
    // `link` looks through those that stay for each candidate, so they must be few.
    constexpr std::size_t most_kept = 32;
    if (links(id).size() > most_kept || !is_answered(id) || !unfinished_.empty()) return unlink(id);
    for (auto index = static_cast<std::uint32_t>(links(id).size()); index-- > 0;) {
        const Link link = links(id)[index];
        if (quick_verdict(shape(id), shape(link.other)) != link.verdict()) drop_link(id, index);
    }
}

void ContactSet::catch_up() {
    while (!unfinished_.empty() && pair_count_ < pair_limit_) {
        const ShapeId id = *unfinished_.begin();
        unlink(id);
        link(id, bounds(shape(id)));
    }
}

void ContactSet::add(ShapeId id, const Shape& shape, std::uint32_t group) {
    place(id, shape, group);
    const Bounds box = bounds(shape);
    tree_.insert(id, box);
    link(id, box);
}

void ContactSet::move(ShapeId id, const Shape& shape) {
    prefetch(bodies_[id]);
    const Bounds box = bounds(shape);
    for (const Link& link : links(id)) prefetch(bodies_[link.other]);
    tree_.move(id, box);
    place(id, shape, group(id));
    drop_stale_links(id);
    link(id, box);
    catch_up();
}

void ContactSet::remove(ShapeId id) {
    unlink(id);
    tree_.erase(id);
    bodies_[id] = {};
    --size_;
    catch_up();
}

std::vector<Pair> ContactSet::pairs() const {
    std::vector<Pair> result;
    result.reserve(pair_count_);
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
        const double distance = measure(shape(id), shape(other)).contact.distance;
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
