// What the course teaches, and that it cannot be passed without doing it.

#include <fmt/format.h>

#include "app/student.hpp"
#include "base/text.hpp"
#include "canvas/svg.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/format/variation.hpp"
#include "numeric/number_text.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

/// Does the task by the solution, but as a student would, and not by Show me.
void do_the_task(Student& student) {
    const LessonStep step = student.run().current;
    const TaskAttempt attempt = solution_attempt(step);
    if (attempt.choice) return answer_question(student.workbench, *attempt.choice);
    if (attempt.number) return student.type_answer(short_text(*attempt.number, 3));
    if (attempt.formula) return student.type_formula(*attempt.formula);
    if (!step.solution.hold.empty()) return run_action(student.workbench, "run-" + step.solution.hold);
    student.workbench.scene_settings().speed = attempt.speed.value_or(step.speed);
    student.workbench.edit("Move", [&](Document::State& state) {
        state.scene.replace(shape_a, as_attempted(step, attempt).scene.at(shape_a));
    });
}

std::string all_text_of(const LessonStep& step) {
    std::string text = fmt::format(" {} {} {} {} ", step.say, step.task, step.hint, step.then);
    for (const WrongTurn& turn : step.reasons) text.append(turn.say).append(" ");
    for (const std::string& choice : step.goal.choices) text.append(choice).append(" ");
    return folded(text);
}

}  // namespace

TEST_CASE("the whole course can be played, and no task is done when it starts") {
    Student student;
    continue_course(student.workbench);
    for (const Lesson& lesson : course()) {
        for (const LessonStep& step : lesson.steps) {
            INFO(lesson.title, ": ", step.task);
            REQUIRE(student.run().current.task == step.task);
            CHECK((!step.hint.empty() && !step.then.empty()));
            CHECK(student.told().empty());
            do_the_task(student);
            CHECK(student.told() == "done");
            CHECK(student.workbench.hides_verdict() == step.shows("no math"));
            next_step(student.workbench);
        }
        CHECK(steps_done(student.workbench.settings, lesson) == lesson.steps.size());
    }
    CHECK(!lesson_of(student.workbench));
}

TEST_CASE("no term is used before the lesson that teaches it") {
    const std::pair<const char*, const char*> taught[] = {{"verdict", "point-in-rect"},
                                                          {"audit", "point-in-rect"},
                                                          {"shadow", "two-rects"},
                                                          {"vector", "vectors"},
                                                          {"origin", "vectors"},
                                                          {"pythagoras", "vectors"},
                                                          {"radius", "point-in-circle"},
                                                          {"phantom", "point-in-circle"},
                                                          {"bounding box", "circle-and-rect"},
                                                          {"float32", "floating-point"},
                                                          {"normal", "pushing-out"},
                                                          {" depth", "pushing-out"},
                                                          {"dot product", "dot-and-cross"},
                                                          {"cross product", "dot-and-cross"},
                                                          {"project", "dot-and-cross"},
                                                          {"segment", "closest-point"},
                                                          {"convex", "point-in-triangle"},
                                                          {"concave", "point-in-polygon"},
                                                          {"polygon", "point-in-polygon"},
                                                          {" ray", "point-in-polygon"},
                                                          {"slab", "ray-casts"},
                                                          {" frame", "tunnelling"},
                                                          {"sweep", "tunnelling"},
                                                          {"friction", "bounce-and-slide"},
                                                          {"snag", "tile-seams"},
                                                          {"minkowski", "minkowski"},
                                                          {"simplex", "gjk"},
                                                          {"broad phase", "broad-phase"}};
    for (const auto& term : taught) {
        const auto first = std::ranges::find_if(course(), [&](const Lesson& lesson) {
            return std::ranges::any_of(
                lesson.steps, [&](const LessonStep& step) { return has(all_text_of(step), term.first); });
        });
        INFO(std::string(term.first));
        REQUIRE(first != course().end());
        CHECK(first->id == course_lesson(term.second).id);
    }
}

