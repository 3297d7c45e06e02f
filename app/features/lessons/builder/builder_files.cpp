#include "features/lessons/builder/builder_files.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "features/lessons/builder/builder_commands.hpp"
#include "features/lessons/file_choice.hpp"
#include "features/lessons/format/lesson_file.hpp"

namespace graze {
namespace {

/// Empty where Graze has no folder of its own.
std::string draft_copy_path(const Workbench& workbench) {
    const std::string& folder = workbench.host.sample_folder;
    return folder.empty() ? "" : fmt::format("{}/unsaved{}", folder, lesson_extension);
}

/// Shows the first step that fails its check, and says why. Empty if none does.
std::string show_first_failure(Workbench& workbench, const std::function<bool(const LessonStep&)>& counts) {
    const std::vector<LessonStep>& steps = draft_of(workbench)->lesson.steps;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const StepCheck check = counts(steps[index]) ? check_draft_step(steps[index]) : StepCheck();
        if (check.result != StepCheck::Result::failed) continue;
        if (index != draft_of(workbench)->step) go_to_draft_step(workbench, index);
        return fmt::format("Step {}: {}", index + 1, check.text);
    }
    return {};
}

bool is_any_step(const LessonStep& /*step*/) { return true; }

bool is_unreadable(const LessonStep& step) {
    try {
        (void)read_lesson("", lesson_json({.title = "Draft", .steps = {step}}));
        return false;
    } catch (const Failure&) {
        return true;
    }
}

void choose_draft_file(Workbench& workbench, std::string title, const std::string& name_ending,
                       const FileCommand& write) {
    const LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr) return;
    const bool has_file = !draft->path.empty();
    const std::string name =
        has_file ? std::filesystem::path(draft->path).stem().string() : draft->lesson.title;
    choose_new_file(
        workbench, std::move(title), has_file ? folder_of_file(draft->path) : starting_folder(workbench),
        name + name_ending, lesson_extension, [write](Workbench& w, const std::string& path) {
            ask_before_replacing(w, path, [write, path](Workbench& again) { write(again, full_path(path)); });
        });
}

void write_draft(Workbench& workbench, const std::string& path) {
    LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr ||
        !write_or_tell(workbench, path, lesson_json(draft->lesson), workbench.own_document().inputs()))
        return;
    draft->path = path;
    draft->saved = draft->lesson;
    draft->copied = {};
    keep_draft_copy(workbench);
    workbench.say(fmt::format("Saved {}.{}", printable(path),
                              draft->lesson.is_assignment
                                  ? " It holds your solutions: give students the copy from Hand out."
                                  : ""));
}

void choose_teacher_file(Workbench& workbench) {
    choose_draft_file(workbench, "Save the lesson", "", write_draft);
}

/// Then writing over it loses nothing: no comment, and no other program's change.
bool has_untouched_file(const LessonDraft& draft) {
    try {
        return !draft.path.empty() && read_file(draft.path, max_lesson_bytes) == lesson_json(draft.saved);
    } catch (const Failure&) {
        return false;
    }
}

void check_before_saving(Workbench& workbench, const Command& save) {
    if (!finished_draft(workbench, "It cannot be saved yet")) return;
    const std::string failure = show_first_failure(workbench, is_any_step);
    if (failure.empty()) return save(workbench);
    workbench.dialogs.question =
        Question{"A step fails its check", failure, {{"Save anyway", save}, {"Cancel"}}};
}

void write_handout(Workbench& workbench, const std::string& path) {
    const LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr) return;
    FilesRead inputs = workbench.own_document().inputs();
    if (!draft->path.empty()) inputs.linked.insert(draft->path);
    if (!write_or_tell(workbench, path, lesson_json(as_handout(draft->lesson)), inputs)) return;
    workbench.dialogs.question =
        Question{"Ready to hand out",
                 fmt::format("Give your students this file:\n{}\n\nEach hands back one {} file. Put those in "
                             "a folder, and choose Learn → Mark homework.{}",
                             printable(path), results_extension,
                             draft->lesson == draft->saved
                                 ? ""
                                 : "\n\nSave your own copy too: the builder cannot open this one."),
                 {{"OK"}}};
}

}  // namespace

