#include "frames/frame_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "scene/role_words.hpp"

namespace graze {

const char* name(Phase phase) {
    constexpr std::array names{"startup", "active", "gap", "recovery"};
    return names.at(static_cast<std::size_t>(phase));
}

std::vector<Phase> phases_of(const Scene& scene, const Animation& animation) {
    const Flipbook& book = *scene.flipbook();
    const auto hits = [&](const FrameBox& box) {
        return kind_of(book.tracks[box.track], scene.setup()) == BoxKind::hit;
    };
    std::vector<Phase> phases;
    Phase idle = Phase::startup;
    for (const std::uint32_t frame : animation.frames) {
        const bool is_active = std::ranges::any_of(book.frames[frame].boxes, hits);
        if (is_active) idle = Phase::gap;
        phases.push_back(is_active ? Phase::active : idle);
    }
    if (idle == Phase::startup || animation.is_listing) return {};
    for (auto phase = phases.rbegin(); *phase == Phase::gap; ++phase) *phase = Phase::recovery;
    return phases;
}

double PhaseRun::ticks(const Setup& setup) const {
    return std::round(seconds * setup.lint.frame_rate * 10) / 10;
}

std::vector<PhaseRun> phase_runs(const Scene& scene, const Animation& animation) {
    std::vector<PhaseRun> runs;
    const std::vector<Phase> phases = phases_of(scene, animation);
    for (std::size_t step = 0; step < phases.size(); ++step) {
        if (runs.empty() || runs.back().phase != phases[step]) runs.push_back({phases[step], step});
        ++runs.back().steps;
        runs.back().seconds += scene.flipbook()->frames[animation.frames[step]].seconds;
    }
    return runs;
}

std::string frame_data_text(const Scene& scene, const Animation& animation) {
    std::string text;
    for (const PhaseRun& run : phase_runs(scene, animation))
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name(run.phase),
                            short_text(run.ticks(scene.setup())));
    return text;
}

std::vector<FrameBox> boxes_of_kind(const Scene& scene, std::uint32_t frame, BoxKind kind) {
    const Flipbook& book = *scene.flipbook();
    std::vector<FrameBox> boxes;
    for (const FrameBox& box : book.frames[frame].boxes) {
        if (kind_of(book.tracks[box.track], scene.setup()) == kind && !self_crossing(box.shape))
            boxes.push_back(box);
    }
    return boxes;
}

std::optional<Bounds> bounds_of_kind(const Scene& scene, std::uint32_t frame, BoxKind kind) {
    std::optional<Bounds> all;
    for (const FrameBox& box : boxes_of_kind(scene, frame, kind))
        all = united(all.value_or(bounds(box.shape)), bounds(box.shape));
    return all;
}

std::size_t frame_number(const Flipbook& book, const Animation& animation, std::size_t step) {
    return book.has_rest_pose ? step : animation.frames[step];
}

std::string frames_text(const Flipbook& book, const Animation& animation,
                        const std::vector<std::size_t>& steps) {
    std::set<std::size_t> numbers;
    for (const std::size_t step : steps) numbers.insert(frame_number(book, animation, step));
    std::string text;
    for (const std::size_t first : numbers) {
        if (first > 0 && numbers.contains(first - 1)) continue;
        std::size_t last = first;
        while (numbers.contains(last + 1)) ++last;
        text += fmt::format("{}{}", text.empty() ? "" : ", ", first);
        if (last > first) text += fmt::format("{}{}", last == first + 1 ? ", " : " to ", last);
    }
    return (numbers.size() == 1 ? "frame " : "frames ") + text;
}

std::string_view short_box_name(std::string_view name) {
    const std::size_t last = name.rfind('/');
    if (last == std::string_view::npos || last == 0) return name;
    const std::string_view own = name.substr(last + 1);
    if (own != "CollisionShape2D" && own != "CollisionPolygon2D") return own;
    const std::size_t start = name.rfind('/', last - 1) + 1;
    return name.substr(start, last - start);
}

Playhead standing_pose(const Flipbook& book) {
    for (std::uint32_t index = 0; index < book.animations.size(); ++index) {
        for (const std::string& word : words_in_name(book.animations[index].name)) {
            if (word == "idle" || word == "stand" || word == "standing") return {index};
        }
    }
    return {};
}

}  // namespace graze
