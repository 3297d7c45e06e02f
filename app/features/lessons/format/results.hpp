#pragma once

#include "features/lessons/format/attempt.hpp"

// A student's answers to an assignment. The file holds no marks: those are worked out from the answers.

namespace graze {

inline constexpr std::string_view results_extension = ".graze-results";
inline constexpr std::size_t max_results_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_student_bytes = 200;
inline constexpr std::size_t max_tries = 1'000'000;

struct SavedAnswer {
    /// The step's id.
    std::string step;
    /// Stands for the shapes and numbers that the student was given.
    std::string given;
    std::size_t tries = 0;
    bool took_hint = false;
    /// The last try.
    TaskAttempt attempt;
    /// A formula that has been begun, and not yet tried. It is not marked.
    std::optional<std::string> draft;

    friend bool operator==(const SavedAnswer&, const SavedAnswer&) = default;
};

struct StudentResults {
    std::string student;
    /// The lesson's title and id.
    std::string lesson;
    std::string lesson_id;
    std::vector<SavedAnswer> answers;

    [[nodiscard]] bool is_for(const Lesson& wanted) const;
    /// Null if nothing was done in that step.
    [[nodiscard]] const SavedAnswer* answer_to(const LessonStep& step) const;
    /// Adds one if need be.
    SavedAnswer& keep_answer_to(const LessonStep& step);

    friend bool operator==(const StudentResults&, const StudentResults&) = default;
};

/// For SavedAnswer::given. `step` has been through `step_for`.
[[nodiscard]] std::string given_in(const LessonStep& step);

/// Throws Failure.
[[nodiscard]] StudentResults read_results(const std::string& path, std::string bytes);
[[nodiscard]] StudentResults load_results(const std::string& path);
[[nodiscard]] std::string results_json(const StudentResults& results);

}  // namespace graze
