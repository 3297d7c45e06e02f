#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "recording/event.hpp"
#include "recording/recording.hpp"
#include "world/box_tree.hpp"

namespace graze {

/// A shape of the level that a recording is played over.
struct LevelShape {
    std::string name;
    Shape shape;
    Role role = Role::solid;
};

/// Empty for a mover that has been given none.
[[nodiscard]] std::optional<Role> role_in_replay(const LoggedShape& logged);

/// A shape as of the last line read.
struct ReplayBody {
    std::string name;
    Shape shape;
    Bounds box;
    /// Empty for a mover that is no more than that: it blocks nothing, though it may stop another.
    std::optional<Role> role;
    bool is_present = false;
    /// It was last logged with a move.
    bool is_mover = false;
    bool is_in_tree = false;
    /// The last frame in which it came, went, moved or changed. Empty if it has stood since the start.
    std::optional<std::size_t> changed_in;
    /// What it was before that; empty if it was not there.
    std::optional<Shape> before;
    /// Around it now and before.
    Bounds reach;
    /// Its box in the tree, which leaves a mover room for its next few moves.
    Bounds room;
    /// The level's shape of the same name, whose place it has taken.
    std::optional<BodyId> replaces;

    [[nodiscard]] bool is_solid() const { return is_present && role == Role::solid; }
    /// A game may move its platforms before its player or after, so the frame before counts too.
    [[nodiscard]] bool is_restless(std::size_t frame) const { return changed_in && *changed_in + 1 >= frame; }
};

/// The shapes of the level and of the recording, as the lines come, to be found by place.
class ReplayBodies {
public:
    explicit ReplayBodies(const std::vector<LevelShape>& level);

    /// Returns whether the body changed. A recorded shape takes the place of the level's of its name.
    bool put(TrackId track, const LoggedShape& logged, std::size_t frame);
    void remove(TrackId track, const std::string& name, std::size_t frame);
    /// Lets go of those that went long enough ago.
    void begin_frame(std::size_t frame);

    [[nodiscard]] BodyId id_of(TrackId track) const { return level_size_ + track; }
    [[nodiscard]] const ReplayBody& operator[](BodyId id) const { return bodies_[id]; }
    [[nodiscard]] std::size_t size() const { return bodies_.size(); }
    /// Those that are in `region` or have just left it. False, and not all of them, if there are over `most`.
    bool find(const Bounds& region, std::size_t most, std::vector<BodyId>& found) const;

    /// Around all that have ever been solid or one-way.
    [[nodiscard]] const std::optional<Bounds>& extent() const { return extent_; }
    [[nodiscard]] std::size_t solids_seen() const { return solids_seen_; }
    /// Polygons that cross themselves, which nothing can be tested against.
    [[nodiscard]] const std::vector<BodyId>& tangled() const { return tangled_; }

private:
    BodyId meet(TrackId track, const std::string& name, std::size_t frame);
    void retire(BodyId id, std::size_t frame);
    bool is_tangled(BodyId id, const Shape& shape);
    void count_if_solid(BodyId id);

    std::vector<ReplayBody> bodies_;
    BodyId level_size_;
    std::unordered_multimap<std::string, BodyId> level_names_;
    BoxTree tree_;
    std::vector<BodyId> leaving_;
    std::optional<Bounds> extent_;
    std::vector<bool> was_solid_;
    std::size_t solids_seen_ = 0;
    std::vector<BodyId> tangled_;
};

}  // namespace graze
