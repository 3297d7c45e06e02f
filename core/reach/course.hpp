#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "motion/step.hpp"
#include "scene/scene.hpp"

namespace graze {

/// What a search needs to know of the level that a scene was read from. All empty for a scene file.
struct CourseLevel {
    std::optional<Bounds> extent;
    LevelNotes notes;
};

/// A scene as its player meets it.
struct Course {
    struct Target {
        ShapeId id;
        /// A goal or an exit, and not a pickup.
        bool is_goal;
    };
    enum class StartFault : std::uint8_t { none, moved_out_of_solid, buried, in_hazard };

    Scene scene;
    PlayerMotion motion;
    std::shared_ptr<const Terrain> terrain;
    /// The level's sides, top and bottom.
    Bounds extent;
    /// In the order of their ids.
    std::vector<Target> targets;
    std::size_t solid_count = 0;

    PlayerState start;
    /// Where the feet were asked to be, which differs if that is in a solid.
    Vec2 spawn;
    /// Empty if the start was given as numbers.
    std::optional<ShapeId> spawn_id;
    StartFault start_fault = StartFault::none;
};

inline constexpr std::string_view no_spawn = "no spawn is named like a player or a start";

/// Makes the course of each version of a scene, and tells where it differs from the last.
class CourseReader {
public:
    /// The scene's setup gives the player and the start. Throws Failure if either cannot be found.
    [[nodiscard]] Course read(const Scene& scene, const CourseLevel& level = {});

    /// Around the shapes that the last `read` found changed; empty if everything may have.
    [[nodiscard]] const std::optional<std::vector<Bounds>>& changes() const { return changes_; }

private:
    /// What a shape's names say. That is slow to work out, so it is kept.
    struct Meaning {
        Role role = Role::trigger;
        bool is_goal = false;
        /// How surely it is where the player starts; 0 if it is not.
        std::uint8_t start_rank = 0;
    };

    [[nodiscard]] static Meaning meaning_of(const Item& item, const Setup& setup);
    void follow(const Scene& scene);
    void choose_spawn(Course& course, std::optional<ShapeId> actor) const;
    void place_start(Course& course, const std::vector<Terrain::Part>& parts) const;

    std::optional<Scene> scene_;
    std::vector<Meaning> meanings_;
    std::optional<std::vector<Bounds>> changes_;
};

/// The size that `text` gives, if it is like "12x16".
[[nodiscard]] std::optional<Vec2> parse_size(std::string_view text);

}  // namespace graze
