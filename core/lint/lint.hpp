#pragma once

#include "lint/finding_list.hpp"
#include "scene/scene.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// Keeps a scene's findings up to date, at a cost that follows what changes. `set` has the shapes to look at.
class Linter {
public:
    /// Trying fixes takes longer than finding faults, so one who will not offer them goes without.
    explicit Linter(LevelNotes level = {}, bool with_fixes = true)
        : level_(std::move(level)), with_fixes_(with_fixes) {}

    /// Notes what has changed since the last call.
    void follow(const Scene& scene, const ContactSet& set);
    /// Checks at most `count` of the shapes that are waiting. Returns whether any are left.
    bool work(const ContactSet& set, std::size_t count);
    /// Checks them all, more quickly than `work`. No change may follow.
    void finish(const ContactSet& set);
    [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

    /// Ignored ones too.
    [[nodiscard]] const std::vector<FindingList::Row>& findings() const { return list_.rows(); }
    /// How many shapes block, and so are checked.
    [[nodiscard]] std::size_t solid_count() const { return solids_; }
    /// Whether the scene is animated and has no terrain, nor a layer that may be terrain. That is no fault:
    /// its boxes are checked frame by frame.
    [[nodiscard]] bool is_character() const;
    /// Why the actor's checks are not being made; empty if they are, or if there is no actor.
    [[nodiscard]] const std::string& actor_problem() const { return actor_problem_; }

private:
    void enqueue(ShapeId id);
    void find_actor();
    void check(const ContactSet& set, std::size_t count, const FindingList* settled);
    [[nodiscard]] std::vector<LintFinding> unchecked() const;
    /// Those, and the slips of the level's format.
    [[nodiscard]] std::vector<LintFinding> findings_of_whole() const;

    LevelNotes level_;
    bool with_fixes_;
    Scene scene_;
    bool has_started_ = false;
    std::optional<Shape> actor_;
    std::optional<ShapeId> actor_id_;
    std::string actor_problem_;
    std::vector<Role> roles_;
    std::vector<bool> is_terrain_;
    std::size_t solids_ = 0;
    /// Solids that are more than props.
    std::size_t terrain_ = 0;
    std::vector<bool> is_queued_;
    std::vector<ShapeId> queue_;
    FindingList list_;
};

/// All at once, without the ignored ones. Throws Failure if the actor is not there.
[[nodiscard]] std::vector<LintFinding> lint(const Scene& scene, const LevelNotes& level = {},
                                            bool with_fixes = true);

}  // namespace graze
