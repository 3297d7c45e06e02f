#include "features/lessons/course/course.hpp"

#include "base/embedded_file.hpp"
#include "features/lessons/format/lesson_file.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_lessons();

namespace {

/// By the names of their files: the numbered ones, then the gallery, then the homework.
const std::vector<Lesson>& built_in_lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const EmbeddedFile& file : embedded_lessons())
            lessons.push_back(read_lesson(std::string(file.name), std::string(file.bytes)));
        return lessons;
    }();
    return all;
}

}  // namespace

std::span<const Lesson> course() {
    return std::span(built_in_lessons()).first(built_in_lessons().size() - 2);
}

const Lesson& gallery() { return built_in_lessons()[course().size()]; }

const Lesson& sample_assignment() { return built_in_lessons().back(); }

}  // namespace graze
