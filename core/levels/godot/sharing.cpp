#include "levels/godot/sharing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/godot/godot_level.hpp"
#include "levels/godot/tile_maps.hpp"

namespace graze::godot {
namespace {

struct ObjectEdit {
    ShapeId id;
    Shape before;
    Shape after;
};

std::map<std::uint32_t, ObjectEdit> object_edits(const Scene& before, const Scene& after) {
    std::map<std::uint32_t, ObjectEdit> edits;
    after.for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        if (old != nullptr && now != nullptr && now->origin.kind == Origin::Kind::object &&
            old->shape != now->shape)
            edits.emplace(now->origin.index, ObjectEdit{id, old->shape, now->shape});
    });
    return edits;
}

/// Objects are added in their order, so one's id tells another's. Empty if that has been deleted.
std::optional<ShapeId> id_of_object(const Scene& scene, ShapeId known, std::uint32_t object) {
    const ShapeId id = known - scene.at(known).origin.index + object;
    const Item* item = scene.find(id);
    return item != nullptr && item->origin == Origin{Origin::Kind::object, 0, object} ? std::optional(id)
                                                                                      : std::nullopt;
}

/// Gives the others that share the shape of `id` the form of `model`. Instances of the same node that were
/// placed as `was` is, are placed as `model` is.
void reshape_others(const Level& level, Scene& scene, ShapeId id, const Collider& was,
                    const Collider& model) {
    const GodotLevel& godot = *level.godot;
    const LevelEdits& edits = scene.level_edits();
    const MarkupNode* home = home_of(level, model.node, "position").raw;
    for (const std::uint32_t other : godot.users.at(model.form_section.raw)) {
        const std::optional<ShapeId> other_id = id_of_object(scene, id, other);
        if (!other_id || other_id == id || edits.unshared.contains(other)) continue;
        const Collider& read = godot.colliders[other];
        Collider follower = collider_with(level, edits, other, scene.at(*other_id).shape).collider;
        follower.form = model.form;
        if (home_of(level, read.node, "position").raw == home &&
            is_close(follower.placing.position, was.placing.position) &&
            is_close(follower.placing.rotation, was.placing.rotation)) {
            follower.placing.position = model.placing.position;
            follower.placing.rotation = model.placing.rotation;
        }
        const bool is_as_read = is_close(follower.form, read.form) &&
                                is_close(follower.placing.position, read.placing.position) &&
                                is_close(follower.placing.rotation, read.placing.rotation);
        scene.set_shape(*other_id,
                        translated(is_as_read ? level.objects[other].item.shape : follower.shape(godot.room),
                                   shift_of(level, edits, other)));
    }
}

/// The first animation that keys the node's place or, with `of_form`, its size.
const Clip* clip_that_keys(const GodotLevel& godot, NodeId node, bool of_form) {
    for (const Clip& clip : godot.clips) {
        if (!godot.tree.is_within(node, clip.root)) continue;
        for (const Track& track : *clip.tracks) {
            const bool bears =
                of_form ? track.is_of_shape || track.property == "shape" || track.property == "polygon"
                        : track.property == "position";
            if (bears && godot.tree.find(clip.root, track.node) == node) return &clip;
        }
    }
    return nullptr;
}

}  // namespace

Vec2 shift_of(const Level& level, const LevelEdits& edits, std::uint32_t object) {
    if (edits.instance_shifts.empty()) return {};
    const auto found =
        edits.instance_shifts.find(level.godot->instance_of(level.godot->colliders[object].node));
    return found == edits.instance_shifts.end() ? Vec2{} : found->second;
}

Fit collider_with(const Level& level, const LevelEdits& edits, std::uint32_t object, const Shape& shape) {
    return fitted(level.godot->colliders[object], level.objects[object].item.shape,
                  translated(shape, shift_of(level, edits, object) * -1));
}

MarkupRef home_of(const Level& level, NodeId node, std::string_view key) {
    const MarkupRef home = level.godot->stage().of(node).home(key);
    return home ? home : level.godot->tree[node].sections.front();
}

void spread_shared_edits(const Level& level, const Scene& before, Scene& after) {
    const GodotLevel& godot = *level.godot;
    std::map<std::uint32_t, Vec2> moved;
    std::set<const MarkupNode*> reshaped;
    for (const auto& [object, edit] : object_edits(before, after)) {
        const Collider& read = godot.colliders[object];
        if (const std::optional<Vec2> shift = shift_between(edit.before, edit.after)) {
            if (moved.contains(object)) continue;
            // The pieces of one node move together.
            for (std::uint32_t piece = object - read.piece; piece < object - read.piece + read.pieces;
                 ++piece) {
                moved[piece] = *shift;
                const std::optional<ShapeId> id =
                    piece == object ? std::nullopt : id_of_object(before, edit.id, piece);
                if (id && after.find(*id) != nullptr)
                    after.set_shape(*id, translated(before.at(*id).shape, *shift));
            }
            continue;
        }
        const Fit was = collider_with(level, before.level_edits(), object, edit.before);
        const Fit now = collider_with(level, before.level_edits(), object, edit.after);
        if (now.why_not.empty() && !is_close(was.collider.form, now.collider.form) &&
            !after.level_edits().unshared.contains(object) && reshaped.insert(read.form_section.raw).second)
            reshape_others(level, after, edit.id, was.collider, now.collider);
    }
    std::map<NodeId, Vec2> shifts;
    for (const auto& each : moved) {
        const NodeId instance = godot.instance_of(godot.colliders[each.first].node);
        const auto moves_alike = [&](std::uint32_t other) {
            return moved.contains(other) && is_close(moved.at(other), each.second);
        };
        if (instance != Level::none && godot.instances.at(instance).front() == each.first &&
            std::ranges::all_of(godot.instances.at(instance), moves_alike))
            shifts[instance] = each.second;
    }
    if (shifts.empty()) return;
    LevelEdits edits = after.level_edits();
    for (const auto& [instance, shift] : shifts) {
        Vec2& total = edits.instance_shifts[instance];
        total = total + shift;
        if (is_close(total, {})) edits.instance_shifts.erase(instance);
    }
    after.set_level_edits(std::move(edits));
}

