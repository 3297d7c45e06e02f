#include "graze/world.hpp"

#include <stdexcept>
#include <string>
#include <unordered_map>

#include "geometry/impacts.hpp"
#include "geometry/shape_tools.hpp"
#include "world/casts.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// The caller's ids may be any numbers; those of the set are slots, handed out densely. A shape's
/// group is its caller's id, which orders ties and is at hand when the shape is.
struct World::State {
    ContactSet set;
    std::unordered_map<ShapeId, ShapeId> slots;
    std::vector<ShapeId> id_in_slot;
    std::vector<ShapeId> free_slots;

    [[nodiscard]] ShapeId slot(ShapeId id) const {
        const auto found = slots.find(id);
        if (found == slots.end())
            throw std::invalid_argument("graze: no shape has the id " + std::to_string(id));
        return found->second;
    }

    [[nodiscard]] std::vector<ShapeId> sorted_ids(std::vector<ShapeId> found) const {
        for (ShapeId& each : found) each = id_in_slot[each];
        std::sort(found.begin(), found.end());
        return found;
    }

    [[nodiscard]] ShapeFilter on_slots(const ShapeFilter& filter) const {
        if (!filter) return {};
        return [this, &filter](ShapeId slot) { return filter(set.group(slot)); };
    }

    template <class Cast>
    [[nodiscard]] auto checked_cast(const Cast& cast, const Shape& shape, Vec2 move,
                                    const ShapeFilter& filter, HitOn on) const {
        require_valid(shape);
        require_valid_move(move);
        return cast(set, shape, move, on_slots(filter), on);
    }

    template <class Found>
    [[nodiscard]] std::vector<Found> with_callers_ids(std::vector<Found> found) const {
        for (Found& each : found) each.id = set.group(each.id);
        return found;
    }
};

World::World(std::size_t pair_limit) : state_(std::make_unique<State>(State{ContactSet(pair_limit)})) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

void World::add(ShapeId id, const Shape& shape) {
    require_valid(shape);
    if (contains(id)) throw std::invalid_argument("graze: a shape already has the id " + std::to_string(id));
    State& state = *state_;
    if (state.free_slots.empty()) {
        state.free_slots.push_back(static_cast<ShapeId>(state.id_in_slot.size()));
        state.id_in_slot.emplace_back();
    }
    const ShapeId slot = state.slots[id] = state.free_slots.back();
    state.free_slots.pop_back();
    state.id_in_slot[slot] = id;
    state.set.add(slot, shape, id);
}

void World::move(ShapeId id, const Shape& shape) {
    require_valid(shape);
    state_->set.move(state_->slot(id), shape);
}

void World::remove(ShapeId id) {
    const ShapeId slot = state_->slot(id);
    state_->set.remove(slot);
    state_->free_slots.push_back(slot);
    state_->slots.erase(id);
}

bool World::contains(ShapeId id) const { return state_->slots.contains(id); }
std::size_t World::size() const { return state_->set.size(); }
std::size_t World::pair_count() const { return state_->set.pair_count(); }
bool World::has_all_pairs() const { return state_->set.has_all_pairs(); }

std::vector<Pair> World::pairs() const {
    std::vector<Pair> result = state_->set.pairs();
    for (Pair& pair : result) {
        const auto [a, b] = std::minmax(state_->id_in_slot[pair.a], state_->id_in_slot[pair.b]);
        pair = {a, b, pair.verdict};
    }
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<Pair> World::pairs_of(ShapeId id) const {
    const std::span<const Link> links = state_->set.links(state_->slot(id));
    std::vector<Pair> result;
    result.reserve(links.size());
    for (const Link& link : links) result.push_back({id, state_->id_in_slot[link.other], link.verdict()});
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<ShapeId> World::query(const Bounds& region) const {
    return state_->sorted_ids(state_->set.query(region));
}

std::optional<ShapeId> World::nearest(ShapeId id) const {
    const std::vector<ShapeId> ids = state_->sorted_ids(state_->set.nearest(state_->slot(id)));
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

std::vector<Overlap> World::overlaps(const Shape& shape, const ShapeFilter& filter) const {
    require_valid(shape);
    std::vector<Overlap> found =
        state_->with_callers_ids(overlaps_of(state_->set, shape, state_->on_slots(filter)));
    std::sort(found.begin(), found.end());
    return found;
}

std::optional<Hit> World::cast_ray(Vec2 from, Vec2 move, const ShapeFilter& filter, HitOn on) const {
    return cast_shape(Point{from.x, from.y}, move, filter, on);
}

std::optional<Hit> World::cast_shape(const Shape& shape, Vec2 move, const ShapeFilter& filter,
                                     HitOn on) const {
    std::optional<Hit> hit = state_->checked_cast(first_hit, shape, move, filter, on);
    if (hit) hit->id = state_->set.group(hit->id);
    return hit;
}

std::vector<Hit> World::cast_ray_all(Vec2 from, Vec2 move, const ShapeFilter& filter, HitOn on) const {
    return cast_shape_all(Point{from.x, from.y}, move, filter, on);
}

std::vector<Hit> World::cast_shape_all(const Shape& shape, Vec2 move, const ShapeFilter& filter,
                                       HitOn on) const {
    return state_->with_callers_ids(state_->checked_cast(all_hits, shape, move, filter, on));
}

}  // namespace graze
