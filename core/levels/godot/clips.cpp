#include "levels/godot/clips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace graze::godot {
namespace {

bool can_blend(const MarkupNode& value) {
    return value.kind == MarkupNode::Kind::number ||
           (value.kind == MarkupNode::Kind::array &&
            is_any_of(value.text, {"Vector2", "Color", "Rect2", "PackedVector2Array", "PoolVector2Array"}));
}

/// Of all the properties that are keyed, those that bear on shapes or art.
bool is_of_use(const Track& track) {
    return track.is_of_shape || is_any_of(track.property, {"position",
                                                           "rotation",
                                                           "rotation_degrees",
                                                           "scale",
                                                           "skew",
                                                           "transform",
                                                           "global_position",
                                                           "global_rotation",
                                                           "disabled",
                                                           "polygon",
                                                           "shape",
                                                           "monitoring",
                                                           "monitorable",
                                                           "collision_layer",
                                                           "collision_mask",
                                                           "one_way_collision",
                                                           "frame",
                                                           "frame_coords",
                                                           "animation",
                                                           "texture",
                                                           "hframes",
                                                           "vframes",
                                                           "region_rect",
                                                           "region_enabled",
                                                           "offset",
                                                           "centered",
                                                           "flip_h",
                                                           "flip_v",
                                                           "visible",
                                                           "modulate",
                                                           "self_modulate",
                                                           "z_index",
                                                           "rect_position"});
}

/// From "Body/Box:shape:size:x".
Track track_for(std::string_view path) {
    std::vector<std::string> parts(1);
    for (const char c : path) c == ':' ? void(parts.emplace_back()) : parts.back().push_back(c);
    Track track{parts[0]};
    if (parts.size() > 2 && (parts.back() == "x" || parts.back() == "y")) {
        track.axis = parts.back() == "x" ? 0 : 1;
        parts.pop_back();
    }
    track.is_of_shape = parts.size() == 3 && parts[1] == "shape";
    if (parts.size() == 2 || track.is_of_shape) track.property = parts.back();
    return track;
}

void read_keys(Track& track, bool is_bezier) {
    const Properties stored(track.stored);
    const std::vector<double> times = stored.numbers("times");
    const std::vector<double> extra = stored.numbers(is_bezier ? "points" : "transitions");
    const std::vector<MarkupRef> values = stored.find("values").items();
    constexpr std::ptrdiff_t per_point = 5;
    if (is_bezier ? extra.size() != per_point * times.size() : values.size() != times.size())
        track.stored.fail("this track's times and values differ in number");
    for (std::size_t at = 0; at < times.size(); ++at) {
        Key& key = track.keys.emplace_back(Key{times[at]});
        if (at > 0 && times[at] < times[at - 1] - same_moment)
            track.stored.fail("this track's times are out of order");
        if (is_bezier) {
            const auto first = extra.begin() + per_point * static_cast<std::ptrdiff_t>(at);
            key.numbers.assign(first, first + per_point);
            continue;
        }
        key.value = values[at];
        if (at < extra.size()) key.transition = extra[at];
        if (can_blend(*key.value.raw)) key.numbers = numbers_of(key.value);
    }
}

Clip read_clip(const MarkupRef& section) {
    const Properties own(section);
    const bool is_old = engine_version(*section.file) == 3;
    Clip clip{.section = section,
              .length = std::max(own.number("length", 1), 0.001),
              .step = own.number("step", is_old ? 0.1 : 1.0 / 30)};
    clip.loop = static_cast<Clip::Loop>(
        std::clamp<std::int64_t>(own.whole("loop_mode", own.flag("loop") ? 1 : 0), 0, 2));
    std::vector<Track> tracks;
    for (;; ++clip.track_count) {
        const auto key = [&](const char* name) {
            return fmt::format("tracks/{}/{}", clip.track_count, name);
        };
        const std::string type = own.text(key("type"));
        if (type.empty()) break;
        if (!own.flag(key("enabled"), true)) continue;
        clip.starts_others = clip.starts_others || type == "animation";
        Track track = track_for(own.text(key("path")));
        track.stored = own.find(key("keys"));
        if ((type != "value" && type != "bezier") || !is_of_use(track) || !track.stored) continue;
        read_keys(track, type == "bezier");
        const std::int64_t curve = own.whole(key("interp"), 1);
        const std::int64_t update = Properties(track.stored).whole("update");
        const bool holds = curve == 0 || update == 1 || (is_old && update == 2);
        track.blend = type == "bezier" ? Track::Blend::bezier
                      : holds          ? Track::Blend::none
                      : curve % 2 == 0 ? Track::Blend::cubic
                                       : Track::Blend::linear;
        track.takes_short_turn = curve > 2;
        track.wraps = own.flag(key("loop_wrap"), true);
        if (!track.keys.empty()) tracks.push_back(std::move(track));
    }
    clip.tracks = std::make_shared<const std::vector<Track>>(std::move(tracks));
    return clip;
}

/// One entry of a SpriteFrames, as tracks.
Clip sprite_clip(const MarkupRef& animation) {
    const Properties own(animation);
    Clip clip{own.text("name")};
    clip.loop = own.flag("loop", true) ? Clip::Loop::around : Clip::Loop::none;
    const double speed = own.number("speed", 5) > 1e-6 ? own.number("speed", 5) : 1;
    Track frames{.property = "frame"};
    double time = 0;
    for (const MarkupRef& frame : own.find("frames").items()) {
        frames.keys.push_back({time, 1, {}, {static_cast<double>(frames.keys.size())}});
        time += std::max(Properties(frame).number("duration", 1) / speed, 0.001);
    }
    clip.length = std::max(time, 0.001);
    std::vector<Track> tracks{{.property = "animation", .keys = {{0, 1, own.find("name")}}}};
    if (!frames.keys.empty()) tracks.push_back(std::move(frames));
    clip.tracks = std::make_shared<const std::vector<Track>>(std::move(tracks));
    return clip;
}

class ClipReader {
public:
    explicit ClipReader(const Stage& stage) : stage_(stage) {}