void choose_lesson_to_edit(Workbench& workbench) {
    const Command choose = [](Workbench& w) {
        choose_file(w, "Edit a lesson", {lesson_extension}, edit_lesson_file);
    };
    auto& lessons = workbench.feature<LessonsFeature>();
    if (!lessons.draft) lessons.draft = recovered_draft(workbench);
    if (!lessons.draft || lessons.draft->lesson == lessons.draft->saved) return choose(workbench);
    workbench.dialogs.question =
        Question{"Your lesson is not saved",
                 in_quotes(lessons.draft->lesson.title) + " has changes that would be lost.",
                 {{"Go back to it", show_builder}, {"Open another", choose}, {"Cancel"}}};
}

void edit_lesson_file(Workbench& workbench, const std::string& path) {
    try {
        Lesson lesson = load_lesson(path);
        if (lesson.is_handout)
            throw Failure({path, 0, 0, "this is the copy for students; open the teacher's own file"});
        workbench.feature<LessonsFeature>().draft = std::make_unique<LessonDraft>(
            LessonDraft{.lesson = lesson, .path = full_path(path), .saved = lesson});
        show_builder(workbench);
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

std::optional<Lesson> finished_draft(Workbench& workbench, const std::string& title) {
    end_playback(workbench);
    follow_canvas(workbench);
    if (draft_of(workbench) == nullptr) return std::nullopt;
    try {
        return read_lesson("", lesson_json(draft_of(workbench)->lesson));
    } catch (const Failure& failure) {
        const std::string in_step = show_first_failure(workbench, is_unreadable);
        workbench.dialogs.question = Question{
            title, in_step.empty() ? "In the lesson, " + failure.diagnostic.cause + "." : in_step, {{"OK"}}};
        return std::nullopt;
    }
}

void save_draft(Workbench& workbench) {
    check_before_saving(workbench, [](Workbench& w) {
        const LessonDraft* draft = draft_of(w);
        if (draft == nullptr) return;
        has_untouched_file(*draft) ? write_draft(w, std::string(draft->path)) : choose_teacher_file(w);
    });
}

void save_draft_as(Workbench& workbench) { check_before_saving(workbench, choose_teacher_file); }

void hand_out_draft(Workbench& workbench) {
    const std::string title = "It cannot be handed out yet";
    if (!finished_draft(workbench, title)) return;
    const std::string failure = show_first_failure(workbench, is_any_step);
    if (failure.empty())
        return choose_draft_file(workbench, "Save the copy for students", " (students)", write_handout);
    workbench.dialogs.question = Question{title, failure, {{"OK"}}};
}

void keep_draft_copy(Workbench& workbench) {
    LessonDraft* draft = workbench.feature<LessonsFeature>().draft.get();
    const std::string path = draft_copy_path(workbench);
    if (draft == nullptr || path.empty() || draft->copied == draft->lesson) return;
    draft->copied = draft->lesson;
    std::error_code ignored;
    if (draft->lesson == draft->saved) {
        std::filesystem::remove(path, ignored);
        return;
    }
    try {
        std::filesystem::create_directories(workbench.host.sample_folder, ignored);
        write_file(path, lesson_json(draft->lesson));
    } catch (const Failure& failure) {
        workbench.warn(fmt::format("No recovery copy of the lesson, so save often. {}", failure.what()));
    }
}

std::unique_ptr<LessonDraft> recovered_draft(const Workbench& workbench) {
    const std::string path = draft_copy_path(workbench);
    try {
        return std::make_unique<LessonDraft>(
            LessonDraft{read_lesson(path, read_file(path, max_lesson_bytes), LessonState::draft)});
    } catch (const Failure&) {
        return nullptr;
    }
}

}  // namespace graze
