// An entry is "KEY: ID ID…", with the ids of the steps that are done. The first release wrote "KEY COUNT",
// for so many steps from the first. Those are read, and left as they are.

#include "features/lessons/course/progress.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

// A hash, so that lessons of one name from two teachers are told apart, and any name is safe to keep.
std::string key_of_name(const std::string& name, const std::string& title) {
    return fmt::format("{:016x}", stable_hash(name + "\n" + title));
}

/// Whether `entry` says that the step at `place`, which has `id`, is done.
bool entry_has(const std::string& entry, const std::string& key, const std::string& id, std::size_t place) {
    if (!entry.starts_with(key)) return false;
    const std::string rest = entry.substr(key.size());
    if (rest.starts_with(':')) return (rest + " ").find(" " + id + " ") != std::string::npos;
    return static_cast<double>(place) < parse_number(rest).value_or(0);
}

}  // namespace

std::string progress_key(const Lesson& lesson) {
    return lesson.id.empty() ? key_of_name(lesson.name, lesson.title) : key_of_name("/id", lesson.id);
}

std::vector<bool> which_done(const Settings& settings, const Lesson& lesson) {
    const std::string key = progress_key(lesson);
    const FormerLesson was = lesson.formerly.value_or(FormerLesson{lesson.name, lesson.title});
    const std::string former_key = key_of_name(was.name, was.title);
    std::vector<bool> done;
    for (const LessonStep& step : lesson.steps) {
        // A step without an id of its own has its place for one.
        const double numbered = parse_number(step.id).value_or(0);
        const auto listed = std::ranges::find(was.steps, step.id);
        std::size_t place = SIZE_MAX;
        if (listed != was.steps.end()) place = static_cast<std::size_t>(listed - was.steps.begin());
        if (was.steps.empty() && numbered >= 1 && numbered < 1e6)
            place = static_cast<std::size_t>(numbered) - 1;
        done.push_back(std::ranges::any_of(settings.lesson_progress, [&](const std::string& entry) {
            return entry_has(entry, key, step.id, place) || entry_has(entry, former_key, step.id, place) ||
                   (listed != was.steps.end() &&
                    entry_has(entry, former_key, std::to_string(place + 1), place));
        }));
    }
    return done;
}

std::size_t steps_done(const Settings& settings, const Lesson& lesson) {
    const std::vector<bool> done = which_done(settings, lesson);
    return static_cast<std::size_t>(std::count(done.begin(), done.end(), true));
}

void note_done(Settings& settings, const Lesson& lesson, std::size_t step) {
    const std::vector<bool> done = which_done(settings, lesson);
    if (done[step]) return;
    const std::string start = progress_key(lesson) + ":";
    std::string entry = start;
    for (std::size_t index = 0; index < done.size(); ++index) {
        if (done[index] || index == step) entry.append(" ").append(lesson.steps[index].id);
    }
    std::erase_if(settings.lesson_progress, [&](const std::string& old) { return old.starts_with(start); });
    settings.lesson_progress.insert(settings.lesson_progress.begin(), entry);
}

}  // namespace graze
