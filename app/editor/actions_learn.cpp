#include "editor/action_table.hpp"
#include "editor/lesson_commands.hpp"

namespace graze::table {

void add_learn_actions(std::vector<ActionGroup>& groups) {
    const auto in_lesson = [](const Editor& e) { return e.lesson != nullptr; };
    groups.push_back(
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
          {"leave-lesson", "Leave the lesson", {}, "Back to your own scene", leave_lesson, in_lesson}}});
    ActionGroup lessons{"Learn"};
    for (const Lesson& lesson : course()) {
        lessons.actions.push_back(
            {lesson.id,
             lesson.title,
             {},
             lesson.summary,
             [&lesson](Editor& e) { resume_lesson(e, lesson); },
             nullptr,
             [&lesson](const Editor& e) { return steps_done(e.settings, lesson) == lesson.steps.size(); }});
    }
    groups.push_back(std::move(lessons));

    ActionGroup cases{"Learn", {}, "Edge cases"};
    for (std::size_t index = 0; index < gallery().steps.size(); ++index) {
        cases.actions.push_back(
            {{}, gallery().steps[index].title, {}, gallery().steps[index].say, [index](Editor& e) {
                 start_lesson(e, gallery(), index);
             }});
    }
    groups.push_back(std::move(cases));
}

}  // namespace graze::table
