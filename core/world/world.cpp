#include <graze/world.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "geometry/shape_tools.hpp"
#include "world/box_index.hpp"

namespace graze {

struct World::State {
    struct Link {
        ShapeId other;
        Verdict verdict;
        /// Where the link back is among the other's, so that removing it needs no search.
        std::uint32_t twin;
    };
    struct Body {
        Shape shape;
        std::vector<Link> links;
    };

    std::unordered_map<ShapeId, Body> bodies;
    BoxIndex index;
    std::size_t pair_count = 0;
    std::size_t pair_limit = 0;
    /// Shapes whose search the limit cut short. Every missing pair has one of these in it.
    std::set<ShapeId> unfinished;

    Body& body(ShapeId id) {
        const auto found = bodies.find(id);
        if (found == bodies.end())
            throw std::invalid_argument("graze: no shape has the id " + std::to_string(id));
        return found->second;
    }

    void unlink(ShapeId id) {
        std::vector<Link>& links = body(id).links;
        for (const Link& link : links) {
            std::vector<Link>& others = body(link.other).links;
            const Link moved = others[link.twin] = others.back();
            others.pop_back();
            if (moved.other != id) body(moved.other).links[moved.twin].twin = link.twin;
        }
        pair_count -= links.size();
        links.clear();
        unfinished.erase(id);
    }

    void link(ShapeId id) {
        Body& self = body(id);
        const bool finished = index.visit(bounds(self.shape), [&](ShapeId other) {
            if (other == id) return true;
            Body& neighbour = body(other);
            const Verdict found = unchecked_verdict(self.shape, neighbour.shape);
            if (found == Verdict::separate) return true;
            if (pair_count == pair_limit) return false;
            self.links.push_back({other, found, static_cast<std::uint32_t>(neighbour.links.size())});
            neighbour.links.push_back({id, found, static_cast<std::uint32_t>(self.links.size() - 1)});
            ++pair_count;
            return true;
        });
        if (!finished) unfinished.insert(id);
    }

    /// Spends any room under the limit on the searches that were cut short.
    void catch_up() {
        while (!unfinished.empty() && pair_count < pair_limit) {
            const ShapeId id = *unfinished.begin();
            unlink(id);
            link(id);
        }
    }
};

World::World(std::size_t pair_limit) : state_(std::make_unique<State>()) { state_->pair_limit = pair_limit; }
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

void World::add(ShapeId id, const Shape& shape) {
    require_valid(shape);
    if (!state_->bodies.try_emplace(id, State::Body{shape, {}}).second) {
        throw std::invalid_argument("graze: a shape already has the id " + std::to_string(id));
    }
    state_->index.insert(id, bounds(shape));
    state_->link(id);
}

void World::move(ShapeId id, const Shape& shape) {
    require_valid(shape);
    State::Body& body = state_->body(id);
    state_->unlink(id);
    state_->index.erase(id, bounds(body.shape));
    body.shape = shape;
    state_->index.insert(id, bounds(shape));
    state_->link(id);
    state_->catch_up();
}

void World::remove(ShapeId id) {
    state_->unlink(id);
    state_->index.erase(id, bounds(state_->body(id).shape));
    state_->bodies.erase(id);
    state_->catch_up();
}

bool World::contains(ShapeId id) const { return state_->bodies.contains(id); }
std::size_t World::size() const { return state_->bodies.size(); }
std::size_t World::pair_count() const { return state_->pair_count; }
bool World::has_all_pairs() const { return state_->unfinished.empty(); }

std::vector<Pair> World::pairs() const {
    std::vector<Pair> result;
    result.reserve(state_->pair_count);
    for (const auto& [id, body] : state_->bodies) {
        for (const State::Link& link : body.links) {
            if (id < link.other) result.push_back({id, link.other, link.verdict});
        }
    }
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<Pair> World::pairs_of(ShapeId id) const {
    std::vector<Pair> result;
    for (const State::Link& link : state_->body(id).links) result.push_back({id, link.other, link.verdict});
    std::sort(result.begin(), result.end());
    return result;
}

std::vector<ShapeId> World::query(const Bounds& region) const {
    std::vector<ShapeId> result;
    state_->index.visit(region, [&](ShapeId id) {
        result.push_back(id);
        return true;
    });
    std::sort(result.begin(), result.end());
    return result;
}

std::optional<ShapeId> World::nearest(ShapeId id) const {
    const Shape& shape = state_->body(id).shape;
    std::optional<std::pair<double, ShapeId>> best;
    const auto consider = [&](ShapeId other) {
        if (other == id) return true;
        const std::pair candidate{contact(shape, state_->body(other).shape).distance, other};
        if (!best || candidate < *best) best = candidate;
        return true;
    };

    // Any neighbour bounds the search: a nearer one has its box within that distance.
    for (const ShapeId other : state_->index.near(centre_of(bounds(shape)), 2)) consider(other);
    if (!best) return std::nullopt;
    state_->index.visit(inflated(bounds(shape), std::max(best->first, 0.0) * (1 + 1e-9)), consider);
    return best->second;
}

}  // namespace graze
