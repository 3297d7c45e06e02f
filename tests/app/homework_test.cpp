// Building a lesson, doing it as homework, and marking that.

#include <fmt/format.h>

#include <filesystem>

#include "app/student.hpp"
#include "features/lessons/builder/builder_commands.hpp"
#include "features/lessons/builder/builder_files.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/homework/marks_commands.hpp"

using namespace graze;

namespace {

const std::string kept_lesson = GRAZE_TEST_DATA "/formats/version-2.graze-lesson";
const std::string kept_results = GRAZE_TEST_DATA "/formats/version-1.graze-results";

std::string lesson_with(const std::string& step, int version = 2) {
    return fmt::format(R"({{"graze_lesson": {}, "title": "t", "steps": [{{"say": "s", "task": "t", "shapes": [
        {{"type": "circle", "x": 0, "y": 0, "r": 2}}, {{"type": "circle", "x": 9, "y": 0, "r": 1}}], {}}}]}})",
                       version, step);
}

LessonStep step_with(const std::string& step, int version = 2) {
    return read_lesson("a", lesson_with(step, version)).steps.front();
}

std::string refusal_of(const std::string& step, int version = 2) {
    return failure_of([&] { (void)step_with(step, version); });
}

void begin_homework(Student& student, const std::string& lesson, const std::string& name) {
    open_file(student.workbench, lesson);
    REQUIRE(student.workbench.dialogs.sheet == assignment_sheet);
    student.workbench.feature<LessonsFeature>().offer.student = name;
    accept_assignment(student.workbench);
    accept_file_dialog(student.workbench);
}

std::string check_of(Workbench& workbench) {
    while (follow_canvas(workbench)) std::this_thread::yield();
    const LessonDraft& draft = *draft_of(workbench);
    return draft.check && draft.check->result() != nullptr ? draft.check->result()->text : "";
}

}  // namespace

TEST_CASE("a lesson's arithmetic has the usual precedence, and names its slips") {
    const NamedNumbers names = [](std::string_view name) {
        return name == "a.x" ? std::optional(-3.0) : std::nullopt;
    };
    const std::pair<const char*, double> cases[] = {{"2 + 3 * 4", 14},
                                                    {"-2^2", -4},
                                                    {"2^3^2", 512},
                                                    {"2 ** -1", 0.5},
                                                    {"A.X²", 9},
                                                    {"8 / 4 / 2", 1},
                                                    {"1 − 2 − 3", -4},
                                                    {"hypot(a.x, 4) × 2", 10},
                                                    {"clamp(9, 0, 5)", 5},
                                                    {"0.1 + 0.2 == 0.3", 1},
                                                    {"1 < 1 or 2 >= 2 and 3 != 3", 0},
                                                    {"(1 < 2) + (2 <= 2)", 2}};
    for (const auto& each : cases) CHECK(work_out(each.first, names) == each.second);
    CHECK(filled_in("{{x}} is {a.x / 2}, or {1 / 0}", names) == "{x} is -1.5, or ?");
    CHECK_THROWS_WITH((void)work_out("2 a.x", names), "expected an operator such as + or * at \"a.x\"");
    CHECK_THROWS_WITH((void)work_out("sqrt(1, 2)", names), "sqrt takes 1 number");
    CHECK_THROWS_WITH((void)work_out(std::string(1000, '('), names),
                      "it is nested deeper than the limit of 32");
}

TEST_CASE("a number is right within its margin, and a wrong one gets a reason that fits") {
    const LessonStep step = step_with(
        R"("goal": {"number": "gap / 9"}, "reasons": [{"answer": "b.x", "say": "{answer} is between centres."}])");
    const auto told = [&](const char* typed) {
        return mark_attempt(step, {.number = parse_answer(typed)}).reason;
    };
    for (const char* right : {"2/3", " 0.67", "0.66", "+6 / 9"}) CHECK(told(right).empty());
    CHECK(told("9") == "9 is between centres.");
    CHECK(has(told("−0.667"), "the sign"));
    CHECK(has(told("0.444"), "square root is still"));
    CHECK(has(told("1.5"), "upside down"));
    CHECK(has(told("0.7"), "close"));
    CHECK(has(told("1/0"), "No answer"));
    CHECK(!mark_attempt(step_with(R"("goal": {"number": 0.004})"), {.number = 0}).is_right);
}

