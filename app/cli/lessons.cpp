#include "cli/lessons.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/builder/step_check.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/marking/class_marks.hpp"

namespace graze {
namespace {

/// Returns whether one fails. In version 1 that was no fault, so there it is only a warning.
bool report_step_checks(const std::string& file, const Lesson& lesson) {
    bool has_fault = false;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const StepCheck check = check_step(lesson.steps[index]);
        const bool is_fault = check.result == StepCheck::Result::failed && lesson.version > 1;
        has_fault = has_fault || is_fault;
        if (check.result != StepCheck::Result::passed)
            fmt::print(stderr, "graze: {}{}: step {}: {}\n", is_fault ? "" : "warning: ", printable(file),
                       index + 1, printable(check.text));
    }
    return has_fault;
}

}  // namespace

bool print_lessons(const std::vector<std::string>& files) {
    std::vector<Lesson> lessons(course().begin(), files.empty() ? course().end() : course().begin());
    for (const std::string& file : files) lessons.push_back(load_lesson(file));
    bool has_fault = false;
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        const Lesson& lesson = lessons[index];
        fmt::print("{:>2}  {:<36}  {:<7}  {}\n", index + 1, printable(lesson.title),
                   counted(lesson.steps.size(), "step"), printable(lesson.summary));
        std::fflush(stdout);
        if (!files.empty()) has_fault = report_step_checks(files[index], lesson) || has_fault;
    }
    return has_fault;
}

bool print_marks(const MarksOptions& options) {
    const ClassMarks marks = mark_class(load_lesson(options.lesson), options.results);
    for (const Diagnostic& each : marks.refused) fmt::print(stderr, "graze: not marked: {}\n", each.text());
    if (marks.students.empty() && !options.format.json) return false;
    fmt::print("{}", options.format.json  ? marks_json(marks)
                     : options.format.csv ? marks_csv(marks)
                                          : marks_table(marks));
    return marks.refused.empty();
}

}  // namespace graze
