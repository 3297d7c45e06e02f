#pragma once

#include "base/progress.hpp"
#include "features/lessons/format/results.hpp"

// The marks of a whole class, worked out afresh from the answers that its students saved.

namespace graze {

inline constexpr std::size_t max_results_files = 5000;

struct MarkedTask {
    /// Counted from 1, among all the lesson's steps.
    std::size_t number = 0;
    bool is_right = false;
    /// With none, it was not answered.
    std::size_t tries = 0;
    bool took_hint = false;
    std::string reason;
    TaskAttempt attempt;

    /// "right", "wrong" or "unanswered"
    [[nodiscard]] std::string_view word() const {
        return is_right ? "right" : tries > 0 ? "wrong" : "unanswered";
    }
    /// For a table: "✓ 2h" is right at the second try, with the hint.
    [[nodiscard]] std::string cell() const;
    /// The mark, what the student gave, and why it is wrong.
    [[nodiscard]] std::string account() const;
};

struct MarkedStudent {
    std::string name;
    std::string file;
    std::vector<MarkedTask> tasks;
    std::size_t right = 0;
    std::size_t tries = 0;
    std::size_t hints = 0;
    /// Sentences on what the teacher should look at.
    std::vector<std::string> notes;
};

struct ClassMarks {
    std::string lesson;
    /// The numbers of the steps that have a task.
    std::vector<std::size_t> tasks;
    /// By name.
    std::vector<MarkedStudent> students;
    /// The files that could not be marked.
    std::vector<Diagnostic> refused;
};

[[nodiscard]] MarkedStudent mark_student(const Lesson& lesson, const StudentResults& results,
                                         Progress* progress = nullptr);

/// A folder among `paths` stands for the results files in it, and in the folders within it. A file that
/// cannot be marked does not stop the others. Throws Failure if there are too many.
[[nodiscard]] ClassMarks mark_class(const Lesson& lesson, const std::vector<std::string>& paths,
                                    Progress* progress = nullptr);

inline constexpr std::string_view marks_legend =
    "✓ right, ✗ wrong, · not answered; then the tries, and h if the hint was taken.";

/// "1 file not marked, and 2 notes". Empty if there is neither.
[[nodiscard]] std::string marks_warning(const ClassMarks& marks);

[[nodiscard]] std::string marks_table(const ClassMarks& marks);
[[nodiscard]] std::string marks_csv(const ClassMarks& marks);
[[nodiscard]] std::string marks_json(const ClassMarks& marks);

}  // namespace graze