TEST_CASE("numbers vary by student, stay in their range, and do not depend on how a name is typed") {
    const LessonStep step = step_with(
        R"("vary": {"a.r": [-2, 4], "n": [0.1, 0.5, 0.1], "b.x": "20 * a.r + 9"}, "hint": "{n}", "goal": {"number": "gap"})");
    std::set<double> radii;
    std::set<std::string> hints;
    for (int student = 0; student < 200; ++student) {
        const LessonStep own = step_for(step, fmt::format("Student {}", student));
        const double radius = std::get<Circle>(own.scene.at(shape_a).shape).r;
        radii.insert(radius);
        hints.insert(own.hint);
        CHECK(mark_attempt(own, {.number = 19 * radius + 8}).is_right);
    }
    CHECK(radii == std::set<double>{0, 1, 2, 3, 4});
    CHECK(hints == std::set<std::string>{"0.1", "0.2", "0.3", "0.4", "0.5"});
    CHECK(step_for(step, "Zoë  Ng") == step_for(step, " zoe\u0308 ng"));
}

TEST_CASE("a slip in a lesson is refused with its place, and version 1 has none of the new keys") {
    CHECK(refusal_of(R"("goal": {"verdict": "Touching"})", 1) == "no failure");
    CHECK(has(refusal_of(R"("goal": {"verdit": "touching"})", 1), "\"verdit\" is not one of verdict,"));
    CHECK(has(refusal_of(R"("goal": {"audit": true})", 1), "needs \"formulas\""));
    CHECK(has(refusal_of(R"("goal": {"choices": ["a"], "answer": 2})", 1), "\"answer\" is 2"));
    CHECK(has(refusal_of(R"("goal": {"number": 2})", 1), "\"number\" needs \"graze_lesson\": 2"));
    CHECK(step_for(step_with(R"("hint": "if (x) { y }} {a.x}")", 1), "").hint == "if (x) { y }} {a.x}");

    CHECK(has(refusal_of(R"("goal": {"number": "a.w"})"), "a:2:"));
    CHECK(has(refusal_of(R"("goal": {"number": "a.w"})"), "no number here is called \"a.w\""));
    CHECK(has(refusal_of(R"("goal": {"number": "time"})"), "does not come to a number"));
    CHECK(has(refusal_of(R"("hint": "a {brace")"), "write {{ for a brace"));
    CHECK(has(refusal_of(R"("goal": {"predict": true}, "vary": {"a.r": [5, 1]})"), "must vary upwards"));
    CHECK(has(refusal_of(R"("goal": {"predict": true}, "vary": {"a.r": [-5, -1]})"), "no proper shapes"));
    CHECK(has(refusal_of(R"("goal": {"slanted": true}, "vary": {"a.r": [1, 5]})"), "only a question"));
    CHECK(has(refusal_of(R"("goal": {"slanted": true}, "change": ["w"])"), "not one of position"));
    CHECK(has(
        failure_of([] { (void)read_lesson("a", R"({"graze_lesson": 2, "title": "t", "asignment": true})"); }),
        "\"asignment\" is not one of"));
}

TEST_CASE("a lesson of version 1 lets anything of A change, and keeps an aid that it speaks of") {
    const LessonStep step = step_with(R"("goal": {"verdict": "touching"})", 1);
    CHECK(mark_attempt(step, {.shape = Circle{0, 0, 8}}).is_right);
    CHECK((step.allows("snap") && !step.allows("touch")));
    CHECK(step_with(R"("goal": {"verdict": "touching"}, "hint": "Or press T.")", 1).allows("touch"));
}

