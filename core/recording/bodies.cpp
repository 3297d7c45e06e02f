#include "recording/bodies.hpp"

#include <algorithm>
#include <utility>

#include "geometry/shape_tools.hpp"

namespace graze {

std::optional<Role> role_in_replay(const LoggedShape& logged) {
    if (logged.role || logged.move) return logged.role;
    return std::holds_alternative<Point>(logged.shape) ? Role::trigger : Role::solid;
}

ReplayBodies::ReplayBodies(const std::vector<LevelShape>& level)
    : level_size_(static_cast<BodyId>(level.size())) {
    bodies_.reserve(level.size());
    for (const LevelShape& each : level) {
        const auto id = static_cast<BodyId>(bodies_.size());
        const bool is_usable = !is_tangled(id, each.shape);
        bodies_.push_back(
            {each.name, each.shape, bounds(each.shape), each.role, is_usable, false, is_usable});
        bodies_.back().reach = bodies_.back().box;
        level_names_.emplace(each.name, id);
        if (is_usable) tree_.insert(id, bodies_.back().box, tree_.search(bodies_.back().box));
        count_if_solid(id);
    }
}

bool ReplayBodies::is_tangled(BodyId id, const Shape& shape) {
    if (!std::holds_alternative<Polygon>(shape) || !self_crossing(shape)) return false;
    constexpr std::size_t most_named = 5;
    if (tangled_.size() < most_named && std::ranges::count(tangled_, id) == 0) tangled_.push_back(id);
    return true;
}

void ReplayBodies::count_if_solid(BodyId id) {
    const ReplayBody& body = bodies_[id];
    was_solid_.resize(bodies_.size());
    // A player may be logged once with the level, before it has a move.
    if (!body.role && was_solid_[id]) {
        --solids_seen_;
        was_solid_[id] = false;
    }
    if (!body.is_present || !body.role || !blocks(*body.role)) return;
    extent_ = united(extent_.value_or(body.box), body.box);
    solids_seen_ += was_solid_[id] ? 0 : 1;
    was_solid_[id] = true;
}

BodyId ReplayBodies::meet(TrackId track, const std::string& name, std::size_t frame) {
    const BodyId id = id_of(track);
    if (id >= bodies_.size()) bodies_.resize(id + 1);
    if (!bodies_[id].name.empty()) return id;
    bodies_[id].name = name;
    const auto [first, last] = level_names_.equal_range(name);
    if (first != last && std::next(first) == last) {
        bodies_[id].replaces = first->second;
        retire(first->second, frame);
    }
    return id;
}

bool ReplayBodies::put(TrackId track, const LoggedShape& logged, std::size_t frame) {
    const BodyId id = meet(track, logged.name, frame);
    ReplayBody& body = bodies_[id];
    const std::optional<Role> role = role_in_replay(logged);
    body.is_mover = logged.move.has_value();
    if (body.is_present && body.shape == logged.shape && body.role == role) return false;
    if (is_tangled(id, logged.shape)) {
        retire(id, frame);
        return false;
    }
    const Bounds box = bounds(logged.shape);
    body.reach = body.is_present ? united(body.box, box) : box;
    body.before = body.is_present ? std::optional(std::move(body.shape)) : std::nullopt;
    if (frame > 0 || body.is_present) body.changed_in = frame;
    body.shape = logged.shape;
    body.box = box;
    body.role = role;
    body.is_present = true;
    if (!body.is_in_tree || united(body.room, body.reach) != body.room) {
        const Vec2 size = box.max - box.min;
        body.room = body.before ? inflated(body.reach, std::min(size.x, size.y)) : box;
        const BoxTree::Search around = tree_.search(body.room);
        if (std::exchange(body.is_in_tree, true)) {
            tree_.move(id, body.room, around);
        } else {
            tree_.insert(id, body.room, around);
        }
    }
    count_if_solid(id);
    return true;
}

void ReplayBodies::remove(TrackId track, const std::string& name, std::size_t frame) {
    retire(meet(track, name, frame), frame);
}

void ReplayBodies::retire(BodyId id, std::size_t frame) {
    if (!std::exchange(bodies_[id].is_present, false)) return;
    bodies_[id].changed_in = frame;
    leaving_.push_back(id);
}

void ReplayBodies::begin_frame(std::size_t frame) {
    std::erase_if(leaving_, [&](BodyId id) {
        ReplayBody& body = bodies_[id];
        if (body.is_present) return true;
        if (body.is_restless(frame)) return false;
        if (std::exchange(body.is_in_tree, false)) tree_.erase(id);
        return true;
    });
}

bool ReplayBodies::find(const Bounds& region, std::size_t most, std::vector<BodyId>& found) const {
    found.clear();
    return tree_.visit(region, [&](BodyId id, const Bounds&) {
        if (boxes_meet(bodies_[id].reach, region)) found.push_back(id);
        return found.size() <= most;
    });
}

}  // namespace graze
