// Any bytes as a recording. Whatever the quick reader takes, the full one must read the same.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "recording/replay_report.hpp"

namespace {

using namespace graze;

bool have_same_keys(const std::string& a, const std::string& b) {
    return std::ranges::equal(listed_values(a), listed_values(b), {}, &Property::name, &Property::name);
}

void compare_readers(const TextLine& line) {
    const std::optional<FrameLine> quick = read_plain_frame_line(line.bytes);
    if (!quick) return;
    const FrameLine full = read_frame_line(line, "fuzz").value();
    const auto same = [](const LoggedShape& a, const LoggedShape& b) {
        return a.name == b.name && a.shape == b.shape && a.move == b.move && a.role == b.role &&
               a.layer == b.layer && have_same_keys(a.values, b.values);
    };
    if (quick->number != full.number || quick->gone != full.gone || quick->y_up != full.y_up ||
        !have_same_keys(quick->values, full.values) || !std::ranges::equal(quick->shapes, full.shapes, same))
        __builtin_trap();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes = std::string(reinterpret_cast<const char*>(data), size) + '\n';
    std::string_view rest = bytes;
    LineSplitter lines;
    Replay replay("fuzz");
    while (const std::optional<TextLine> line = lines.next(rest)) {
        compare_readers(*line);
        replay.take_line(*line);
    }
    (void)replay_json(replay, replay_notes(replay));
    const Recording& recording = replay.recording();
    for (std::size_t frame = 0; frame < recording.frame_count(); ++frame) {
        (void)recording.values_of(frame);
        for (TrackId track = 0; track < recording.track_count(); ++track) {
            if (const auto shape = recording.shape_at(track, frame)) (void)listed_values(shape->values);
        }
    }
    return 0;
}