    std::vector<Clip> read() {
        for (NodeId id = 0; id < stage_.tree.size(); ++id) {
            const std::string& type = stage_.tree[id].type;
            if (type == "AnimationPlayer") read_player(id);
            if (type != "AnimatedSprite2D" && type != "AnimatedSprite") continue;
            const Properties own = stage_.of(id);
            const Resource& frames =
                stage_.resources.find(own.find(own.has("sprite_frames") ? "sprite_frames" : "frames"));
            for (const MarkupRef& animation : stage_.of(frames).find("animations").items())
                add(cached(animation, sprite_clip), id, id);
        }
        return std::move(clips_);
    }

private:
    const Clip& cached(const MarkupRef& stored, Clip (*make)(const MarkupRef&)) {
        const auto known = known_.find(stored.raw);
        return known != known_.end() ? known->second : known_[stored.raw] = make(stored);
    }

    Clip& add(const Clip& clip, NodeId player, NodeId root) {
        count(1 + clip.tracks->size(), stage_.tree[player].sections.front());
        Clip& added = clips_.emplace_back(clip);
        added.player = player;
        added.root = root;
        return added;
    }

    void count(std::size_t more, const MarkupRef& where) {
        constexpr std::size_t most = 4 * max_nodes;
        counted_ += more;
        if (counted_ > most)
            where.fail(
                fmt::format("the scene has more than the limit of {} animation tracks", count_text(most)));
    }

