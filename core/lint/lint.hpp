#pragma once

#include "lint/finding_list.hpp"
#include "scene/scene.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// Keeps a scene's findings up to date, at a cost that follows what changes. `set` has the shapes to look at.
class Linter {
public:
    /// The levels of a project share their ignored findings, so the keys tell them apart by `level_name`.
    explicit Linter(std::string level_name = {}) : level_name_(std::move(level_name)) {}

    /// Notes what has changed since the last call.
    void follow(const Scene& scene, const ContactSet& set);
    /// Checks at most `count` of the shapes that are waiting. Returns whether any are left.
    bool work(const ContactSet& set, std::size_t count);
    [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

    /// Ignored ones too.
    [[nodiscard]] const std::vector<FindingList::Row>& findings() const { return list_.rows(); }
    /// Why the actor's checks are not being made; empty if they are, or if there is no actor.
    [[nodiscard]] const std::string& actor_problem() const { return actor_problem_; }

private:
    void enqueue(ShapeId id);
    void find_actor();

    std::string level_name_;
    Scene scene_;
    bool has_started_ = false;
    std::optional<Shape> actor_;
    std::optional<ShapeId> actor_id_;
    std::string actor_problem_;
    std::vector<bool> is_solid_;
    std::vector<bool> is_queued_;
    std::vector<ShapeId> queue_;
    FindingList list_;
};

/// All at once, without the ignored ones. Throws Failure if the actor is not there.
[[nodiscard]] std::vector<LintFinding> lint(const Scene& scene, const std::string& level_name = {});

}  // namespace graze