TEST_CASE("every lesson is written as it was read") {
    std::vector<Lesson> lessons(course().begin(), course().end());
    lessons.insert(lessons.end(), {sample_assignment(), load_lesson(kept_lesson),
                                   load_lesson(GRAZE_TEST_DATA "/formats/version-1.graze-lesson")});
    for (Lesson& lesson : lessons) {
        INFO(lesson.title);
        lesson.version = 2;
        CHECK(read_lesson(lesson.name, lesson_json(lesson)) == lesson);
    }
}

TEST_CASE(
    "a step's check finds a wrong solution, a task that is done already, and an answer that does not vary") {
    const auto checked = [](const std::string& step) { return check_step(step_with(step)).text; };
    CHECK(has(checked(R"("goal": {"verdict": "touching"}, "solution": {"at": [6, 0]})"),
              "The solution passes"));
    CHECK(has(checked(R"("goal": {"verdict": "touching"}, "solution": {"at": [5, 0]})"),
              "There is a gap of 1"));
    CHECK(has(checked(R"("goal": {"verdict": "separate"})"), "done before"));
    CHECK(has(checked(R"("goal": {"audit": true}, "solution": {"formula": "a.x < b.x"})"),
              "The audit has found"));
    CHECK(has(checked(R"("goal": {"number": 6}, "vary": {"a.r": [1, 3]})"), "the answer is fixed"));
    CHECK(has(
        checked(R"("goal": {"choices": ["{a.r * 2}", "{a.r ^ 2}"], "answer": 1}, "vary": {"a.r": [1, 3]})"),
        "can read the same"));
    for (const LessonStep& step : sample_assignment().steps)
        CHECK(check_step(step).result == StepCheck::Result::passed);
}

TEST_CASE("a teacher builds homework from their scene, students do it, and it is marked") {
    const TempFolder folder;
    Student teacher({{Rect{0, 0, 64, 64}, "wall"}, {Circle{-80, 32, 16}, "ball"}});
    Workbench& desk = teacher.workbench;
    desk.document.select({1, {0}});
    run_action(desk, "build-lesson");
    CHECK(has(check_of(desk), "no solution yet"));
    show_start_or_solution(desk, true);
    teacher.type_field("x", "-20");
    CHECK(has(check_of(desk), "There is a gap of 4"));
    hand_out_draft(desk);
    teacher.answer("OK");
    teacher.type_field("x", "-16");
    CHECK(has(check_of(desk), "The solution passes"));

    add_draft_step(desk);
    choose_task_kind(desk, TaskKind::number);
    edit_step(desk, [](LessonStep& step) {
        step.task = "The centre is at x = {a.x}. How wide is the gap?";
        // The builder's own id is random, and the draws go by it.
        step.id = "width";
        step.hint = "Mind the radius.";
        step.goal.number = "gap";
        vary_number(step, "a.x");
    });
    CHECK(has(check_of(desk), "runs from 48 to 80"));
    draft_of(desk)->lesson.is_assignment = true;
    teacher.key('S', with_ctrl);
    teacher.choose(folder / "own");
    hand_out_draft(desk);
    teacher.choose(folder / "handout");
    teacher.answer("OK");
    CHECK((has(folder.read("own.graze-lesson"), "solution") &&
           !has(folder.read("handout.graze-lesson"), "solution")));
    end_staging(desk);
    CHECK((teacher.shape(1) == Shape(Circle{-80, 32, 16}) && !desk.document.is_modified()));

    Student ada;
    begin_homework(ada, folder / "handout.graze-lesson", "Ada");
    show_solution(ada.workbench);
    ada.type_field("x", "-24");
    hand_in_try(ada.workbench);
    hand_in_try(ada.workbench);
    CHECK(has(ada.told(), "gap of 8"));
    ada.type_field("x", "-16");
    CHECK((!ada.is_done() && has_unchecked_work(ada.workbench)));
    hand_in_try(ada.workbench);
    CHECK(ada.is_done());
    next_step(ada.workbench);
    take_hint(ada.workbench);
    ada.type_answer("1");

    // On another day, the tries so far still count.
    Student later;
    later.workbench.settings = ada.workbench.settings;
    begin_homework(later, folder / "handout.graze-lesson", "ada ");
    show_step(later.workbench, 1);
    CHECK(later.run().task.shows_hint);
    later.type_answer(std::to_string(-position(later.shape(0)).x - 16));
    CHECK(later.is_done());
    CHECK(later.workbench.settings.lesson_progress.empty());

    Student other;
    begin_homework(other, folder / "handout.graze-lesson", "=SUM(1,2)/../\"x\"");
    const ClassMarks marks = mark_class(load_lesson(folder / "own.graze-lesson"), {folder.path()});
    CHECK(marks.refused.empty());
    CHECK(has(marks_csv(marks), "\r\n\"'=SUM(1,2)/../\"\"x\"\"\",0,2,0,0,0,0,0,0,0,0,\"\","));
    CHECK(has(marks_csv(marks), "\r\n\"Ada\",2,2,4,1,1,2,0,1,2,1,\"\","));

    CHECK(marks.students.back().tasks.front().account() == "Step 1: right. A has x = -16, y = 32, r = 16.");
    CHECK(marks_warning(marks).empty());
    const std::string cut_short = folder.write("cut.txt", "{");
    CHECK(marks_warning(mark_class(load_lesson(folder / "own.graze-lesson"), {folder.path(), cut_short})) ==
          "1 file not marked");

    open_file(desk, folder / "Ada - My lesson.graze-results");
    teacher.choose("handout.graze-lesson");
    std::optional<Job<ClassMarks>>& job = desk.feature<LessonsFeature>().class_marks;
    CHECK((job && marks_table(job->take()) == marks_table(marks)));
    close_marks(desk);
    edit_lesson_file(desk, folder / "handout.graze-lesson");
    CHECK(has(desk.dialogs.question.value_or(Question()).text, "the copy for students"));
}

