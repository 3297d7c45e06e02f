#include "recording/replay.hpp"

#include <utility>

#include "base/text.hpp"
#include "scene/roles.hpp"

namespace graze {

std::vector<LevelShape> level_shapes_of(const Scene& level) {
    std::vector<LevelShape> shapes;
    shapes.reserve(level.size());
    level.for_each([&](ShapeId id, const Item& item) {
        shapes.push_back({level.label(id), item.shape, role_of(item, level.setup())});
    });
    return shapes;
}

Replay::Replay(std::string path, std::vector<LevelShape> level)
    : file_(std::move(path), max_frame_line_bytes), level_(std::move(level)), finder_(level_) {}

void Replay::start_run() {
    recording_ = {};
    finder_ = EventFinder(level_);
    limit_reached_.clear();
    ++run_;
}

bool Replay::read_more() {
    const auto start_over = [this] {
        start_run();
        bad_lines_ = 0;
        problems_.clear();
        earlier_ = {};
    };
    return file_.read_more(start_over, [this](TextLine line, bool unfinished) {
        return take_line(std::move(line), unfinished);
    });
}

void Replay::read_all() {
    do {
        read_more();
    } while (is_behind());
}

void Replay::add_frame(const FrameLine& frame, std::size_t line) {
    const std::size_t count = recording_.frame_count();
    if (frame.number && count > 0 && *frame.number < recording_.number_of(count - 1)) {
        earlier_ = {earlier_.count + 1, earlier_.frames + count, earlier_.events + events().size(), line};
        start_run();
    }
    limit_reached_ = recording_.limit_passed_by(frame);
    if (!limit_reached_.empty()) return;
    const Recording::Named named = recording_.add(frame);
    finder_.add(frame, named, recording_.frame_count() - 1);
}

bool Replay::take_line(TextLine line, bool unfinished) {
    if (!limit_reached_.empty()) return true;
    const std::size_t number = line.number;
    if (unfinished && !trimmed(line.bytes).ends_with('}')) return false;
    try {
        std::optional<FrameLine> frame = line.too_long ? std::nullopt : read_plain_frame_line(line.bytes);
        if (!frame && bad_lines_ == 0 && recording_.frame_count() == 0)
            is_log_of_cases_ = kind_of_line(line) == LogKind::cases;
        if (!frame) frame = read_frame_line(std::move(line), file_.path());
        if (frame) add_frame(*frame, number);
        return frame.has_value();
    } catch (const Failure& failure) {
        if (unfinished) return false;
        finder_.lose_track();
        if (++bad_lines_ <= most_problems_kept)
            problems_.push_back({file_.path(), number, failure.diagnostic.column, failure.diagnostic.cause});
        return false;
    }
}

}  // namespace graze
