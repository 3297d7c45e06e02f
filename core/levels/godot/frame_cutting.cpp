#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "levels/godot/clip_frames.hpp"

namespace graze::godot {
namespace {

bool is_of_picture(std::string_view property) {
    return is_any_of(property, {"frame", "frame_coords", "animation", "texture", "region_rect"});
}

class FrameCutter {
public:
    FrameCutter(LevelReader& reader, ArtFinder& art)
        : reader_(reader),
          godot_(*reader.level.godot),
          tree_(godot_.tree),
          art_(art),
          holds_shapes_(tree_.size()) {
        for (NodeId id = tree_.size(); id-- > 0;) {
            if (is_collision_node(tree_[id])) holds_shapes_[id] = true;
            if (holds_shapes_[id] && id > 0) holds_shapes_[tree_[id].parent] = true;
        }
        std::size_t bodies = 0;
        for (NodeId id = 0; id < tree_.size(); ++id)
            bodies += godot_.stage().body(id).kind > BodyKind::area ? 1 : 0;
        is_character_ =
            godot_.tile_layers.empty() && (bodies == 0 || godot_.stage().body(0).kind != BodyKind::none);
    }

    std::shared_ptr<const FrameSource> cut() {
        std::vector<std::size_t> chosen = choose_clips(true);
        if (is_character_ &&
            std::ranges::none_of(chosen, [&](std::size_t clip) { return is_motion(godot_.clips[clip]); })) {
            const std::vector<std::size_t> of_sprites = choose_clips(false);
            chosen.insert(chosen.end(), of_sprites.begin(), of_sprites.end());
        }
        choose_rows(chosen);
        if (chosen.empty() || result_->rows.empty() || result_->rows.size() > max_flipbook_tracks)
            return nullptr;
        std::set<const MarkupNode*> seen;
        for (std::size_t place = 0; place < chosen.size(); ++place) {
            const Clip& clip = godot_.clips[chosen[place]];
            if (!seen.insert(clip.section.raw).second) result_->shared_clips.insert(clip.section.raw);
            if (place < max_flipbook_animations && cut_clip(chosen[place])) continue;
            reader_.warn_of_art(reader_.level.root(), "the timeline is full, so it leaves out " +
                                                          in_quotes(clip.name) + " and later animations");
            break;
        }
        return result_->frames.empty() ? nullptr : result_;
    }

private:
    [[nodiscard]] bool bears_on_shapes(const Clip& clip, const Track& track) const {
        const NodeId id = tree_.find(clip.root, track.node);
        return id != no_node && holds_shapes_[id] && !is_of_picture(track.property) &&
               !is_any_of(track.property, {"offset", "centered", "flip_h", "flip_v", "visible", "modulate",
                                           "self_modulate", "z_index"});
    }

    static bool is_motion(const Clip& clip) {
        return std::ranges::any_of(*clip.tracks,
                                   [](const Track& track) { return is_of_picture(track.property); });
    }

    /// A character has all its animations. A level has only its own players', where they move shapes.
    [[nodiscard]] std::vector<std::size_t> choose_clips(bool of_players) const {
        std::vector<std::size_t> chosen;
        for (std::size_t index = 0; index < godot_.clips.size(); ++index) {
            const Clip& clip = godot_.clips[index];
            if (static_cast<bool>(clip.section) != of_players || clip.name == "RESET" || clip.tracks->empty())
                continue;
            const bool is_own = tree_[clip.player].owner == 0;
            const bool moves_shapes = std::ranges::any_of(
                *clip.tracks, [&](const Track& track) { return bears_on_shapes(clip, track); });
            const bool is_part = is_character_ && (is_own || godot_.stage().body(0).kind != BodyKind::none);
            if (is_part || (is_own && moves_shapes)) chosen.push_back(index);
        }
        return chosen;
    }

