#include "features/lessons/marking/class_marks.hpp"

#include <filesystem>
#include <map>
#include <set>

#include "base/text.hpp"
#include "features/lessons/format/json_members.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/marking/marking.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// Each file once, however it was named.
std::vector<std::string> results_among(const std::vector<std::string>& paths,
                                       std::vector<Diagnostic>& refused) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_looked_at = 100'000;
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.push_back(path);
            continue;
        }
        const std::size_t before = files.size();
        fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error);
        for (std::size_t seen = 0; !error && entry != fs::recursive_directory_iterator();
             entry.increment(error)) {
            if (++seen > most_looked_at)
                throw Failure({path, 0, 0, "the folder holds more than the limit of 100,000 files"});
            const std::string name = folded(entry->path().filename().string());
            // A Mac leaves "._name" beside each file in an archive.
            if (name.ends_with(results_extension) && !name.starts_with("._"))
                files.push_back(entry->path().string());
        }
        std::sort(files.begin() + static_cast<std::ptrdiff_t>(before), files.end());
        if (error || files.size() == before)
            refused.push_back(
                {path, 0, 0,
                 error ? error.message() : fmt::format("the folder holds no {} file", results_extension)});
    }
    if (files.size() > max_results_files)
        throw Failure({paths.front(), 0, 0,
                       fmt::format("there are more results files than the limit of {}", max_results_files)});
    std::set<std::string> seen;
    std::erase_if(files, [&](const std::string& file) { return !seen.insert(resolved_path(file)).second; });
    return files;
}

/// The columns that text takes in a terminal: East Asian letters and emoji take two, and accents none.
std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    for (const char32_t c : to_code_points(text)) {
        const bool is_wide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
        columns += is_wide ? 2 : c >= 0x300 && c <= 0x36F ? 0 : 1;
    }
    return columns;
}

/// A spreadsheet would also turn "007" into 7, and "3-4" into a date.
std::string name_field(const std::string& name) {
    const std::string line = printable(name);
    const bool is_value = (!line.empty() && is_digit(line[0])) || line.starts_with('.') ||
                          folded(line) == "true" || folded(line) == "false";
    return csv_field(is_value ? "'" + line : line);
}

