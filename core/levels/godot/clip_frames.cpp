#include "levels/godot/clip_frames.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/godot/roles.hpp"
#include "levels/godot/sharing.hpp"

namespace graze::godot {
namespace {

void guess_kind(const Level& level, NodeId node, BoxTrack& track) {
    const GodotLevel& godot = *level.godot;
    const Body body = godot.stage().body(godot.tree[node].parent);
    if (body.kind > BodyKind::area) {
        track.kind = BoxKind::push;
        track.why = "it is a shape of a body";
        return;
    }
    // A node's own name comes before the names of its layers, and those before its parents' names.
    const auto meaningful = [&](NodeId id) {
        return id == no_node || godot.tree[id].name.starts_with(godot.tree[id].type) ? ""
                                                                                     : godot.tree[id].name;
    };
    std::vector<std::pair<std::string, const char*>> names{{meaningful(node), "it is named"},
                                                           {meaningful(body.node), "its area is named"}};
    for (std::string& layer : layers_in(body.layer, godot.layer_names))
        names.emplace_back(std::move(layer), "its area is on the layer");
    if (body.node != no_node) names.emplace_back(godot.tree.path_of(body.node), "it is within");
    track.why = "its names do not say what it is for";
    for (const auto& [name, how] : names) {
        const std::optional<BoxKind> kind = guess_box_kind(name);
        if (!kind || kind == BoxKind::push) continue;
        track.kind = *kind;
        track.why = fmt::format("{} {}", how, in_quotes(name));
        return;
    }
}

/// Empty for a row that has no shape at rest.
std::optional<Collider> rest_of(const Level& level, const LevelEdits& edits, const ClipFrames::Row& row,
                                const BoxTrack& track) {
    if (!row.object || !track.rest) return std::nullopt;
    return collider_with(level, edits, *row.object, track.rest->shape).collider;
}

/// The edits of `before`, with the shift of each instance whose shapes have all moved alike at rest in
/// `book`.
LevelEdits edits_after(const Level& level, const std::vector<ClipFrames::Row>& rows, const Scene& before,
                       const Flipbook& book) {
    std::map<NodeId, std::optional<Vec2>> shifts;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::optional<Item>& was = before.flipbook()->tracks[row].rest;
        const std::optional<Item>& now = book.tracks[row].rest;
        if (!rows[row].object) continue;
        const std::optional<Vec2> shift = was && now ? shift_between(was->shape, now->shape) : std::nullopt;
        std::optional<Vec2>& common =
            shifts.try_emplace(level.godot->instance_of(rows[row].node), shift).first->second;
        if (!shift || !common || !is_close(*shift, *common)) common.reset();
    }
    LevelEdits edits{.instance_shifts = before.level_edits().instance_shifts};
    for (const auto& [instance, shift] : shifts) {
        if (instance != Level::none && shift && *shift != Vec2{})
            edits.instance_shifts[instance] = edits.instance_shifts[instance] + *shift;
    }
    return edits;
}

}  // namespace

ClipFrames::Box ClipFrames::Box::resting_on(const Collider* rest, const LevelEdits& edits) const {
    Box box = *this;
    if (box.collider && edits.instance_shifts.contains(instance))
        box.collider->frame = box.collider->frame.then(Transform::shift(edits.instance_shifts.at(instance)));
    if (rest == nullptr || !box.collider) return box;
    if (!keys_position) box.collider->placing.position = rest->placing.position;
    if (!keys_rotation) box.collider->placing.rotation = rest->placing.rotation;
    if (!keys_form) box.collider->form = rest->form;
    return box;
}

Flipbook ClipFrames::read(const Level& level, const Setup& /*setup*/) const {
    const GodotLevel& godot = *level.godot;
    Flipbook book{.has_rest_pose = true, .glides = glides, .axis = godot.stage().global(0).origin.x};
    for (const Row& row : rows) {
        BoxTrack& track = book.tracks.emplace_back();
        track.source = static_cast<std::uint32_t>(book.tracks.size() - 1);
        track.item = row.object ? level.objects[*row.object].item : Item{.name = godot.label(row.node)};
        if (row.object) track.item.facts = facts_when_enabled(level, *row.object);
        guess_kind(level, row.node, track);
    }
    std::map<std::string, std::set<NodeId>> players;
    for (const Frame& frame : frames)
        players[godot.clips[frame.clip].name].insert(godot.clips[frame.clip].player);
    for (std::uint32_t index = 0; index < frames.size(); ++index) {
        const Frame& frame = frames[index];
        const Clip& clip = godot.clips[frame.clip];
        if (index == 0 || frames[index - 1].clip != frame.clip) {
            book.animations.push_back({players[clip.name].size() > 1
                                           ? godot.tree.path_of(clip.player) + ':' + clip.name
                                           : clip.name,
                                       {},
                                       clip.loop != Clip::Loop::none});
        }
        book.animations.back().frames.push_back(index);
        AnimationFrame& shown = book.frames.emplace_back(AnimationFrame{frame.seconds});
        for (std::uint32_t row = 0; row < rows.size(); ++row) {
            if (frame.boxes[row].is_on())
                shown.boxes.push_back({row, frame.boxes[row].collider->shape(godot.room)});
        }
    }
    return book;
}