TEST_CASE("in the course, each wrong choice and each likely wrong number has a reason of its own") {
    for (const Lesson& lesson : course()) {
        for (const LessonStep& written : lesson.steps) {
            const LessonStep step = step_for(written, "");
            INFO(lesson.title, ": ", step.task);
            const auto is_written = [&](const std::string& reason) {
                return std::ranges::count(step.reasons, reason, &WrongTurn::say) > 0;
            };
            for (std::size_t choice = 0; choice < step.goal.choices.size(); ++choice)
                CHECK(is_written(mark_attempt(step, {.choice = choice}).reason) ==
                      (choice != step.goal.answer));
            if (!step.goal.number) continue;
            CHECK(step.reasons.size() >= 2);
            for (const WrongTurn& turn : step.reasons)
                CHECK(mark_attempt(step, {.number = work_out(turn.answer, numbers_of(step))}).reason ==
                      turn.say);
        }
    }
}

TEST_CASE("the course's numbers are those that the geometry gives") {
    const auto of_scene = [](const char* lesson, std::size_t index, const char* expression) {
        const LessonStep& step = course_lesson(lesson).steps.at(index);
        INFO(step.task);
        CHECK(solution_attempt(step).number.value_or(0) ==
              doctest::Approx(work_out(expression, numbers_of(step))));
    };
    of_scene("vectors", 1, "gap");
    of_scene("circle-and-rect", 0, "gap + a.r");
    of_scene("closest-point", 1, "gap");
    of_scene("separating-axes", 2, "depth");
    of_scene("ray-casts", 0, "time");
    of_scene("ray-casts", 1, "time");
    of_scene("tunnelling", 2, "time");
    of_scene("gjk", 3, "depth");
}

TEST_CASE("no key and no snap does a task") {
    Student student;
    student.go_to("two-circles", "touch");
    for (const char key : {'T', ',', '.', 'K'}) {
        student.key(key);
        CHECK(has(student.workbench.notice.text, "switched off during this task"));
    }
    student.key('T', with_shift);
    student.drag({-128, -96}, {-57, -58});
    CHECK(student.shape(0) == Shape(Circle{-56, -56, 32}));
    CHECK(has(student.told(), "less than the two radii together"));
    student.drag({-56, -56}, {-81, 1});
    CHECK(student.is_done());

    end_staging(student.workbench);
    CHECK(!student.workbench.withholds("touch"));
    CHECK(student.workbench.scene_settings().snap_to_contact);
}

TEST_CASE("a task is not passed by changing another number than the one asked for") {
    Student student;
    student.go_to("two-circles", "touch");
    student.type_field("r", "112");
    REQUIRE(verdict(student.shape(0), student.shape(1)) == Verdict::touching);
    CHECK(has(student.told(), "You have changed A's radius. In this task, change only where A is."));

    student.go_to("tunnelling", "slow");
    student.workbench.scene_settings().frame_rate = 240;
    CHECK(has(student.told(), "You have changed the frame rate"));
    reset_step(student.workbench);
    student.type_field("r", "40");
    CHECK(has(student.told(), "You have changed A's radius"));
    reset_step(student.workbench);
    student.workbench.scene_settings().speed = 1;
    CHECK(has(student.told(), "slower than it needs to be"));

    student.go_to("point-in-circle", "square");
    student.type_formula("true");
    student.type_field("x", "200");
    CHECK(has(student.told(), "it has been edited"));

    student.go_to("tile-seams", "cure");
    student.type_field("x", "170");
    student.key('W');
    CHECK(has(student.told(), "from where the shapes began"));
    CHECK(student.workbench.withholds("gravity"));
}

TEST_CASE("a formula must be the student's own, and stays passed only while it is right") {
    Student student;
    student.go_to("two-circles", "mend");
    CHECK(student.workbench.withholds("engines"));
    const std::string right = "hypot(a.x - b.x, a.y - b.y) < a.r + b.r";
    student.type_formula(right);
    CHECK(student.is_done());
    student.type_formula(right + " + 1");
    CHECK(has(student.told(), "The audit has found a case"));
    student.type_formula(right + " +");
    CHECK(has(student.told(), "cannot read the formula"));
    student.type_formula(right);
    CHECK(student.is_done());
    edit_formula(student.workbench, {PairKind::circle_circle, right, Numbers::i32});
    CHECK(has(student.told(), "The lists above the formula"));
}

TEST_CASE("a place that was right stops being so when the shape is moved on, but the progress is kept") {
    Student student;
    student.go_to("point-in-rect", "inside");
    student.type_field("x", "8");
    CHECK(student.is_done());
    student.type_field("x", "-48");
    CHECK(has(student.told(), "still outside"));
    CHECK(steps_done(student.workbench.settings, course_lesson("point-in-rect")) == 1);
}

