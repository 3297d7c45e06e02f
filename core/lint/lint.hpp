#pragma once

#include <map>

#include "scene/scene.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// Something in a level's hitboxes that a designer would want to know of.
struct LintFinding {
    /// One edit that mends it.
    struct Fix {
        std::string label;
        ShapeId id;
        /// Empty to delete it.
        std::optional<Shape> shape;
    };

    /// "gap", "step", "overlap", "duplicate", "buried", "degenerate", "self-crossing", "tight" or "thin".
    std::string_view rule;
    std::vector<ShapeId> shapes;
    Vec2 place;
    std::string message;
    /// What it is ignored by. One fault in a tile shows wherever the tile is, and those all have one key.
    std::string key;
    std::optional<Fix> fix;
    /// How many places have this key.
    std::size_t places = 1;
};

/// Keeps a scene's findings up to date, at a cost that follows what changes. `set` has the shapes to look at.
class Linter {
public:
    /// Notes what has changed since the last call.
    void follow(const Scene& scene, const ContactSet& set);
    /// Checks at most `count` of the shapes that are waiting. Returns whether any are left.
    bool work(const ContactSet& set, std::size_t count);
    [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

    /// One for each key, ignored ones too, in the order of their shapes.
    [[nodiscard]] const std::vector<LintFinding>& findings() const;
    /// Why the actor's checks are not being made; empty if they are, or if there is no actor.
    [[nodiscard]] const std::string& actor_problem() const { return actor_problem_; }

private:
    void enqueue(ShapeId id);
    void find_actor();

    Scene scene_;
    bool has_started_ = false;
    std::optional<Shape> actor_;
    std::optional<ShapeId> actor_id_;
    std::string actor_problem_;
    std::vector<bool> is_solid_;
    std::vector<bool> is_queued_;
    std::vector<ShapeId> queue_;
    std::map<ShapeId, std::vector<LintFinding>> by_shape_;
    mutable std::optional<std::vector<LintFinding>> folded_;
};

/// All at once, without the ignored ones. Throws Failure if the actor is not there.
[[nodiscard]] std::vector<LintFinding> lint(const Scene& scene);

}  // namespace graze