TEST_CASE("a lesson is saved again without questions, unless its file was changed elsewhere") {
    const TempFolder folder;
    Student teacher({{Circle{0, 0, 8}}, {Circle{40, 0, 8}}});
    Workbench& desk = teacher.workbench;
    run_action(desk, "build-lesson");
    show_start_or_solution(desk, true);
    teacher.type_field("r", "32");
    teacher.key('S', with_ctrl);
    teacher.choose(folder / "own");
    draft_of(desk)->lesson.title = "Second";
    teacher.key('S', with_ctrl);
    CHECK((!desk.dialogs.file_dialog && has(folder.read("own.graze-lesson"), "Second")));

    end_staging(desk);
    edit_lesson_file(desk, folder / "own.graze-lesson");
    draft_of(desk)->lesson.title = "Third";
    teacher.key('S', with_ctrl);
    CHECK((!desk.dialogs.file_dialog && has(folder.read("own.graze-lesson"), "Third")));

    run_action(desk, "save-lesson-as");
    teacher.choose(folder / "other");
    const std::string theirs = "// A colleague's note\n" + folder.read("other.graze-lesson");
    folder.write("other.graze-lesson", theirs);
    teacher.key('S', with_ctrl);
    CHECK((desk.dialogs.file_dialog && folder.read("other.graze-lesson") == theirs));
}

TEST_CASE("the builder lets students change what the solution changes, and keeps an unsaved lesson") {
    const TempFolder kept;
    Student teacher({{Circle{0, 0, 8}}, {Circle{40, 0, 8}}}, {}, kept.path());
    run_action(teacher.workbench, "build-lesson");
    show_start_or_solution(teacher.workbench, true);
    teacher.type_field("r", "32");
    try_draft(teacher.workbench);
    teacher.type_field("x", "24");
    CHECK(has(teacher.told(), "change only A's radius"));
    leave_lesson(teacher.workbench);
    add_draft_step(teacher.workbench);
    choose_task_kind(teacher.workbench, TaskKind::write);
    edit_formula(teacher.workbench, {PairKind::circle_circle, "hypot(a.x - b.x, a.y - b.y) < a.r + b.r"});
    CHECK(has(check_of(teacher.workbench), "The solution passes"));
    add_draft_step(teacher.workbench);
    choose_task_kind(teacher.workbench, TaskKind::choose);
    const Lesson built = draft_of(teacher.workbench)->lesson;
    CHECK(built.steps[1].scene.formulas().front().text == "false");
    teacher.key('Q', with_ctrl);

    Student later({}, {}, kept.path());
    run_action(later.workbench, "build-lesson");
    later.answer("Go on");
    CHECK(draft_of(later.workbench)->lesson.steps == built.steps);
}

