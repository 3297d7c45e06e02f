#include "features/lessons/homework/assignment_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/file_choice.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/lessons/running/task_commands.hpp"

namespace graze {
namespace {

/// Empty if the file is gone or cannot be read.
std::optional<AssignmentRun> assignment_kept_in(const std::string& path) {
    try {
        settle_interrupted_save(path);
        std::string bytes = read_file(path, max_results_bytes);
        const FilesRead on_disk{{{path, fingerprint(bytes)}}};
        return AssignmentRun{read_results(path, std::move(bytes)), path, on_disk};
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// A teacher may give next week's homework the same title, so the steps must be known too.
bool goes_on_with(const StudentResults& results, const LessonsFeature::Offer& offer) {
    const auto is_known = [&](const SavedAnswer& saved) {
        return std::ranges::count(offer.lesson.steps, saved.step, &LessonStep::id) > 0;
    };
    return student_key(results.student) == student_key(offer.student) && results.is_for(offer.lesson) &&
           (results.answers.empty() || std::ranges::any_of(results.answers, is_known));
}

void remember_results(Workbench& workbench, const std::string& path) {
    constexpr std::size_t most_remembered = 100;
    std::vector<std::string>& files = workbench.settings.results_files;
    std::erase(files, path);
    files.insert(files.begin(), path);
    if (files.size() > most_remembered) files.pop_back();
}

void save_results(Workbench& workbench, AssignmentRun& assignment) {
    if (assignment.path.empty()) return;
    try {
        const FileContents files{{assignment.path, results_json(assignment.results)}};
        save_files(files, assignment.on_disk);
        assignment.on_disk.note_saved(files);
        assignment.is_unsaved = false;
        remember_results(workbench, assignment.path);
    } catch (const Failure& failure) {
        if (std::exchange(assignment.is_unsaved, true) || !workbench.staging) return;
        workbench.dialogs.question = Question{"Your answers were not saved",
                                              failure.what(),
                                              {{"Save elsewhere…", save_results_elsewhere}, {"Later"}}};
    }
}

/// From now on the results go to `path`, in place of whatever is there.
void save_results_to(Workbench& workbench, const std::string& path) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !run->assignment) return;
    AssignmentRun& assignment = *run->assignment;
    assignment = {std::move(assignment.results), path};
    try {
        assignment.on_disk.read[path] = fingerprint_of_file(path);
    } catch (const Failure&) {
        // The save meets the same trouble, and reports it.
    }
    save_results(workbench, assignment);
}

void begin_assignment(Workbench& workbench, AssignmentRun assignment) {
    LessonRun run{.lesson = workbench.feature<LessonsFeature>().offer.lesson,
                  .student = assignment.results.student};
    const std::vector<LessonStep>& steps = run.lesson.steps;
    const auto open = std::ranges::find_if(steps, [&](const LessonStep& step) {
        const SavedAnswer* saved = assignment.results.answer_to(step);
        return step.has_task() && (saved == nullptr || saved->tries == 0);
    });
    if (!assignment.results.answers.empty() && open != steps.end())
        run.step = static_cast<std::size_t>(open - steps.begin());
    for (const SavedAnswer& saved : assignment.results.answers) {
        if (saved.draft) run.drafts[{progress_key(run.lesson), saved.step}] = *saved.draft;
    }
    if (!assignment.path.empty()) remember_results(workbench, assignment.path);
    run.assignment = std::move(assignment);
    start_run(workbench, std::move(run));
}

void begin_in_file(Workbench& workbench, const std::string& chosen) {
    const std::string path = full_path(chosen);
    const LessonsFeature::Offer& offer = workbench.feature<LessonsFeature>().offer;
    if (std::optional<AssignmentRun> kept = assignment_kept_in(path);
        kept && goes_on_with(kept->results, offer))
        return begin_assignment(workbench, std::move(*kept));
    const StudentResults results{std::string(trimmed(offer.student)), offer.lesson.title, offer.lesson.id};
    ask_before_replacing(workbench, path, [path, results](Workbench& w) {
        begin_assignment(w, {results});
        save_results_to(w, path);
    });
}

/// Saves the results if `change` alters the answer to the step on the screen.
void change_answer(Workbench& workbench, const std::function<void(SavedAnswer&)>& change) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !run->assignment || !run->current.has_task()) return;
    const SavedAnswer before = run->saved() != nullptr ? *run->saved() : SavedAnswer{run->current.id};
    SavedAnswer after = before;
    change(after);
    if (after == before) return;
    run->assignment->results.keep_answer_to(run->current) = std::move(after);
    save_results(workbench, *run->assignment);
}

}  // namespace

