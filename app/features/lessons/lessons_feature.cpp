#include "features/lessons/lessons_feature.hpp"

#include <utility>

#include "features/lessons/lesson_commands.hpp"
#include "features/lessons/marking.hpp"

namespace graze {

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
           "A .graze-lesson file, such as a teacher's",
           choose_lesson_file},
          {"leave-lesson", "Leave the lesson", {}, "Back to your own scene", end_staging, in_lesson}}});
    ActionGroup lessons{"Learn"};
    for (const Lesson& each : course()) {
        lessons.actions.push_back(
            {each.id,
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
}

void LessonsFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{lesson_extension}, open_lesson_file});
}

void LessonsFeature::document_replaced(Workbench& workbench) {
    if (workbench.staging || !lesson) return;
    const std::string_view own_overlay = std::exchange(lesson, nullptr)->own_overlay;
    show_overlay(workbench, workbench.view.workspace == Workspace::level ? "" : own_overlay);
}

WakeIn LessonsFeature::tick(Workbench& workbench, double /*seconds*/) {
    return check_task(workbench) ? WakeIn(0.02) : WakeIn();
}

void LessonsFeature::decorate(const Workbench& /*workbench*/, CanvasView& view) const {
    if (lesson && lesson->current().shows("gravity")) view.marks_only_selected = true;
}

void LessonsFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    // A task needs room to drag in.
    if (lesson && workbench.view.panel == View().panel && !clearance.has_bar) clearance.whole_zoom = 0.8;
}

}  // namespace graze