void ClipFrames::for_each_art_piece(const Level& level, const Scene& /*scene*/, std::uint32_t frame,
                                    const std::function<void(const ArtPiece&)>& visit) const {
    for (const std::uint32_t index : level.draw_order) {
        const Level::Placement& placement = level.placements[index];
        const Level::Tile& tile = level.tiles[placement.tile];
        const NodeId node = level.godot->art_nodes[index];
        if (tile.picture != nullptr && placement.opacity > 0 && (node == no_node || !is_animated[node]))
            visit({tile.picture, tile.corner, tile.size, placement.transform, placement.opacity,
                   placement.tint});
    }
    for (const ArtPiece& piece : frames.at(frame).art) visit(piece);
}

Fit collider_on_frame(const Level& level, const ClipFrames& source, std::size_t frame,
                      const ClipFrames::Box& box, const Shape* shape) {
    const GodotLevel& godot = *level.godot;
    if (!box.collider)
        return {{}, shape == nullptr ? "" : "it has no shape at that time; key one in Godot first"};
    Fit fit = shape == nullptr ? Fit{*box.collider}
                               : fitted(*box.collider, box.collider->shape(godot.room), *shape);
    if (box.is_on() != (shape != nullptr)) fit.collider.is_disabled = shape == nullptr;
    const Collider& old = *box.collider;
    const bool is_resized = !is_close(fit.collider.form, old.form);
    const bool is_moved = !is_close(fit.collider.placing.position, old.placing.position);
    const bool is_turned = !is_close(fit.collider.placing.rotation, old.placing.rotation);
    if (!fit.why_not.empty() || (!is_resized && !is_moved && !is_turned && box.is_on() == (shape != nullptr)))
        return fit;

    const Clip& clip = godot.clips[source.frames[frame].clip];
    const auto users = godot.users.find(old.form_section.raw);
    if (!clip.section) {
        fit.why_not = "an AnimatedSprite2D's frames hold no shapes; Godot needs an AnimationPlayer for that";
    } else if (source.shared_clips.contains(clip.section.raw)) {
        fit.why_not = "several players here have this animation; open the scene that it is made in";
    } else if (clip.root == no_node || !godot.tree.is_within(old.node, clip.root) ||
               (godot.tree[clip.player].owner != 0 &&
                !godot.tree.is_within(old.node, godot.tree[clip.player].owner))) {
        fit.why_not = "it is outside the scene that this animation belongs to";
    } else if (box.is_area_off) {
        fit.why_not = "its area's monitoring is off at that time; change that track in Godot";
    } else if (is_resized && box.swaps_shape) {
        fit.why_not = "this animation swaps its shape resource, so resize that in Godot";
    } else if (is_resized && old.form.is_resource() && users != godot.users.end() &&
               users->second.size() > 1) {
        fit.why_not =
            "it shares its shape, so a key would resize the others too; at rest, choose Only this one, "
            "resize it, save and reopen";
    }
    for (const Track& track : *clip.tracks) {
        const bool is_touched = track.is_of_shape ? is_resized
                                : track.property == "position"
                                    ? is_moved
                                    : track.property.starts_with("rotation") && is_turned;
        if (is_touched && (track.axis || track.blend == Track::Blend::bezier) &&
            godot.tree.find(clip.root, track.node) == old.node)
            fit.why_not = "it is keyed by a curve or one axis at a time, which Graze does not write";
    }
    return fit;
}

std::string ClipFrames::settle(const Level& level, const Scene& before, const Setup& /*setup*/,
                               Flipbook& book) const {
    const Flipbook& old = *before.flipbook();
    if (book.tracks.size() != rows.size()) return "a new box needs a node; draw it at rest, save and reopen";
    if (book.frames.size() != frames.size()) return "frames are added in Godot";
    const Bounds& room = level.godot->room;
    const LevelEdits edits = edits_after(level, rows, before, book);
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        const std::optional<Collider> was = rest_of(level, before.level_edits(), rows[row], old.tracks[row]);
        const std::optional<Collider> now = rest_of(level, edits, rows[row], book.tracks[row]);
        const bool has_new_rest = edits.instance_shifts != before.level_edits().instance_shifts ||
                                  (was && now && old.tracks[row].rest->shape != book.tracks[row].rest->shape);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            if (book.frames[frame].seconds != old.frames[frame].seconds)
                return "a frame's length is changed in Godot";
            const Shape* shown = old.frames[frame].box(row);
            const Shape* wanted = book.frames[frame].box(row);
            const bool is_same = shown == nullptr || wanted == nullptr ? shown == wanted : *shown == *wanted;
            if (is_same && (!has_new_rest || shown == nullptr)) continue;
            const Box box = frames[frame].boxes[row].resting_on(now ? &*now : nullptr, edits);
            if (has_new_rest && box.collider && shown != nullptr) {
                // In the game, just those frames follow the rest pose that do not key it.
                const Shape followed = frames[frame]
                                           .boxes[row]
                                           .resting_on(was ? &*was : nullptr, before.level_edits())
                                           .collider->shape(room);
                const std::optional<Vec2> shift = shift_between(followed, *shown);
                book.frames[frame].set_box(
                    row, shift && is_close(*shift, {}) ? box.collider->shape(room) : *shown);
            } else if (box.collider && shown != nullptr && wanted != nullptr) {
                book.frames[frame].set_box(row, nearest_shape(*box.collider, *shown, *wanted));
            }
            const Fit fit = collider_on_frame(level, *this, frame, box, book.frames[frame].box(row));
            if (!fit.why_not.empty()) return fit.why_not;
        }
    }
    return {};
}

}  // namespace graze::godot
