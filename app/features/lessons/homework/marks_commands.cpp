#include "features/lessons/homework/marks_commands.hpp"

#include "base/text.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/file_choice.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "os/paths.hpp"

namespace graze {
namespace {

void mark_folder(Workbench& workbench, const Lesson& lesson, const std::string& folder) {
    const FileBrowser browser(FileBrowser::Purpose::open, folder, {}, {results_extension});
    std::vector<std::string> files;
    for (const FileBrowser::Entry& entry : browser.entries()) {
        if (!entry.is_folder) files.push_back(path_from(folder, entry.name));
    }
    auto& lessons = workbench.feature<LessonsFeature>();
    lessons.marked_folder = folder;
    lessons.class_marks.emplace(
        [lesson, files](Progress& progress) {
            try {
                return mark_class(lesson, files, &progress);
            } catch (const Failure& failure) {
                return ClassMarks{.lesson = lesson.title, .refused = {failure.diagnostic}};
            }
        },
        workbench.host.scheduling);
    workbench.dialogs.sheet = marks_sheet;
}

}  // namespace

void choose_results_to_mark(Workbench& workbench) {
    const LessonDraft* draft = workbench.feature<LessonsFeature>().draft.get();
    workbench.dialogs.file_dialog = FileDialog{
        "Choose one student's results, to mark its whole folder",
        {FileBrowser::Purpose::open,
         draft != nullptr && !draft->path.empty() ? folder_of_file(draft->path) : starting_folder(workbench),
         {},
         {results_extension}},
        open_results_file};
}

void open_results_file(Workbench& workbench, const std::string& path) {
    const std::string folder = folder_of_file(path);
    try {
        const StudentResults results = load_results(path);
        if (results.lesson_id == sample_assignment().id)
            return mark_folder(workbench, sample_assignment(), folder);
        const auto on_chosen = [folder](Workbench& w, const std::string& lesson) {
            try {
                mark_folder(w, load_lesson(lesson), folder);
            } catch (const Failure& failure) {
                tell_not_opened(w, failure);
            }
        };
        workbench.dialogs.file_dialog =
            FileDialog{"Choose the lesson to mark by: " + in_quotes(results.lesson),
                       {FileBrowser::Purpose::open, folder, {}, {lesson_extension}},
                       on_chosen};
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void save_marks_as_csv(Workbench& workbench) {
    const auto& lessons = workbench.feature<LessonsFeature>();
    const ClassMarks* marks = lessons.class_marks ? lessons.class_marks->result() : nullptr;
    if (marks == nullptr) return;
    // Without a byte order mark, Excel garbles accented names.
    const std::string csv = "\xEF\xBB\xBF" + marks_csv(*marks);
    choose_new_file(workbench, "Save the marks", lessons.marked_folder, marks->lesson + " marks", ".csv",
                    [csv](Workbench& w, const std::string& path) {
                        ask_before_replacing(w, path, [csv, path](Workbench& again) {
                            if (write_or_tell(again, path, csv, again.own_document().inputs()))
                                again.say("Saved " + printable(path));
                        });
                    });
}

void close_marks(Workbench& workbench) {
    workbench.feature<LessonsFeature>().class_marks.reset();
    workbench.dialogs.sheet = {};
}

}  // namespace graze
