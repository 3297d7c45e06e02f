#include "world/casts.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

#include "geometry/box_cast.hpp"
#include "geometry/classic_cast.hpp"
#include "geometry/exact_time.hpp"
#include "geometry/prepared_shape.hpp"
#include "world/cast_reach.hpp"

namespace graze {
namespace {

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

    [[nodiscard]] Vec2 move() const { return move_; }
    /// It may have been rounded inwards.
    [[nodiscard]] Bounds box() const {
        if (!has_rounded_box(shape_.shape())) return shape_.box();
        const Vec2 rim{own_.radius, own_.radius};
        return {own_.place - rim, own_.place + (own_.size + rim)};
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

/// Most casts end soon, so the way is searched in stretches, the first about as long as a leaf is wide.
class FirstStruck {
public:
    FirstStruck(const ContactSet& set, const Caster& caster) : set_(set), caster_(caster) {}

    void search() {
        const CastReach reach(set_.tree(), caster_.box(), caster_.move());
        const double way = std::abs(caster_.move().x) + std::abs(caster_.move().y);
        auto stride =
            static_cast<float>(std::clamp(set_.tree().leaf_size() / std::max(way, 1e-300), 1e-9, 1.0));
        std::array<Reached, 2> rounds;
        CastReach::Stretch stretch{0, stride};
        for (std::size_t round = 0;; ++round) {
            Reached& shapes = rounds[round % 2];
            const CastReach::Outcome outcome = reach.gather(stretch, shapes);
            if (!outcome.is_whole || round == most_rounds) return search_crowd();
            strike_nearest_first(shapes, rounds[1 - round % 2]);
            if (outcome.next > until_) return;
            stride *= outcome.leaves <= 3 ? 2 : 1.25F;
            stretch = {stretch.to,
                       std::min(outcome.next + stride, std::max(outcome.next, static_cast<float>(until_)))};
        }
    }

    [[nodiscard]] std::optional<Hit> hit() const {
        return best_ ? std::optional(caster_.finish(*best_)) : std::nullopt;
    }

private:
    static constexpr std::size_t most_rounds = 64;

    /// A large shape is reached in one stretch after another, and is struck only in the first.
    void strike_nearest_first(Reached& shapes, const Reached& before) {
        for (std::size_t index = 0; index < shapes.count; ++index)
            __builtin_prefetch(&set_.shape(shapes.ids[index]));
        for (std::size_t left = shapes.count; left > 0; --left) {
            std::size_t nearest = 0;
            float least = shapes.entries[0];
            for (std::size_t index = 1; index < left; ++index) {
                nearest = shapes.entries[index] < least ? index : nearest;
                least = std::min(least, shapes.entries[index]);
            }
            if (least > until_) return;
            shapes.entries[nearest] = shapes.entries[left - 1];
            std::swap(shapes.ids[nearest], shapes.ids[left - 1]);
            const ShapeId id = shapes.ids[left - 1];
            if (std::ranges::count(std::span(before.ids).first(before.count), id) == 0) strike(id);
        }
    }

    [[gnu::noinline]] void search_crowd() {
        visit_along(set_, caster_.box(), caster_.move(), [this](ShapeId id, double entry) {
            if (entry <= until_) strike(id);
            return entry <= until_;
        });
    }

    void strike(ShapeId id) {
        if (best_ && best_->hit.id == id) return;
        const std::optional<Struck> struck = caster_.strike(id);
        if (!struck || (best_ && !caster_.is_before(*struck, *best_))) return;
        best_ = struck;
        until_ = std::min(until_, Caster::latest(struck->hit.impact.time));
    }

    const ContactSet& set_;
    const Caster& caster_;
    std::optional<Struck> best_;
    /// Nothing that is met later matters.
    double until_ = 1;
};

}  // namespace

std::optional<Hit> first_hit(const ContactSet& set, const Shape& shape, Vec2 move, const ShapeFilter& filter,
                             HitOn on) {
    const Caster caster(set, shape, move, filter, on);
    FirstStruck first(set, caster);
    first.search();
    return first.hit();
}

std::vector<Hit> all_hits(const ContactSet& set, const Shape& shape, Vec2 move, const ShapeFilter& filter,
                          HitOn on) {
    const Caster caster(set, shape, move, filter, on);
    const BoxCast cast(caster.box(), move);
    std::vector<Struck> found;
    const auto is_on_way = [&](const Bounds& box, int /*depth*/) { return cast.entry(box) <= 1; };
    set.tree().visit(
        swept_box(caster.box(), move),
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
    const Bounds swept = swept_box(box, move);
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
        const BoxNode& node = set.tree().node(next.index);
        for (unsigned slots = node.slots_meeting(swept); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const double entry = cast.entry(set.tree().box_in(node, slot));
            if (entry <= 1) queue.push({entry, node.children[slot], node.is_leaf});
        }
    }
}

}  // namespace graze