std::optional<Sharing> sharing_of(const Level& level, const Scene& scene, ShapeId id) {
    const Origin& origin = scene.at(id).origin;
    if (!level.godot || origin.kind != Origin::Kind::object) return std::nullopt;
    const GodotLevel& godot = *level.godot;
    const Collider& own = godot.colliders[origin.index];
    if (own.pieces > 1 || own.form.kind == Form::Kind::boundary) return std::nullopt;
    const std::set<std::uint32_t>& unshared = scene.level_edits().unshared;
    Sharing sharing{0, own.form_section.file == &level.files.front() ? "" : file_name_of(own.form_section),
                    unshared.contains(origin.index), godot.tree[own.node].scene_tile == no_node};
    for (const std::uint32_t other : godot.users.at(own.form_section.raw))
        sharing.others +=
            other != origin.index && !unshared.contains(other) && id_of_object(scene, id, other) ? 1 : 0;
    return sharing.others > 0 || sharing.is_unshared || !sharing.file.empty() ? std::optional(sharing)
                                                                              : std::nullopt;
}

std::string sharing_text(const Sharing& sharing) {
    if (sharing.is_unshared)
        return "A resize changes only this one. It gets a shape of its own in this scene.";
    const std::string saved =
        fmt::format("is saved in {}, for every scene that uses that", printable(sharing.file));
    if (sharing.others == 0) return fmt::format("A resize {}.", saved);
    return fmt::format("A resize also changes {} here{}.", counted(sharing.others, "other shape"),
                       sharing.file.empty() ? "" : ", and " + saved);
}

void set_unshared(const Level& level, Scene& scene, ShapeId id, bool is_unshared) {
    const std::uint32_t object = scene.at(id).origin.index;
    const Collider& read = level.godot->colliders[object];
    LevelEdits edits = scene.level_edits();
    is_unshared ? void(edits.unshared.insert(object)) : void(edits.unshared.erase(object));
    scene.set_level_edits(std::move(edits));
    const Collider now = collider_with(level, scene.level_edits(), object, scene.at(id).shape).collider;
    if (is_unshared) return reshape_others(level, scene, id, now, read);
    // One that has been resized brings the others along, and one that has not takes their size.
    if (!is_close(now.form, read.form)) return reshape_others(level, scene, id, read, now);
    for (const std::uint32_t other : level.godot->users.at(read.form_section.raw)) {
        const std::optional<ShapeId> other_id = id_of_object(scene, id, other);
        if (other_id && other_id != id && !scene.level_edits().unshared.contains(other))
            return reshape_others(
                level, scene, *other_id, read,
                collider_with(level, scene.level_edits(), other, scene.at(*other_id).shape).collider);
    }
}

std::string edit_caution(const Level& level, const Scene& before, const Scene& after) {
    const GodotLevel& godot = *level.godot;
    const std::map<std::uint32_t, ObjectEdit> edits = object_edits(before, after);
    if (edits.empty() || before.level_edits().unshared != after.level_edits().unshared) return {};
    const auto& [object, edit] = *edits.begin();
    const bool is_resized = !shift_between(edit.before, edit.after);
    std::string caution;
    const std::optional<Sharing> sharing = is_resized ? sharing_of(level, after, edit.id) : std::nullopt;
    if (sharing && !sharing->is_unshared &&
        !is_close(collider_with(level, before.level_edits(), object, edit.before).collider.form,
                  collider_with(level, after.level_edits(), object, edit.after).collider.form))
        caution = "This shape is shared. " + sharing_text(*sharing) + " ";
    NodeId node = godot.colliders[object].node;
    if (before.level_edits().instance_shifts != after.level_edits().instance_shifts)
        node = godot.instance_of(node);
    if (const Clip* clip = node == Level::none ? nullptr : clip_that_keys(godot, node, is_resized))
        caution += fmt::format("The animation {} also sets its {}, and will overwrite this when it plays.",
                               in_quotes(clip->name), is_resized ? "size" : "position");
    return std::string(trimmed(caution));
}

}  // namespace graze::godot
