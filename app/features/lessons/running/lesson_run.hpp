#pragma once

#include <map>

#include "base/job.hpp"
#include "features/lessons/format/results.hpp"
#include "features/lessons/marking/marking.hpp"
#include "os/save.hpp"

namespace graze {

/// An assignment being done. Every try goes straight to its file.
struct AssignmentRun {
    StudentResults results;
    /// Empty in a teacher's trial.
    std::string path;
    FilesRead on_disk;
    /// The last save failed.
    bool is_unsaved = false;
};

/// How far the student has got with the step on the screen.
struct TaskState {
    bool is_solved = false;
    /// It has been solved, though it may have been broken since. What was hidden stays in sight.
    bool has_passed = false;
    /// Show me has done it, which earns nothing.
    bool was_shown = false;
    bool shows_hint = false;
    bool is_framed = false;
    /// In the box for a number.
    std::string typed;
    std::string remark;
    std::string readout;

    /// The last attempt that was sent for marking, and its mark once there is one.
    std::optional<TaskAttempt> marked;
    std::optional<TaskMark> mark;
    std::optional<Job<TaskMark>> marking;
};

/// A lesson being taken.
struct LessonRun {
    Lesson lesson;
    std::optional<AssignmentRun> assignment;
    /// The builder is trying it out. Nothing is kept, and leaving goes back there.
    bool is_trial = false;
    /// Whose numbers a step that varies gets.
    std::string student;

    std::size_t step = 0;
    /// That step, with the student's numbers.
    LessonStep current;
    TaskState task;
    /// The formulas that the learner has begun, by their lesson and step.
    std::map<std::pair<std::string, std::string>, std::string> drafts;

    /// Null outside an assignment, and if nothing has been done in this step.
    [[nodiscard]] const SavedAnswer* saved() const {
        return assignment ? assignment->results.answer_to(current) : nullptr;
    }
};

}  // namespace graze
