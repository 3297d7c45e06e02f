#include "recording/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// `placed_at` for the classic shapes, whose other numbers do not depend on their place.
Shape classic_at(Shape shape, Vec2 place) {
    const auto put = [place](auto* classic) {
        if (classic == nullptr) return;
        classic->x = place.x;
        classic->y = place.y;
    };
    put(std::get_if<Point>(&shape));
    put(std::get_if<Rect>(&shape));
    put(std::get_if<Circle>(&shape));
    return shape;
}

}  // namespace

std::string Recording::limit_passed_by(const FrameLine& line) const {
    const std::size_t named = line.shapes.size() + line.gone.size();
    if (tracks_.size() + named > max_recorded_names) return counted(max_recorded_names, "name");
    if (changes_ + named >= max_recorded_changes)
        return count_text(max_recorded_changes) + " frames and changes of a shape";
    if (texts_.size() > max_recorded_value_bytes)
        return fmt::format("{} GiB of your own values", max_recorded_value_bytes >> 30);
    return {};
}

TrackId Recording::track_for(const std::string& name) {
    const auto [found, is_new] = by_name_.try_emplace(name, static_cast<TrackId>(tracks_.size()));
    if (is_new) tracks_.push_back({name});
    return found->second;
}

Recording::Named Recording::add(const FrameLine& line) {
    Named named;
    named.shapes.reserve(line.shapes.size());
    ++lines_;
    for (const LoggedShape& logged : line.shapes) {
        // Most lines name the same shapes as the last, in the same order.
        const std::size_t place = named.shapes.size();
        const bool is_as_last = place < last_named_.size() && tracks_[last_named_[place]].name == logged.name;
        named.shapes.push_back(is_as_last ? last_named_[place] : track_for(logged.name));
        if (std::exchange(tracks_[named.shapes.back()].last_line, lines_) != lines_) continue;
        throw Failure({.cause = fmt::format("two shapes are named {}; each needs a name of its own",
                                            in_quotes(logged.name))});
    }

    const std::int64_t number = line.number.value_or(frames_.empty() ? 0 : frames_.back().number + 1);
    if (frames_.empty() || frames_.back().number != number) frames_.push_back({number, frame_values_.size()});
    if (!line.values.empty()) frame_values_.push_back(keep_text(line.values));
    changes_ += 1 + line.gone.size();
    for (const std::string& name : line.gone) {
        named.gone.push_back(track_for(name));
        tracks_[named.gone.back()].poses.push_back({.frame = static_cast<std::uint32_t>(frames_.size() - 1)});
    }
    for (std::size_t index = 0; index < line.shapes.size(); ++index)
        add_pose(named.shapes[index], line.shapes[index]);
    last_named_ = named.shapes;
    return named;
}

void Recording::add_pose(TrackId id, const LoggedShape& logged) {
    Track& track = tracks_[id];
    const Pose* last =
        track.poses.empty() || track.poses.back().state == Pose::State::gone ? nullptr : &track.poses.back();
    Pose pose{position(logged.shape), logged.move.value_or(Vec2{}),
              static_cast<std::uint32_t>(frames_.size() - 1)};
    pose.state = logged.move ? Pose::State::moving : Pose::State::still;

    Shape form = classic_at(logged.shape, {});
    const Form* old = last != nullptr ? &forms_[last->form] : nullptr;
    if (old != nullptr && old->shape == form && old->role == logged.role && old->layer == logged.layer) {
        pose.form = last->form;
    } else {
        pose.form = static_cast<std::uint32_t>(forms_.size());
        forms_.push_back({std::move(form), logged.role, logged.layer});
    }
    pose.values =
        last != nullptr && text(last->values) == logged.values ? last->values : keep_text(logged.values);
    // Some games log their whole level in every frame.
    if (last != nullptr && !logged.move && last->state == pose.state && last->at == pose.at &&
        last->form == pose.form && last->values == pose.values)
        return;
    if (logged.move && !std::exchange(track.has_moved, true)) movers_.push_back(id);
    track.poses.push_back(pose);
    ++changes_;
}

std::uint32_t Recording::keep_text(std::string_view text) {
    if (text.empty()) return 0;
    text_ends_.push_back(texts_.append(text).size());
    return static_cast<std::uint32_t>(text_ends_.size() - 1);
}

std::string_view Recording::text(std::uint32_t index) const {
    if (index == 0) return {};
    return std::string_view(texts_).substr(text_ends_[index - 1], text_ends_[index] - text_ends_[index - 1]);
}

Shape Recording::shape_of(const Pose& pose) const { return classic_at(forms_[pose.form].shape, pose.at); }

std::size_t Recording::frame_numbered(std::int64_t number) const {
    const auto after = std::ranges::upper_bound(frames_, number, {}, &Frame::number);
    return after == frames_.begin() ? 0 : static_cast<std::size_t>(after - frames_.begin()) - 1;
}

std::vector<Property> Recording::values_of(std::size_t frame) const {
    const std::size_t end =
        frame + 1 < frames_.size() ? frames_[frame + 1].first_values : frame_values_.size();
    std::vector<Property> all;
    for (std::size_t index = frames_[frame].first_values; index < end; ++index) {
        for (Property& value : listed_values(text(frame_values_[index]))) all.push_back(std::move(value));
    }
    return all;
}

std::optional<TrackId> Recording::track_named(const std::string& name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Recording::changes_until(TrackId track, std::size_t frame) const {
    const std::vector<Pose>& poses = tracks_[track].poses;
    const auto after =
        std::ranges::partition_point(poses, [frame](const Pose& pose) { return pose.frame <= frame; });
    return static_cast<std::size_t>(after - poses.begin());
}

std::optional<LoggedShape> Recording::shape_at(TrackId track, std::size_t frame) const {
    const std::size_t count = changes_until(track, frame);
    if (count == 0) return std::nullopt;
    const Pose& pose = tracks_[track].poses[count - 1];
    if (pose.state == Pose::State::gone) return std::nullopt;
    std::optional<Vec2> move;
    if (pose.state == Pose::State::moving) move = pose.frame == frame ? pose.move : Vec2{};
    const Form& form = forms_[pose.form];
    return LoggedShape{name_of(track), shape_of(pose), move,
                       form.role,      form.layer,     std::string(text(pose.values))};
}

std::vector<Vec2> Recording::trail_of(TrackId track, std::size_t first, std::size_t last) const {
    std::vector<Vec2> trail;
    for (std::size_t count = changes_until(track, last); count > 0; --count) {
        const Pose& pose = tracks_[track].poses[count - 1];
        if (pose.state == Pose::State::gone) break;
        trail.push_back(centre_of(bounds(shape_of(pose))));
        if (pose.frame <= first) break;
    }
    std::reverse(trail.begin(), trail.end());
    return trail;
}

}  // namespace graze
