#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "graze/sweep.hpp"
#include "scene/scene.hpp"

// Lessons, as docs/lessons.md describes them. A is a step's first shape, and B its second.

namespace graze {

inline constexpr std::string_view lesson_extension = ".graze-lesson";

inline constexpr ShapeId shape_a = 0;
inline constexpr ShapeId shape_b = 1;

/// A task is done when all that is set here holds at once.
struct Goal {
    std::optional<Verdict> verdict;
    std::optional<Vec2> near;
    std::optional<Vec2> normal;
    /// The least and the most.
    std::optional<Vec2> distance;
    bool slanted = false;
    std::optional<std::size_t> box_pairs;
    /// An expression that must be true.
    std::string where;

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

    // A question, in place of all the above. The verdict is hidden until it has been answered.
    /// `step_for` turns this into choices.
    bool predict = false;
    std::vector<std::string> choices;
    std::size_t answer = 0;
    /// An expression for the number that is asked for.
    std::optional<std::string> number;
    std::optional<double> within;

    [[nodiscard]] bool is_question() const { return predict || !choices.empty() || number; }
    [[nodiscard]] bool needs_formula() const { return audit || formula_says || !fault.empty(); }
    [[nodiscard]] bool needs_play() const { return playing || snags; }
    /// A formula is to be written, and the shapes are only there to try it on.
    [[nodiscard]] bool is_only_audit() const { return *this == Goal{.audit = true, .touching = touching}; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// One way to do a task.
struct Solution {
    /// What A becomes.
    std::optional<Shape> shape;
    std::optional<Vec2> move;
    std::optional<std::string> formula;
    std::optional<double> speed;
    /// The arrow key to hold in play mode: "left" or "right".
    std::string hold;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// What to tell a student who has gone wrong in one way. `answer` and `when` are expressions; one is set.
struct WrongTurn {
    /// The number given, or the choice counted from 1.
    std::string answer;
    std::string when;
    std::string say;

    friend bool operator==(const WrongTurn&, const WrongTurn&) = default;
};

/// A number that differs from student to student: one of A's or B's, or one that only the text has.
struct VariedNumber {
    std::string name;
    double from = 0;
    double to = 0;
    double step = 1;
    /// In place of the range, an expression of the numbers before it.
    std::string expression;

    friend bool operator==(const VariedNumber&, const VariedNumber&) = default;
};

/// Its texts may hold expressions in braces, until `step_for` has worked them out.
struct LessonStep {
    /// What progress and answers are kept under.
    std::string id;
    std::string title, say, task, hint, then;
    /// Worked out afresh whenever the shapes change.
    std::string readout;
    Scene scene;
    std::vector<std::string> show;
    /// What the student may change. If empty, `changes_in` says.
    std::vector<std::string> change;
    /// The aids that are otherwise switched off: "touch", "snap" and "engines".
    std::vector<std::string> allow;
    double grid = 8;
    double speed = 2400;
    std::vector<VariedNumber> vary;
    /// The student's own numbers, once `step_for` has drawn them.
    std::vector<std::pair<std::string, double>> drawn;
    Goal goal;
    std::vector<WrongTurn> reasons;
    Solution solution;

    [[nodiscard]] bool has_task() const { return goal != Goal{}; }
    [[nodiscard]] bool shows(std::string_view word) const { return std::ranges::count(show, word) > 0; }
    [[nodiscard]] bool allows(std::string_view aid) const { return std::ranges::count(allow, aid) > 0; }

    friend bool operator==(const LessonStep&, const LessonStep&) = default;
};

/// What a lesson was called when progress in it was last kept by its file's name and its title.
struct FormerLesson {
    std::string name;
    std::string title;
    /// The ids that its steps have now, in the order that they had then.
    std::vector<std::string> steps;

    friend bool operator==(const FormerLesson&, const FormerLesson&) = default;
};

struct Lesson {
    /// Its file's name, without the ending.
    std::string name;
    int version = 2;
    /// If set, progress and results go by this.
    std::string id;
    std::string title;
    std::string summary;
    bool is_assignment = false;
    /// A copy for students, without the solutions.
    bool is_handout = false;
    std::optional<FormerLesson> formerly;
    std::vector<LessonStep> steps;

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

// The words of "show" that are the ids of actions.
inline constexpr std::array<std::string_view, 5> overlay_words{"axes", "minkowski", "rays", "regions",
                                                               "broad-phase"};
inline constexpr std::array<std::string_view, 8> stepper_words{"steps-axes",  "steps-inside", "steps-slabs",
                                                               "steps-grid",  "steps-gjk",    "steps-epa",
                                                               "steps-prune", "steps-bounce"};

/// What the student may change in a step: "position", "move", "speed", "fps", "anything", or keys of A.
[[nodiscard]] std::vector<std::string> changes_in(const LessonStep& step);

/// The formula that the step's goal is about. Without one in the scene it is empty, and of the kind of A and
/// B. There is none if formulas cannot describe them.
[[nodiscard]] std::optional<FormulaSource> formula_of(const LessonStep& step);

}  // namespace graze