TEST_CASE(
    "a formula that was begun in an assignment is kept, and answers that cannot be saved are not lost") {
    const TempFolder folder;
    const std::string lesson = folder.write("h.graze-lesson", lesson_json(sample_assignment()));
    const std::string file = folder / "Bo - Circles and rects.graze-results";
    Student student;
    begin_homework(student, lesson, "Bo");
    show_step(student.workbench, 3);
    student.type_formula("a.x -");
    CHECK(!student.is_done());
    end_staging(student.workbench);
    begin_homework(student, lesson, "Bo");
    show_step(student.workbench, 3);
    CHECK(student.scene().formulas().front().text == "a.x -");
    CHECK(mark_student(sample_assignment(), load_results(file)).tries == 0);

    folder.write("Bo - Circles and rects.graze-results", "changed elsewhere");
    hand_in_try(student.workbench);
    student.answer("Save elsewhere…");
    student.choose("rescued");
    CHECK(read_file(file) == "changed elsewhere");
    CHECK(load_results(folder / "rescued.graze-results").answers.back().attempt.formula == "a.x -");
}

TEST_CASE("results of version 1 are marked from their answers, whatever else they claim") {
    const Lesson lesson = load_lesson(kept_lesson);
    StudentResults results = load_results(kept_results);
    const auto cells = [&](const Lesson& key) {
        std::string row;
        for (const MarkedTask& task : mark_student(key, results).tasks) row.append(task.cell()).append("|");
        return row;
    };
    CHECK(cells(lesson) == "✓ 2h|✗ 1|✓ 1|✓ 3|✓ 1|");
    CHECK(mark_student(lesson, results).notes.empty());

    // An audit takes a while, and once is enough.
    results.answers[3] = {"write"};
    Lesson mended = lesson;
    std::ranges::reverse(mended.steps[0].vary);
    CHECK(mark_student(mended, results).notes.empty());
    mended.steps[1].goal.answer = 0;
    std::swap(mended.steps[0], mended.steps[1]);
    CHECK(cells(mended) == "✓ 1|✓ 2h|✓ 1|·|✓ 1|");

    results.student = "A copier";
    CHECK(has(cells(lesson), "✗ 2h|"));
    CHECK(has(mark_student(lesson, results).notes.at(0), "other numbers"));
}

TEST_CASE("one bad results file does not stop a class being marked, and names stay text") {
    const TempFolder folder;
    const auto hand_in = [&](const std::string& file, const std::string& student,
                             const std::string& lesson_id = "kept") {
        folder.write(file + ".graze-results", results_json({student, "Every new key", lesson_id}));
    };
    hand_in("a", "007");
    hand_in("b", "Line\nbreak\x1b[2J");
    hand_in("c", "李雷");
    hand_in("d", "李 雷");
    hand_in("e", "Eve", "other");
    folder.write("f.graze-results",
                 R"({"graze_results": 1, "student": "Fay", "answers": [{"step": "1", "tries": -1}]})");
    const ClassMarks marks =
        mark_class(load_lesson(kept_lesson), {folder.path(), folder / "a.graze-results"});
    CHECK(marks.students.size() == 4);
    REQUIRE(marks.refused.size() == 2);
    CHECK(has(marks.refused[0].cause, "another lesson"));
    CHECK(has(marks.refused[1].text(), "f.graze-results:1:"));
    CHECK(has(marks_csv(marks), "\n\"'007\",0,5"));
    CHECK(has(marks_table(marks), "\nLine\\nbreak\\u001b[2J  0/5"));
    CHECK(has(marks_table(marks), "\n李雷                  0/5"));
    CHECK(has(marks_table(marks), "2 files have this name"));
}