/// "x = 96, y = -50, r = 50"
std::string answered_numbers(Shape shape) {
    constexpr std::size_t most_told = 8;
    std::vector<std::string> parts;
    for (const Field& field : fields_of(shape)) {
        if (parts.size() == most_told) return fmt::format("{} and more", fmt::join(parts, ", "));
        parts.push_back(fmt::format("{} = {}", field.key, short_text(*field.value)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string marked_task_json(const MarkedTask& task) {
    JsonMembers members;
    members.add_json("step", std::to_string(task.number));
    members.add_json("mark", json_string(task.word()));
    members.add_json("tries", std::to_string(task.tries));
    members.add_json("hint", task.took_hint ? "true" : "false");
    members.add("reason", task.reason);
    if (task.attempt.choice) members.add_json("choice", std::to_string(*task.attempt.choice + 1));
    members.add("number", task.attempt.number);
    if (task.attempt.shape) members.add_json("shape", item_json({*task.attempt.shape}));
    members.add("move", task.attempt.move);
    members.add("formula", task.attempt.formula.value_or(""));
    members.add("speed", task.attempt.speed);
    return members.in_line();
}

}  // namespace

std::string MarkedTask::cell() const {
    return fmt::format("{}{}{}",
                       is_right    ? "✓"
                       : tries > 0 ? "✗"
                                   : "·",
                       tries > 0   ? fmt::format(" {}", tries)
                       : took_hint ? " "
                                   : "",
                       took_hint ? "h" : "");
}

std::string MarkedTask::account() const {
    std::string text = fmt::format("Step {}: {}.", number, word());
    if (attempt.number) text += fmt::format(" Answered {}.", short_text(*attempt.number));
    if (attempt.choice) text += fmt::format(" Picked choice {}.", *attempt.choice + 1);
    if (attempt.shape) text += fmt::format(" A has {}.", answered_numbers(*attempt.shape));
    if (attempt.move)
        text +=
            fmt::format(" Its arrow is ({}, {}).", short_text(attempt.move->x), short_text(attempt.move->y));
    if (attempt.speed) text += fmt::format(" The speed is {}.", short_text(*attempt.speed));
    if (!reason.empty()) text += " " + reason;
    return attempt.formula ? text + "\n\n" + attempt.formula->substr(0, 600) : text;
}

MarkedStudent mark_student(const Lesson& lesson, const StudentResults& results, Progress* progress) {
    MarkedStudent marked{results.student};
    std::size_t known = 0;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (!lesson.steps[index].has_task()) continue;
        MarkedTask& task = marked.tasks.emplace_back(MarkedTask{index + 1});
        const SavedAnswer* saved = results.answer_to(lesson.steps[index]);
        if (saved == nullptr) continue;
        ++known;
        task.tries = saved->tries;
        task.took_hint = saved->took_hint;
        marked.tries += task.tries;
        marked.hints += task.took_hint ? 1 : 0;
        if (task.tries == 0) continue;
        const LessonStep step = step_for(lesson.steps[index], results.student);
        const TaskMark mark = mark_attempt(step, saved->attempt, progress);
        task.attempt = saved->attempt;
        task.is_right = mark.is_right && !step.goal.needs_play();
        task.reason = mark.reason;
        marked.right += task.is_right ? 1 : 0;
        if (!saved->given.empty() && saved->given != given_in(step))
            marked.notes.push_back(fmt::format(
                "Step {} was answered for other numbers than the lesson gives this name.", index + 1));
    }
    if (known < results.answers.size())
        marked.notes.push_back(fmt::format("The lesson has no task for {}.",
                                           counted(results.answers.size() - known, "saved answer")));
    return marked;
}

ClassMarks mark_class(const Lesson& lesson, const std::vector<std::string>& paths, Progress* progress) {
    ClassMarks marks{lesson.title};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (lesson.steps[index].has_task()) marks.tasks.push_back(index + 1);
    }
    std::map<std::string, std::size_t> files_by_name;
    for (const std::string& file : results_among(paths, marks.refused)) {
        if (progress != nullptr && progress->cancelled) break;
        try {
            const StudentResults results = load_results(file);
            if (!results.is_for(lesson))
                throw Failure(
                    {file, 0, 0,
                     fmt::format("these are answers to another lesson, {}", in_quotes(results.lesson))});
            marks.students.push_back(mark_student(lesson, results, progress));
            marks.students.back().file = file;
            ++files_by_name[student_key(results.student)];
        } catch (const Failure& failure) {
            marks.refused.push_back(failure.diagnostic);
        }
    }
    for (MarkedStudent& student : marks.students) {
        if (const std::size_t count = files_by_name[student_key(student.name)]; count > 1)
            student.notes.push_back(
                fmt::format("{} files have this name; this one is {}.", count, printable(student.file)));
    }
    std::stable_sort(
        marks.students.begin(), marks.students.end(),
        [](const MarkedStudent& a, const MarkedStudent& b) { return natural_less(a.name, b.name); });
    return marks;
}

std::string marks_warning(const ClassMarks& marks) {
    std::size_t notes = 0;
    for (const MarkedStudent& student : marks.students) notes += student.notes.size();
    std::vector<std::string> parts;
    if (!marks.refused.empty()) parts.push_back(counted(marks.refused.size(), "file") + " not marked");
    if (notes > 0) parts.push_back(counted(notes, "note"));
    return fmt::format("{}", fmt::join(parts, ", and "));
}

std::string marks_table(const ClassMarks& marks) {
    std::vector<std::vector<std::string>> rows{{"Student", "Right", "Tries", "Hints"}};
    for (const std::size_t number : marks.tasks) rows[0].push_back(std::to_string(number));
    std::string notes;
    for (const MarkedStudent& student : marks.students) {
        rows.push_back({printable(student.name), fmt::format("{}/{}", student.right, marks.tasks.size()),
                        std::to_string(student.tries), std::to_string(student.hints)});
        for (const MarkedTask& task : student.tasks) rows.back().push_back(task.cell());
        for (const std::string& note : student.notes)
            notes += fmt::format("{}: {}\n", printable(student.name), note);
    }
    std::vector<std::size_t> widths(rows[0].size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columns_of(row[column]));
    }
    std::string table =
        fmt::format("{}: {}\n", printable(marks.lesson), counted(marks.students.size(), "student"));
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            table.append(row[column]).append(widths[column] + 2 - columns_of(row[column]), ' ');
        table.append(row.back()).append("\n");
    }
    return fmt::format("{}{}\n{}", table, marks_legend, notes);
}

std::string marks_csv(const ClassMarks& marks) {
    std::string csv = "student,right,out_of,tries,hints";
    for (const std::size_t number : marks.tasks)
        csv += fmt::format(",step_{0},step_{0}_tries,step_{0}_hint", number);
    csv += ",notes,file\r\n";
    for (const MarkedStudent& student : marks.students) {
        csv += fmt::format("{},{},{},{},{}", name_field(student.name), student.right, marks.tasks.size(),
                           student.tries, student.hints);
        for (const MarkedTask& task : student.tasks)
            csv += fmt::format(",{:d},{},{:d}", task.is_right, task.tries, task.took_hint);
        csv += fmt::format(",{},{}\r\n", csv_field(fmt::format("{}", fmt::join(student.notes, " "))),
                           csv_field(printable(student.file)));
    }
    return csv;
}

std::string marks_json(const ClassMarks& marks) {
    std::vector<std::string> students;
    for (const MarkedStudent& student : marks.students) {
        std::vector<std::string> tasks(student.tasks.size());
        std::ranges::transform(student.tasks, tasks.begin(), marked_task_json);
        std::vector<std::string> notes(student.notes.size());
        std::ranges::transform(student.notes, notes.begin(), json_string);
        students.push_back(fmt::format(R"(
  {{"student": {}, "file": {}, "right": {}, "tries": {}, "hints": {}, "notes": [{}], "steps": [{}]}})",
                                       json_string(student.name), json_string(student.file), student.right,
                                       student.tries, student.hints, fmt::join(notes, ", "),
                                       fmt::join(tasks, ", ")));
    }
    std::vector<std::string> refused(marks.refused.size());
    std::ranges::transform(marks.refused, refused.begin(), [](const Diagnostic& each) {
        return fmt::format(R"({{"file": {}, "cause": {}}})", json_string(each.file), json_string(each.cause));
    });
    return fmt::format("{{\"lesson\": {}, \"out_of\": {}, \"students\": [{}\n], \"refused\": [{}]}}\n",
                       json_string(marks.lesson), marks.tasks.size(), fmt::join(students, ","),
                       fmt::join(refused, ", "));
}

}  // namespace graze
