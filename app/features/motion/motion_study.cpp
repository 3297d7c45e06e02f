#include "features/motion/motion_study.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {

namespace {

/// A limit that was rounded up would call an unsafe speed safe.
std::string rounded_down_text(double limit) {
    const bool rounds_up = parse_number(short_text(limit)) > limit * (1 + 1e-12);
    return short_text(rounds_up ? limit - 0.5 * std::pow(10, std::floor(std::log10(limit)) - 5) : limit);
}

}  // namespace

MotionStudy::MotionStudy(ShapeId id, Vec2 by, const ContactSet& set, const IsObstacle& is_obstacle,
                         double speed, double frame_rate, double down)
    : SweepStudy(id, by, set, is_obstacle, speed, frame_rate, down) {
    const Shape& shape = set.shape(mover);
    swept_area = minkowski_difference(RoundShape(shape), RoundShape(Segment{{}, move * -1})).loops;
    if (const Encounter* first = main_encounter()) {
        other = first->id;
        working = explain_sweep(shape, move, set.shape(first->id), blocker.has_value(), down < 0);
        return;
    }
    const std::vector<ShapeId> nearest = set.nearest(mover);
    if (nearest.empty() || !set.is_answered(nearest.front())) return;
    // One that is met and yet is not in the way, such as a pickup, has nothing to tell.
    working = explain_miss(shape, move, set.shape(nearest.front()), down < 0);
    if (!working.steps.empty()) other = nearest.front();
}

const Encounter* MotionStudy::main_encounter() const {
    if (blocker) return &*blocker;
    return met.empty() ? nullptr : &met.front();
}

MotionStudy::Outcome MotionStudy::outcome(const Scene& scene) const {
    const Encounter* first = main_encounter();
    if (first == nullptr)
        return {"Clear",
                {},
                "It meets nothing on the way. " +
                    (other ? fmt::format("B is the nearest shape, {}.", in_quotes(scene.label(*other)))
                           : "Other shapes stand still during a sweep.")};
    const Impact impact = first->block.value_or(first->contact);
    const bool is_rough = is_approximate(scene.at(mover).shape) || is_approximate(scene.at(first->id).shape);
    std::string text = fmt::format("{}B is {}, met at {} with the normal {}.",
                                   is_rough ? "Approximate. " : "", in_quotes(scene.label(first->id)),
                                   short_text(impact.point), short_text(impact.normal, 4));
    if (const Encounter& earlier = met.front(); earlier.contact.time < impact.time) {
        text +=
            fmt::format(" Before that it touches {} at t = {}, and {}.", in_quotes(scene.label(earlier.id)),
                        short_text(earlier.contact.time), name(earlier.contact.effect));
    }
    const char* const title = impact.effect == Effect::blocks   ? "Blocked"
                              : impact.effect == Effect::slides ? "Slides past"
                                                                : "Touches and leaves";
    return {title, "t = " + short_text(impact.time), text};
}

void Trail::go_to(Vec2 place) {
    constexpr std::size_t longest = 400;
    if (path.empty() || path.back() != place) path.push_back(place);
    if (path.size() > longest) path.pop_front();
}

std::string MotionStudy::frames_text() const {
    if (!frames) return "Nothing blocks this path, so there is nothing to tunnel through.";
    const std::string seen =
        frames->seen_on_frame ? fmt::format("Frame {} sees the overlap.", short_text(*frames->seen_on_frame))
                              : "No frame lands in the overlap.";
    if (!safe_speed || !frames->leaves)
        return seen + " The path ends inside; lengthen it to find the safe speed.";
    if (*frames->leaves - frames->enters < 1e-12)
        return seen + " Neither has any thickness, so no speed is safe.";
    const bool is_luck = frames->seen_on_frame && frame_time >= *frames->leaves - frames->enters;
    return fmt::format("{}{} Any speed below {} is safe on this path.", seen,
                       is_luck ? " That is luck: another start would tunnel." : "",
                       rounded_down_text(*safe_speed));
}

}  // namespace graze
