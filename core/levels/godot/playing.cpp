// What a track's value is at some time.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <utility>

#include "levels/godot/clips.hpp"

namespace graze::godot {
namespace {

/// Godot's `ease`: above 1 it starts slowly, below 1 it ends slowly, and below 0 it does both.
double eased(double part, double curve) {
    if (curve > 0) return curve < 1 ? 1 - std::pow(1 - part, 1 / curve) : std::pow(part, curve);
    if (curve == 0) return 0;
    return part < 0.5 ? std::pow(2 * part, -curve) / 2 : 1 - std::pow(2 - 2 * part, -curve) / 2;
}

double blend_of(double from, double to, double part) { return from + (to - from) * part; }

/// The Catmull-Rom spline through four values at four times, by the pyramid of Barry and Goldman.
double spline_at(std::vector<double> values, const std::vector<double>& times, double time) {
    const auto part = [&](std::size_t from, std::size_t to) {
        return times[to] == times[from] ? 0 : (time - times[from]) / (times[to] - times[from]);
    };
    for (std::size_t at = 0; at < 3; ++at)
        values[at] = blend_of(values[at], values[at + 1], part(at, at + 1));
    for (std::size_t at = 0; at < 2; ++at)
        values[at] = blend_of(values[at], values[at + 1], part(at, at + 2));
    return blend_of(values[0], values[1], part(1, 2));
}

double bezier_at(const Key& from, const Key& to, double time) {
    const Vec2 start{from.time, from.numbers[0]};
    const Vec2 end{to.time, to.numbers[0]};
    const Vec2 out = start + Vec2{from.numbers[3], from.numbers[4]};
    const Vec2 in = end + Vec2{to.numbers[1], to.numbers[2]};
    Vec2 place;
    double low = 0, high = 1;
    for (int step = 0; step < 40; ++step) {
        const double t = (low + high) / 2, u = 1 - t;
        place = start * (u * u * u) + out * (3 * u * u * t) + in * (3 * u * t * t) + end * (t * t * t);
        (place.x < time ? low : high) = t;
    }
    return place.y;
}

/// Empty before a track has had any effect.
std::optional<Key> value_at(const Clip& clip, const Track& track, double time, bool is_old) {
    const std::vector<Key>& keys = track.keys;
    const auto within = [&](double limit) {
        return std::ranges::upper_bound(keys, limit + same_moment, {}, &Key::time) - keys.begin();
    };
    const std::ptrdiff_t count = std::max<std::ptrdiff_t>(within(clip.length), 1);
    const std::ptrdiff_t last = within(time) - 1;
    const bool wraps = clip.loop == Clip::Loop::around && track.wraps && track.blend != Track::Blend::bezier;
    if (last < 0 && !wraps &&
        (track.blend == Track::Blend::none || (is_old && clip.section && track.keys[0].value)))
        return std::nullopt;
    // Past either end are the keys of the next loop, or the end key again.
    const auto key_at = [&](std::ptrdiff_t place) {
        const std::ptrdiff_t own =
            wraps ? (place + 2 * count) % count : std::clamp<std::ptrdiff_t>(place, 0, count - 1);
        Key key = keys[static_cast<std::size_t>(own)];
        if (wraps) key.time += clip.length * static_cast<double>(place - own) / static_cast<double>(count);
        return key;
    };
    Key from = key_at(last);
    const Key to = key_at(last + 1);
    const double span = to.time - from.time;
    if (track.blend == Track::Blend::bezier)
        from.numbers = {span > 0 ? bezier_at(from, to, time) : from.numbers[0]};
    if (track.blend == Track::Blend::none || !(span > 0) || from.numbers.size() != to.numbers.size())
        return from;

    const double part = eased(std::clamp((time - from.time) / span, 0.0, 1.0), from.transition);
    const Key before = key_at(last - 1), after = key_at(last + 2);
    const bool is_cubic = track.blend == Track::Blend::cubic && !track.takes_short_turn &&
                          before.numbers.size() == to.numbers.size() &&
                          after.numbers.size() == to.numbers.size();
    // Godot 3 takes its keys for evenly spaced.
    const std::vector<double> times =
        is_old ? std::vector{-1.0, 0.0, 1.0, 2.0}
               : std::vector{(before.time - from.time) / span, 0.0, 1.0, (after.time - from.time) / span};
    for (std::size_t at = 0; at < from.numbers.size(); ++at) {
        double& value = from.numbers[at];
        const double goal = track.takes_short_turn
                                ? value + std::remainder(to.numbers[at] - value, 2 * std::numbers::pi)
                                : to.numbers[at];
        value = is_cubic ? spline_at({before.numbers[at], value, goal, after.numbers[at]}, times, part)
                         : blend_of(value, goal, part);
        // Godot 3 cuts a blended frame number short, and Godot 4 rounds it.
        if (track.property == "frame") value = std::floor(value + (is_old ? 1e-6 : 0.5));
    }
    return from;
}

void set_posed(Pose& pose, const void* owner, const Track& track, Key key) {
    std::string property = track.property;
    if (property == "rotation_degrees" || property == "extents") {
        for (double& number : key.numbers) number *= property == "extents" ? 2 : std::numbers::pi / 180;
        property = property == "extents" ? "size" : "rotation";
        key.value = {};
    }
    PosedValue& posed = pose[{owner, property}];
    if (!track.axis) {
        posed = {key.value, std::move(key.numbers)};
    } else if (key.numbers.size() == 1) {
        posed.numbers.resize(2, std::numeric_limits<double>::quiet_NaN());
        posed.numbers[*track.axis] = key.numbers[0];
    }
}

}  // namespace

void apply_clip(const NodeTree& tree, const Resources& resources, const Clip& clip, double seconds,
                Pose& pose) {
    double time = std::min(seconds, clip.length);
    if (clip.loop == Clip::Loop::around && seconds > clip.length) time = std::fmod(seconds, clip.length);
    if (clip.loop == Clip::Loop::back_and_forth) time = std::abs(std::remainder(seconds, 2 * clip.length));
    const bool is_old = clip.section && engine_version(*clip.section.file) == 3;
    // A node's shape may itself be keyed, so nodes go first.
    for (const bool of_shapes : {false, true}) {
        for (const Track& track : *clip.tracks) {
            const NodeId id = track.is_of_shape == of_shapes ? tree.find(clip.root, track.node) : no_node;
            std::optional<Key> key = id == no_node ? std::nullopt : value_at(clip, track, time, is_old);
            if (!key) continue;
            const void* owner = &tree[id];
            if (of_shapes)
                owner =
                    resources.find(Properties(tree[id].sections, &pose, owner).find("shape"), "a shape is")
                        .section.raw;
            if (owner != nullptr) set_posed(pose, owner, track, std::move(*key));
        }
    }
}

}  // namespace graze::godot
