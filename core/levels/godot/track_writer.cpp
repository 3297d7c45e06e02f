// Edits to the boxes on frames, as the keys of an AnimationPlayer's tracks.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numbers>
#include <optional>
#include <set>
#include <utility>

#include "levels/godot/clip_frames.hpp"

namespace graze::godot {
namespace {

/// One property of one node, on each frame of an animation.
struct Timeline {
    std::vector<double> starts;
    std::vector<std::string> before;
    std::vector<std::string> after;
    /// The box is off, so only `disabled` matters.
    std::vector<bool> is_idle;
};

class TrackWriter {
public:
    TrackWriter(const GodotLevel& godot, TextEdits& edits) : godot_(godot), edits_(edits) {}

    /// A collider's properties as tracks name them, with their values as `clip` would spell them.
    [[nodiscard]] std::vector<WrittenMember> values_of(const Clip& clip, const Collider& collider) {
        const Spelling& spell = edits_.spelling(*clip.section.file);
        const Track* turning = track_of(clip, collider.node, "rotation_degrees");
        const bool has_degrees =
            turning != nullptr || (spell.is_old() && track_of(clip, collider.node, "rotation") == nullptr);
        std::vector<WrittenMember> values{
            {"disabled", collider.is_disabled ? "true" : "false"},
            {"position", spell.vector(collider.placing.position)},
            {has_degrees ? "rotation_degrees" : "rotation",
             Spelling::scalar(collider.placing.rotation * (has_degrees ? 180 / std::numbers::pi : 1))}};
        for (const auto& [key, value] : spell.properties_of(collider.form))
            values.emplace_back((collider.form.is_resource() ? "shape:" : "") + key, value);
        if (collider.form.kind == Form::Kind::rect &&
            track_of(clip, collider.node, "shape:extents") != nullptr)
            values.back() = {"shape:extents", spell.vector(collider.form.size * 0.5)};
        return values;
    }

    /// `rest` is the node outside any animation, if it has a shape there.
    void write(const Clip& clip, NodeId node, const std::string& property, const Timeline& line,
               const Collider* rest) {
        if (const Track* track = track_of(clip, node, property)) return change_keys(*track, line);
        std::map<double, std::string> keys;
        for (std::size_t at = 0; at < line.starts.size(); ++at) {
            if (at == 0 || line.after[at] != line.after[at - 1]) keys[line.starts[at]] = line.after[at];
        }
        add_track(clip, node, property, keys);
        // As Godot's editor does, so that the rest pose can be brought back.
        for (const Clip& reset : godot_.clips) {
            if (rest == nullptr || reset.player != clip.player || reset.name != "RESET" ||
                track_of(reset, node, property) != nullptr)
                continue;
            for (const auto& [key, value] : values_of(reset, *rest)) {
                if (key == property && reset_.emplace(node, property).second)
                    add_track(reset, node, property, {{0, value}});
            }
        }
    }

private:
    /// The last, which is the one that counts.
    [[nodiscard]] const Track* track_of(const Clip& clip, NodeId node, const std::string& property) const {
        const Track* found = nullptr;
        for (const Track& track : *clip.tracks) {
            if ((track.is_of_shape ? "shape:" : "") + track.property == property &&
                godot_.tree.find(clip.root, track.node) == node)
                found = &track;
        }
        return found;
    }

    void change_keys(const Track& track, Timeline line) {
        const std::size_t count = line.starts.size();
        for (std::size_t at = 1; at < count; ++at) {
            if (line.is_idle[at] && line.before[at] == line.before[at - 1])
                line.after[at] = line.after[at - 1];
        }
        const auto is_changed = [&](std::size_t at) {
            return at < count && line.before[at] != line.after[at];
        };
        const auto first_from = [&](double time) {
            return static_cast<std::size_t>(
                std::ranges::lower_bound(track.keys, time - same_moment, {}, &Key::time) -
                track.keys.begin());
        };
        const bool glides = track.glides();
        for (std::size_t at = 0; at < count; ++at) {
            const std::size_t first = first_from(line.starts[at]);
            const bool has_key =
                first < track.keys.size() && track.keys[first].time <= line.starts[at] + same_moment;
            // A key at the very end is only what the last frame glides to.
            const std::size_t end = at + 1 < count ? first_from(line.starts[at + 1])
                                    : glides       ? first + (has_key ? 1 : 0)
                                                   : track.keys.size();
            for (std::size_t key = first; is_changed(at) && key < end; ++key)
                edits_.replace(track.keys[key].value, line.after[at]);
            // The frames around a change need keys too, to stay as they were.
            const bool follows_change = at > 0 && is_changed(at - 1);
            const bool needs_key =
                glides    ? is_changed(at) || follows_change || is_changed(at + 1)
                : at == 0 ? true
                          : (is_changed(at) || follows_change) && line.after[at] != line.after[at - 1];
            if (needs_key && !has_key) insert_key(track, first, line.starts[at], line.after[at]);
        }
        if (glides || track.blend == Track::Blend::none) return;
        // It stood still, and must not now blend between its keys.
        const MarkupRef update = entry(track.stored, "update");
        const std::size_t start = track.stored.raw->begin + 1;
        update ? edits_.replace(update, "1")
               : edits_.patch(*track.stored.file).replace(start, start, "\"update\": 1, ");
    }