    void choose_rows(const std::vector<std::size_t>& chosen) {
        std::vector<bool>& is_animated = result_->is_animated;
        is_animated.assign(tree_.size(), is_character_);
        for (const std::size_t index : chosen) {
            const Clip& clip = godot_.clips[index];
            for (const Track& track : *clip.tracks) {
                const NodeId id = tree_.find(clip.root, track.node);
                if (id == no_node) continue;
                is_animated[id] = true;
                // The frames must have all of an instance's shapes, to tell when it moves as a whole.
                if (const NodeId instance = godot_.instance_of(id); instance != Level::none)
                    is_animated[instance] = true;
                if (track.property == "shape" || track.property == "polygon") given_shapes_.insert(id);
                if (track.property.starts_with("monitor")) switches_.emplace(id, track.property);
            }
        }
        for (NodeId id = 1; id < tree_.size(); ++id)
            is_animated[id] = is_animated[id] || is_animated[tree_[id].parent];
        std::map<NodeId, std::uint32_t> objects;
        for (std::uint32_t index = 0; index < godot_.colliders.size(); ++index)
            objects.emplace(godot_.colliders[index].node, index);
        for (const NodeId id : tree_.in_order()) {
            if (!is_animated[id]) continue;
            if (ArtFinder::draws(tree_[id])) drawn_.push_back(id);
            const auto object = objects.find(id);
            if (object == objects.end()) {
                if (is_collision_node(tree_[id]) && given_shapes_.contains(id)) result_->rows.push_back({id});
            } else if (godot_.colliders[object->second].pieces == 1) {
                result_->rows.push_back({id, object->second});
            }
        }
    }

    /// When something may change.
    std::vector<double> moments_of(const Clip& clip) {
        constexpr double most_steps = 120;
        std::vector<double> times{0};
        bool needs_steps = false;
        for (const Track& track : *clip.tracks) {
            const bool moves_shapes = bears_on_shapes(clip, track);
            if (!moves_shapes && !is_of_picture(track.property)) continue;
            for (const Key& key : track.keys) times.push_back(key.time);
            if (!track.glides()) continue;
            result_->glides = result_->glides || moves_shapes;
            needs_steps = needs_steps || track.property != "frame";
            for (std::size_t at = 0; track.property == "frame" && at + 1 < track.keys.size(); ++at) {
                const Key &from = track.keys[at], &to = track.keys[at + 1];
                const double count = from.numbers.empty() || to.numbers.empty()
                                         ? 0
                                         : std::abs(to.numbers[0] - from.numbers[0]);
                needs_steps = needs_steps || from.transition != 1 || count > most_steps;
                for (int step = 1; step <= count && count <= most_steps; ++step)
                    times.push_back(from.time +
                                    (to.time - from.time) * (step - (godot_.version == 3 ? 0 : 0.5)) / count +
                                    1e-6);
            }
        }
        const double step = std::max(clip.step > 0.004 ? clip.step : 1.0 / 30, clip.length / most_steps);
        for (int count = 1; needs_steps && count * step < clip.length; ++count) times.push_back(count * step);
        std::erase_if(
            times, [&](double time) { return time < 0 || (time > 0 && time > clip.length - same_moment); });
        std::sort(times.begin(), times.end());
        times.erase(
            std::unique(times.begin(), times.end(), [](double a, double b) { return b - a <= same_moment; }),
            times.end());
        return times;
    }

    [[nodiscard]] ClipFrames::Box box_of(const Stage& stage, NodeId id) const {
        const Properties own = stage.of(id);
        ClipFrames::Box box{read_collider(stage, id), own.is_posed("position"), own.is_posed("rotation")};
        if (box.collider && (box.collider->pieces > 1 || !is_valid(box.collider->shape(godot_.room))))
            box.collider.reset();
        if (!box.collider) return box;
        const NodeId instance = godot_.instance_of(id);
        if (instance != Level::none && !stage.of(instance).is_posed("position")) box.instance = instance;
        box.swaps_shape = own.is_posed("shape");
        const void* resource = box.collider->form_section.raw;
        const auto posed = stage.pose.lower_bound({resource, ""});
        box.keys_form = box.swaps_shape || own.is_posed("polygon") ||
                        (posed != stage.pose.end() && posed->first.first == resource);
        const Body& body = box.collider->body;
        box.is_area_off = (!body.is_monitoring && switches_.contains({body.node, "monitoring"})) ||
                          (!body.is_monitorable && switches_.contains({body.node, "monitorable"}));
        return box;
    }

