// Any bytes as a lesson: refused with a Failure, or worked out for a student, written, and read back the
// same.

#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace graze;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    Lesson lesson;
    try {
        (void)lesson_json(read_lesson("draft", bytes, LessonState::draft));
        lesson = read_lesson("lesson", bytes);
    } catch (const Failure&) {
        return 0;
    }
    // Anything thrown from here on is a finding.
    for (const LessonStep& step : lesson.steps) (void)step_for(step, std::to_string(size));
    if (lesson.version == 1) return 0;
    const std::string written = lesson_json(lesson);
    if (lesson_json(read_lesson("lesson", written)) != written) __builtin_trap();
    return 0;
}