TEST_CASE("while a verdict is hidden, no action gives it away or unlocks the shapes") {
    Student student;
    student.go_to("two-circles", "close");
    const Scene before = student.scene();
    for (const ActionGroup& group : student.workbench.actions.groups()) {
        for (const Action& each : group.actions) {
            if (each.id.ends_with("workspace")) continue;
            if (group.menu != "Edit" && group.menu != "Pair" && group.menu != "Motion" &&
                group.menu != "View")
                continue;
            INFO(std::string(each.label));
            student.workbench.document.select({shape_a, {shape_b}});
            run_action(student.workbench, each);
            REQUIRE(student.workbench.hides_verdict());
            CHECK(student.clipboard.empty());
            CHECK(!has(folded(student.workbench.notice.text), "zoom back out"));
            CHECK(student.scene() == before);
        }
    }
    CHECK(!canvas_view(student.workbench, svg_text_size).show_contacts);
    answer_question(student.workbench, 1);
    CHECK(student.workbench.hides_verdict());
    answer_question(student.workbench, 2);
    run_action(student.workbench, "copy-derivation");
    CHECK(has(folded(student.clipboard), "overlapping"));
}

TEST_CASE("the map and the audit do not find a formula's mistake for the student") {
    Student student;
    student.go_to("point-in-circle", "square");
    student.key('M');
    CHECK(!student.workbench.scene_settings().show_map);
    CHECK(student.workbench.withholds("audit"));
    student.drag({16, -16}, {72, -72});
    CHECK(student.is_done());
    CHECK(student.workbench.scene_settings().show_map);
}

TEST_CASE("Show me earns nothing, and leaves the student's own formula as it was") {
    Student student;
    student.go_to("point-in-rect", "write");
    student.type_formula("b.x < a.x and");
    CHECK(!student.is_done());
    show_solution(student.workbench);
    CHECK((student.is_done() && student.run().task.was_shown));
    previous_step(student.workbench);
    next_step(student.workbench);
    CHECK(student.scene().formulas().front().text == "b.x < a.x and");
    CHECK(student.workbench.settings.lesson_progress.empty());
    reset_step(student.workbench);
    CHECK(student.scene().formulas().front().text == "b.x < a.x");
}

TEST_CASE("no remark points at the hint or at Show me, whose buttons may be off") {
    Student student;
    student.go_to("vectors", "length");
    take_hint(student.workbench);
    for (const char* typed : {"", "abc", "1,5", "7", "-120", "14400", "240"}) {
        student.type_answer(typed);
        const std::string told = folded(student.told());
        CHECK((!told.empty() && told != "done" && !has(told, "hint") && !has(told, "show me")));
    }
    for (const Lesson& lesson : course()) {
        for (const LessonStep& step : lesson.steps) {
            for (const char* gone : {"press t", "make touching", "the hint", "show me", "start from a"})
                CHECK(!has(all_text_of(step), gone));
        }
    }
}

TEST_CASE("progress in the first release's course carries over to the same steps") {
    const auto entry = [](const std::string& name_and_title, int count) {
        return fmt::format("{:016x} {}", stable_hash(name_and_title), count);
    };
    Settings settings{.lesson_progress = {entry("05-circle-and-rect\nCircle and rect, by clamping", 2),
                                          entry("12-tunnelling\nTunnelling", 2),
                                          entry("02-two-rects\nIntervals and two rects", 3),
                                          entry("11-minkowski\nThe Minkowski view", 1)}};
    CHECK(which_done(settings, course_lesson("circle-and-rect")) == std::vector{false, true, true, false});
    CHECK(which_done(settings, course_lesson("tunnelling")) == std::vector{false, true, false, true});
    CHECK(which_done(settings, course_lesson("two-rects")) == std::vector{true, true, true});
    CHECK(which_done(settings, course_lesson("minkowski")) == std::vector{true, false, false});
    CHECK(std::ranges::count_if(course(), [](const Lesson& each) { return each.formerly.has_value(); }) ==
          14);

    note_done(settings, course_lesson("tunnelling"), 0);
    Lesson changed = course_lesson("tunnelling");
    changed.name = changed.title = "Renamed";
    changed.formerly.reset();
    std::ranges::reverse(changed.steps);
    changed.steps.push_back({.id = "new"});
    CHECK(which_done(settings, changed) == std::vector{true, false, true, true, false});
    // An older Graze still finds its own.
    CHECK(settings.lesson_progress.size() == 5);
}