    /// The same for two poses only if they show the same pictures.
    static std::vector<std::pair<std::string, std::vector<double>>> pictures_in(const Pose& pose) {
        std::vector<std::pair<std::string, std::vector<double>>> all;
        for (const auto& [target, value] : pose) {
            if (!is_of_picture(target.second)) continue;
            const MarkupRef& key = value.key;
            all.emplace_back(key && value.numbers.empty()
                                 ? key.file->text.substr(key.raw->begin, key.raw->end - key.raw->begin)
                                 : "",
                             value.numbers);
        }
        return all;
    }

    [[nodiscard]] bool look_alike(const ClipFrames::Box& a, const ClipFrames::Box& b) const {
        return a.is_on() == b.is_on() &&
               (!a.is_on() || a.collider->shape(godot_.room) == b.collider->shape(godot_.room));
    }

    /// False, with nothing added, if there is no room for it.
    bool cut_clip(std::size_t index) {
        const Clip& clip = godot_.clips[index];
        std::vector<double> times = moments_of(clip);
        // An animation that plays once stays on its last pose, where a key may switch a box on.
        const std::size_t end_pose = times.size();
        if (clip.loop == Clip::Loop::none && clip.section) times.push_back(clip.length);
        std::vector<ClipFrames::Frame>& frames = result_->frames;
        constexpr std::size_t most_work = 2'000'000;
        work_ += times.size() * (result_->rows.size() + drawn_.size() + clip.tracks->size());
        if (frames.size() + times.size() > max_flipbook_frames || work_ > most_work ||
            (frames.size() + times.size()) * result_->rows.size() > max_flipbook_boxes)
            return false;
        decltype(pictures_in({})) shown;
        for (std::size_t at = 0; at < times.size(); ++at) {
            report_progress(0.75);
            Pose pose;
            apply_clip(tree_, godot_.resources, clip, times[at], pose);
            const Stage stage{tree_, godot_.resources, pose, godot_.version};
            ClipFrames::Frame frame{index, times[at],
                                    (at + 1 < times.size() ? times[at + 1] : clip.length) - times[at]};
            for (const ClipFrames::Row& row : result_->rows) frame.boxes.push_back(box_of(stage, row.node));
            if (at == end_pose) {
                const auto brings_nothing = [](const auto& now, const auto& was) {
                    return !now.is_on() || was.is_on();
                };
                if (std::ranges::equal(frame.boxes, frames.back().boxes, brings_nothing)) break;
                frame.seconds = 1.0 / 60;
            }
            const auto before = std::exchange(shown, pictures_in(pose));
            if (at > 0 && before == shown &&
                std::ranges::equal(frame.boxes, frames.back().boxes,
                                   [&](const auto& a, const auto& b) { return look_alike(a, b); })) {
                frames.back().seconds += frame.seconds;
                continue;
            }
            std::multimap<decltype(Look::depth), ArtPiece> pieces;
            for (const NodeId id : drawn_) {
                if (const std::optional<ArtPiece> piece = art_.piece_of(stage, id))
                    pieces.emplace(art_.look_of(stage, id).depth, *piece);
            }
            for (const auto& piece : pieces) frame.art.push_back(piece.second);
            frames.push_back(std::move(frame));
        }
        return true;
    }

    LevelReader& reader_;
    const GodotLevel& godot_;
    const NodeTree& tree_;
    ArtFinder& art_;
    std::vector<bool> holds_shapes_;
    bool is_character_ = false;
    std::set<NodeId> given_shapes_;
    std::set<std::pair<NodeId, std::string>> switches_;
    std::vector<NodeId> drawn_;
    std::size_t work_ = 0;
    std::shared_ptr<ClipFrames> result_ = std::make_shared<ClipFrames>();
};

}  // namespace

std::shared_ptr<const FrameSource> cut_into_frames(LevelReader& reader, ArtFinder& art) {
    return FrameCutter(reader, art).cut();
}

}  // namespace graze::godot
