#include "features/recording/frame_scene.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/shape_json.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// In a scene "move" is a path that starts at the shape, so the move that ended there is kept as "wanted".
Item item_for(LoggedShape logged) {
    Item item{std::move(logged.shape), std::move(logged.name), std::move(logged.layer)};
    item.role = logged.role;
    // A layer gives the shape a colour, and a heading in the list.
    if (item.layer.empty() && logged.move) item.layer = "movers";
    if (item.layer.empty() && logged.role.value_or(Role::solid) != Role::solid)
        item.layer = name(*logged.role);
    std::vector<std::string> members;
    if (logged.move) members.push_back("\"wanted\": " + pair_json(*logged.move));
    for (const Property& value : listed_values(logged.values))
        members.push_back(
            kept_member(fmt::format("{}: {}", json_string(value.name), value.value), {"wanted"}));
    if (!members.empty()) item.extras.edit().members = std::move(members);
    return item;
}

}  // namespace

FrameScene::FrameScene(const Scene& level) : scene_(without_shapes(level)) {
    level.for_each([&](ShapeId, const Item& item) {
        level_ids_.push_back(scene_.add(with_role_spelled_out(item, level.setup())));
    });
}

void FrameScene::go_to(const Replay& replay, std::size_t frame) {
    const Recording& recording = replay.recording();
    const ReplayBodies& bodies = replay.finder().bodies();
    tracks_.resize(recording.track_count());
    for (TrackId track = 0; track < tracks_.size(); ++track) {
        Shown& shown = tracks_[track];
        const std::size_t changes = recording.changes_until(track, frame);
        const std::size_t before = std::exchange(shown.changes, changes);
        if (before == changes && !shown.has_move) continue;

        std::optional<LoggedShape> logged = recording.shape_at(track, frame);
        shown.has_move = logged && logged->move;
        if (logged && shown.id) {
            scene_.replace(*shown.id, item_for(std::move(*logged)));
        } else if (logged) {
            shown.id = scene_.add(item_for(std::move(*logged)));
            track_of_[*shown.id] = track;
        } else if (shown.id) {
            scene_.remove(*shown.id);
            track_of_.erase(*shown.id);
            shown.id.reset();
        }
        if (const std::optional<BodyId> replaced = bodies[bodies.id_of(track)].replaces;
            replaced && (before == 0 || changes == 0)) {
            Item item = scene_.at(level_ids_[*replaced]);
            item.hidden = changes > 0;
            scene_.replace(level_ids_[*replaced], std::move(item));
        }
    }
}

void FrameScene::keep_choices_of(const Scene& edited) {
    if (edited.setup() != scene_.setup()) scene_.set_setup(edited.setup());
    if (edited.formulas() == scene_.formulas()) return;
    for (const FormulaSource& old : std::vector(scene_.formulas())) scene_.set_formula({old.pair});
    for (const FormulaSource& formula : edited.formulas()) scene_.set_formula(formula);
}

std::optional<ShapeId> FrameScene::shape_of_track(TrackId track) const {
    return track < tracks_.size() ? tracks_[track].id : std::nullopt;
}

std::optional<ShapeId> FrameScene::shape_of_body(BodyId body) const {
    if (body < level_ids_.size()) return level_ids_[body];
    return shape_of_track(body - static_cast<BodyId>(level_ids_.size()));
}

std::optional<TrackId> FrameScene::track_of(ShapeId id) const {
    const auto found = track_of_.find(id);
    return found == track_of_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace graze
