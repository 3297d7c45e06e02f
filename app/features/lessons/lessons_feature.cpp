#include "features/lessons/lessons_feature.hpp"

#include <utility>

#include "features/lessons/builder/builder_commands.hpp"
#include "features/lessons/builder/builder_files.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/homework/marks_commands.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/lessons/running/stage.hpp"
#include "features/lessons/running/task_commands.hpp"
#include "workbench/links.hpp"

namespace graze {
namespace {

/// Of homework, it holds the copy for students.
void copy_lesson_link(Workbench& workbench) {
    const LessonRun* run = lesson_of(workbench);
    const std::optional<Lesson> lesson =
        run != nullptr ? run->lesson : finished_draft(workbench, "It cannot be linked to yet");
    if (!lesson) return;
    copy_link(workbench,
              {SharedLink::Kind::lesson, lesson_json(lesson->is_assignment ? as_handout(*lesson) : *lesson)},
              lesson->is_assignment ? "this homework, without its solutions" : "this lesson");
}

void add_teacher_actions(ActionTable& actions) {
    actions.add(
        {"Learn",
         {{"build-lesson",
           "Build a lesson from this scene",
           {},
           "Turn the shapes on the canvas into a task for your students. Your scene waits as it is",
           build_lesson},
          {"edit-lesson", "Edit a lesson…", {}, "Open a lesson file in the builder", choose_lesson_to_edit},
          {"save-lesson",
           "Save the lesson",
           {},
           "Check every step, and write the lesson with its solutions",
           save_draft,
           [](const Workbench& w) { return draft_of(w) != nullptr; }},
          {"save-lesson-as",
           "Save the lesson as…",
           {},
           "Check every step, and write the lesson with its solutions to another file",
           save_draft_as,
           [](const Workbench& w) { return draft_of(w) != nullptr; }},
          {"copy-lesson-link",
           "Copy a link to the lesson",
           {},
           "The link itself holds the whole lesson. Homework goes without its solutions",
           copy_lesson_link,
           [](const Workbench& w) { return lesson_of(w) != nullptr || draft_of(w) != nullptr; }},
          {"mark-homework",
           "Mark homework…",
           {},
           "Mark a folder of students' results files",
           choose_results_to_mark},
          {"sample-assignment",
           "Try a sample assignment",
           {},
           "Homework as a student sees it: no Show me, and every try is counted",
           [](Workbench& w) { offer_assignment(w, sample_assignment(), starting_folder(w)); }}}});
}

}  // namespace

void LessonsFeature::add_actions(ActionTable& actions) const {
    const auto in_lesson = [](const Workbench& w) { return lesson_of(w) != nullptr; };
    actions.add(
        {"Learn",
         {{"course",
           "Take the course",
           {},
           "Go on from the first lesson that is not finished. Your scene waits as it is",
           continue_course},
          {"open-lesson",
           "Open a lesson…",
           {},
           "A .graze-lesson file, such as a teacher's lesson or homework",
           choose_lesson_file},
          {"leave-lesson", "Leave the lesson", {}, "Back to your own scene", leave_lesson, in_lesson}}});
    ActionGroup lessons{"Learn", {}, "Lessons"};
    for (const Lesson& each : course()) {
        lessons.actions.push_back(
            {each.name,
             each.title,
             {},
             each.summary,
             [&each](Workbench& w) { resume_lesson(w, each); },
             nullptr,
             [&each](const Workbench& w) { return steps_done(w.settings, each) == each.steps.size(); }});
    }
    actions.add(std::move(lessons));

    ActionGroup cases{"Learn", {}, "Edge cases"};
    for (std::size_t index = 0; index < gallery().steps.size(); ++index) {
        cases.actions.push_back(
            {{}, gallery().steps[index].title, {}, gallery().steps[index].say, [index](Workbench& w) {
                 start_lesson(w, gallery(), index);
             }});
    }
    actions.add(std::move(cases));
    add_teacher_actions(actions);
}

void LessonsFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{lesson_extension}, open_lesson_file});
    kinds.push_back({{results_extension}, open_results_file});
}

void LessonsFeature::document_replaced(Workbench& workbench) {
    if (workbench.staging || !own_overlay) return;
    const std::string_view overlay = *own_overlay;
    own_overlay.reset();
    keep_begun_formula(workbench);
    keep_draft_copy(workbench);
    lesson.reset();
    is_building = false;
    show_overlay(workbench, workbench.view.workspace == Workspace::level ? "" : overlay);
    show_stepper(workbench, "");
}

WakeIn LessonsFeature::tick(Workbench& workbench, double /*seconds*/) {
    const bool marks_class = class_marks && !class_marks->poll();
    return check_task(workbench) || follow_canvas(workbench) || marks_class ? WakeIn(0.02) : WakeIn();
}

bool LessonsFeature::watch(Workbench& workbench) {
    keep_begun_formula(workbench);
    keep_draft_copy(workbench);
    return false;
}

void LessonsFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (lesson) decorate_for_step(lesson->current, workbench.hides_verdict(), view);
    if (const LessonDraft* built = draft_of(workbench)) decorate_for_step(built->current(), false, view);
}

void LessonsFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    // A task needs room to drag in.
    if (own_overlay && workbench.view.panel == View().panel && !clearance.has_bar) clearance.whole_zoom = 0.8;
}

}  // namespace graze