    void read_player(NodeId id) {
        // Later sections replace the libraries and animations of earlier ones.
        std::map<std::string, MarkupRef> libraries, animations;
        for (const MarkupRef& section : stage_.tree[id].sections) {
            count(section.raw->children.size(), section);
            for (const MarkupNode& each : section.raw->children) {
                if (each.key == "libraries") libraries.clear();
                for (std::size_t at = 0; each.key == "libraries" && at < each.children.size(); ++at)
                    libraries[each.children[at].key] = {section.file, &each.children[at]};
                if (each.key.starts_with("libraries/"))
                    libraries[each.key.substr(10)] = {section.file, &each};
                if (each.key.starts_with("anims/")) animations[each.key.substr(6)] = {section.file, &each};
            }
        }
        for (const auto& [name, library] : libraries) {
            const MarkupRef data = stage_.of(stage_.resources.find(library)).find("_data");
            for (std::size_t at = 0; data && at < data.raw->children.size(); ++at) {
                const MarkupNode& each = data.raw->children[at];
                animations[name.empty() ? each.key : fmt::format("{}/{}", name, each.key)] = {data.file,
                                                                                              &each};
            }
        }
        const Properties own = stage_.of(id);
        const NodeId root = stage_.tree.find(id, own.has("root_node") ? own.text("root_node") : "..");
        for (const auto& [name, reference] : animations) {
            const Resource& animation = stage_.resources.find(reference);
            if (animation.section) add(cached(animation.section, read_clip), id, root).name = name;
        }
    }

    const Stage& stage_;
    std::vector<Clip> clips_;
    std::map<const MarkupNode*, Clip> known_;
    std::size_t counted_ = 0;
};

}  // namespace

bool Track::glides() const {
    return blend != Blend::none &&
           std::ranges::any_of(keys, [&](const Key& key) { return key.numbers != keys.front().numbers; });
}

std::vector<Clip> read_clips(const Stage& stage) { return ClipReader(stage).read(); }

Pose chosen_pose(LevelReader& reader, const Stage& stage, const std::vector<Clip>& clips) {
    const std::string& wanted = reader.options.animation;
    const double seconds = reader.options.time.value_or(0);
    const auto fail = [&](const std::string& cause) { throw Failure({reader.level.path(), 0, 0, cause}); };
    if (wanted.empty() && reader.options.time) fail("--time needs an --animation");
    if (wanted.empty()) return {};
    if (!(seconds >= 0 && seconds <= 1e9)) fail("--time must be a number of seconds from 0 to 1e9");

    // The name as it is goes first, and a player's animation before a sprite's.
    std::vector<const Clip*> chosen;
    for (int pass = 0; pass < 4 && chosen.empty(); ++pass) {
        for (const Clip& clip : clips) {
            const std::string_view bare = std::string_view(clip.name).substr(clip.name.rfind('/') + 1);
            const bool matches =
                pass < 2
                    ? clip.name == wanted || stage.tree.path_of(clip.player) + ':' + clip.name == wanted
                    : folded(clip.name) == folded(trimmed(wanted)) || folded(bare) == folded(trimmed(wanted));
            if (matches && static_cast<bool>(clip.section) == (pass % 2 == 0)) chosen.push_back(&clip);
        }
    }
    if (chosen.empty()) {
        std::set<std::string> names;
        for (const Clip& clip : clips) names.insert(clip.name);
        std::string list;
        for (const std::string& name : names) {
            constexpr std::size_t longest_list = 1500;
            if (!list.ends_with("…"))
                list += (list.empty() ? "" : ", ") + (list.size() > longest_list ? "…" : in_quotes(name));
        }
        fail(fmt::format("no animation is named {}; it has {}", in_quotes(wanted),
                         list.empty() ? "none" : list));
    }
    Pose pose;
    for (std::size_t at = 0; at < chosen.size(); ++at) {
        const Clip& clip = *chosen[at];
        if (at > 0 && chosen[at - 1]->player == clip.player)
            fail(fmt::format("{} may be {} or {}", in_quotes(wanted), in_quotes(chosen[at - 1]->name),
                             in_quotes(clip.name)));
        if (clip.starts_others)
            reader.warn(clip.section, "this animation starts others, which are not played");
        apply_clip(stage.tree, stage.resources, clip, seconds, pose);
    }
    return pose;
}

}  // namespace graze::godot
