#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "graze/sweep.hpp"
#include "scene/scene.hpp"

// Lessons, as docs/lessons.md describes them. A is a step's first shape, and B its second.

namespace graze {

inline constexpr std::string_view lesson_extension = ".graze-lesson";

/// A task is done when all that is set here holds at once.
struct Goal {
    std::optional<Verdict> verdict;
    std::optional<Vec2> near;
    std::optional<Vec2> normal;
    /// The least and the most.
    std::optional<Vec2> distance;
    bool slanted = false;
    std::optional<std::size_t> box_pairs;

    std::optional<bool> formula_says;
    /// "phantom" or "missed"
    std::string fault;
    bool audit = false;
    /// With `audit`: "hit" or "miss".
    std::string touching;

    bool safe = false;
    std::optional<Effect> effect;
    bool playing = false;
    bool snags = false;

    /// A question, in place of all the above. The verdict is hidden until it has been answered.
    std::vector<std::string> choices;
    std::size_t answer = 0;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// One way to do a task.
struct Solution {
    /// What A becomes.
    std::optional<Shape> shape;
    std::optional<std::string> formula;
    std::optional<double> speed;
    /// The arrow key to hold in play mode: "left" or "right".
    std::string hold;

    friend bool operator==(const Solution&, const Solution&) = default;
};

struct LessonStep {
    std::string title, say, task, hint, then;
    Scene scene;
    std::vector<std::string> show;
    double grid = 8;
    double speed = 2400;
    Goal goal;
    Solution solution;

    [[nodiscard]] bool shows(std::string_view word) const;
};

struct Lesson {
    /// Its file's name, without the ending.
    std::string id;
    std::string title;
    std::string summary;
    std::vector<LessonStep> steps;
};

/// Throws Failure.
[[nodiscard]] Lesson load_lesson(const std::string& path);

/// In the order to take them.
[[nodiscard]] std::span<const Lesson> course();
/// The edge cases, as steps without tasks.
[[nodiscard]] const Lesson& gallery();

}  // namespace graze