    void insert_key(const Track& track, std::size_t place, double time, const std::string& value) {
        for (const auto& [key, text] :
             {WrittenMember("times", Spelling::number(time)), {"transitions", "1"}, {"values", value}}) {
            const MarkupRef list = entry(track.stored, key);
            if (!list || list.raw->children.size() != track.keys.size()) continue;
            const std::vector<MarkupNode>& all = list.raw->children;
            const std::size_t at = place < all.size() ? all[place].begin : all.back().end;
            edits_.patch(*list.file).replace(at, at, place < all.size() ? text + ", " : ", " + text);
        }
    }

    void add_track(const Clip& clip, NodeId node, const std::string& property,
                   const std::map<double, std::string>& keys) {
        const Spelling& spell = edits_.spelling(*clip.section.file);
        std::vector<std::string> times, values;
        for (const auto& [time, value] : keys) {
            times.push_back(Spelling::number(time));
            values.push_back(value);
        }
        const auto floats = [&](const std::vector<std::string>& all) {
            return spell.call(spell.is_old() ? "PoolRealArray" : "PackedFloat32Array",
                              fmt::format("{}", fmt::join(all, ", ")));
        };
        const std::string whole = godot_.tree.path_of(node);
        const std::string path = node == clip.root ? "."
                                 : clip.root == 0  ? whole
                                                   : whole.substr(godot_.tree.path_of(clip.root).size() + 1);
        const std::vector<WrittenMember> lines{
            {"type", "\"value\""},
            {"imported", "false"},
            {"enabled", "true"},
            {"path", "NodePath(" + Spelling::string(path + ':' + property) + ")"},
            {"interp", "1"},
            {"loop_wrap", "true"},
            {"keys",
             fmt::format(R"({{{0}"times": {1},{0}"transitions": {2},{0}"update": 1,{0}"values": {3}{0}}})",
                         spell.line_end(), floats(times), floats(std::vector<std::string>(times.size(), "1")),
                         spell.list(fmt::format("{}", fmt::join(values, ", "))))}};
        const std::int64_t number = clip.track_count + added_[clip.section.raw]++;
        for (const auto& [key, value] : lines)
            edits_.set(clip.section, fmt::format("tracks/{}/{}", number, key), value);
    }

    const GodotLevel& godot_;
    TextEdits& edits_;
    std::map<const MarkupNode*, std::int64_t> added_;
    std::set<std::pair<NodeId, std::string>> reset_;
};

}  // namespace

std::string write_frames(const Level& level, const Flipbook& book, const LevelEdits& choices,
                         const std::map<std::uint32_t, Collider>& rests, TextEdits& edits) {
    const GodotLevel& godot = *level.godot;
    const auto* source = dynamic_cast<const ClipFrames*>(level.frames.get());
    if (source == nullptr || book.frames.size() != source->frames.size() ||
        book.tracks.size() != source->rows.size())
        return "frames and their boxes are added in Godot";
    TrackWriter writer(godot, edits);
    std::string why_not;
    for (std::uint32_t row = 0; row < source->rows.size(); ++row) {
        const std::optional<std::uint32_t> object = source->rows[row].object;
        const Collider* rest = !object                   ? nullptr
                               : rests.contains(*object) ? &rests.at(*object)
                                                         : &godot.colliders[*object];
        for (const Animation& animation : book.animations) {
            const Clip& clip = godot.clips[source->frames[animation.frames.front()].clip];
            std::map<std::string, Timeline> lines;
            for (const std::uint32_t frame : animation.frames) {
                const ClipFrames::Box box = source->frames[frame].boxes[row].resting_on(rest, choices);
                const Fit fit = collider_on_frame(level, *source, frame, box, book.frames[frame].box(row));
                if (!fit.why_not.empty()) why_not = fit.why_not;
                if (!box.collider || !clip.section) continue;
                const std::vector<WrittenMember> before = writer.values_of(clip, *box.collider);
                const std::vector<WrittenMember> after =
                    fit.why_not.empty() ? writer.values_of(clip, fit.collider) : before;
                for (std::size_t at = 0; at < before.size(); ++at) {
                    Timeline& line = lines[before[at].first];
                    line.starts.push_back(source->frames[frame].start);
                    line.before.push_back(before[at].second);
                    line.after.push_back(after[at].second);
                    line.is_idle.push_back(fit.collider.is_disabled && before[at].first != "disabled");
                }
            }
            for (const auto& [property, line] : lines) {
                if (line.before != line.after)
                    writer.write(clip, source->rows[row].node, property, line, rest);
            }
        }
    }
    return why_not;
}

}  // namespace graze::godot