std::string student_name_problem(std::string_view student) {
    if (student_key(student).empty()) return "Type your name, as your teacher knows it.";
    return trimmed(student).size() > max_student_bytes ? "That name is too long." : "";
}

void offer_assignment(Workbench& workbench, const Lesson& lesson, const std::string& folder) {
    keep_begun_formula(workbench);
    const std::vector<std::string>& files = workbench.settings.results_files;
    const std::optional<AssignmentRun> last =
        files.empty() ? std::nullopt : assignment_kept_in(files.front());
    workbench.feature<LessonsFeature>().offer = {lesson, folder, last ? last->results.student : ""};
    workbench.dialogs.sheet = assignment_sheet;
}

void accept_assignment(Workbench& workbench) {
    const LessonsFeature::Offer& offer = workbench.feature<LessonsFeature>().offer;
    if (!student_name_problem(offer.student).empty()) return;
    workbench.dialogs.sheet = {};
    for (const std::string& path : workbench.settings.results_files) {
        if (std::optional<AssignmentRun> kept = assignment_kept_in(path);
            kept && goes_on_with(kept->results, offer))
            return begin_assignment(workbench, std::move(*kept));
    }
    choose_new_file(workbench, "Where should your answers be saved?", offer.folder,
                    fmt::format("{} - {}", trimmed(offer.student), offer.lesson.title), results_extension,
                    begin_in_file);
}

void count_try(Workbench& workbench, const TaskAttempt& attempt) {
    change_answer(workbench, [&](SavedAnswer& saved) {
        if (saved.tries > 0 && saved.attempt == attempt) return;
        saved = {saved.step, given_in(lesson_of(workbench)->current), std::min(saved.tries + 1, max_tries),
                 saved.took_hint, attempt};
    });
}

void count_hint(Workbench& workbench) {
    change_answer(workbench, [](SavedAnswer& saved) { saved.took_hint = true; });
}

void keep_begun_formula(Workbench& workbench) {
    change_answer(workbench, [run = lesson_of(workbench)](SavedAnswer& saved) {
        const auto begun = run->drafts.find(draft_key(*run));
        saved.draft.reset();
        if (begun != run->drafts.end() && begun->second != saved.attempt.formula) saved.draft = begun->second;
    });
}

void save_results_elsewhere(Workbench& workbench) {
    const LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !run->assignment) return;
    choose_new_file(workbench, "Save your answers", folder_of_file(run->assignment->path),
                    run->student + " - " + run->lesson.title, results_extension,
                    [](Workbench& w, const std::string& path) {
                        ask_before_replacing(
                            w, path, [path](Workbench& again) { save_results_to(again, full_path(path)); });
                    });
}

void finish_assignment(Workbench& workbench) {
    const LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !run->assignment) return;
    if (run->assignment->is_unsaved) return save_results_elsewhere(workbench);
    const MarkedStudent marked = mark_student(run->lesson, run->assignment->results);
    std::vector<std::size_t> open;
    for (const MarkedTask& task : marked.tasks) {
        if (!task.is_right) open.push_back(task.number);
    }
    Question question{
        fmt::format("{} of {} right", marked.right, marked.tasks.size()),
        fmt::format("{}Hand in this file:\n{}\n\nUntil you do, you can open the assignment again and go on.",
                    open.empty() ? ""
                                 : fmt::format("Not right yet: step{} {}.\n\n", open.size() == 1 ? "" : "s",
                                               fmt::join(open, ", ")),
                    printable(run->assignment->path)),
        {{"Leave", end_staging}}};
    if (workbench.host.hand_over && !run->assignment->path.empty()) {
        question.choices.insert(
            question.choices.begin(),
            {"Download it", [path = run->assignment->path](Workbench& w) { w.host.hand_over({path}); }});
    }
    question.choices.push_back(
        open.empty() ? Question::Choice{"Stay"}
                     : Question::Choice{fmt::format("Back to step {}", open.front()),
                                        [step = open.front() - 1](Workbench& w) { show_step(w, step); }});
    workbench.dialogs.question = std::move(question);
}

}  // namespace graze
