#include "document/document.hpp"

#include <atomic>

#include "levels/edit_check.hpp"
#include "levels/frame_edits.hpp"
#include "levels/level_scene.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

std::uint64_t new_stamp() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// Past this many changes, finding all the contacts afresh is quicker than following each.
bool is_sweeping(std::size_t changes, std::size_t shapes) { return changes > 2000 && changes > shapes / 4; }

void drop_missing(Selection& selection, const Scene& scene) {
    std::vector<ShapeId> kept = selection.ids();
    const bool lost_partner = selection.partner() && scene.find(selection.partner()->id) == nullptr;
    if (std::erase_if(kept, [&](ShapeId id) { return scene.find(id) == nullptr; }) > 0 || lost_partner)
        selection = Selection(std::move(kept));
}

}  // namespace

Document::Document(const Scene& scene, std::string path, std::shared_ptr<const Level> level)
    : state_{scene},
      level_(std::move(level)),
      path_(std::move(path)),
      version_(new_stamp()),
      saved_version_(version_),
      revision_(version_),
      listing_revision_(version_) {
    for (std::size_t index = 0; level_ && index < level_->layers.size(); ++index)
        layers_.row_of(level_->layers[index].name);
    scene.for_each([this](ShapeId, const Item& item) { layers_.count(item, 1); });
    rebuild_world();
}

void Document::rebuild_world() {
    // The old one goes first, so that a large scene is not in memory twice.
    world_ = ContactSet();
    world_ = contacts_of(scene(), {max_live_pairs + live_pairs_per_shape * scene().size()}, layers_.groups);
}

void Document::show(State next) {
    std::size_t changes = 0;
    next.scene.for_each_change(state_.scene, [&](ShapeId, const Item*, const Item*) { ++changes; });
    const bool rebuilds =
        is_sweeping(changes, next.scene.size()) || next.scene.setup().apart != scene().setup().apart;
    const bool changed =
        changes > 0 || next.scene.formulas() != scene().formulas() || next.scene.setup() != scene().setup() ||
        &next.scene.level_edits() != &scene().level_edits() || next.scene.flipbook() != scene().flipbook() ||
        next.scene.playhead() != scene().playhead() || &next.scene.annotations() != &scene().annotations();

    bool relisted = false;
    next.scene.for_each_change(state_.scene, [&](ShapeId id, const Item* before, const Item* after) {
        if (before != nullptr) layers_.count(*before, -1);
        if (after != nullptr) layers_.count(*after, 1);
        relisted =
            relisted || !before || !after || before->name != after->name || before->layer != after->layer;
        if (rebuilds) return;
        const bool is_live = after != nullptr && !after->hidden;
        if (world_.contains(id) && (!is_live || world_.group(id) != layers_.groups.group_of(*after)))
            world_.remove(id);
        if (is_live && !world_.contains(id)) world_.add(id, after->shape, layers_.groups.group_of(*after));
        if (is_live && world_.shape(id) != after->shape) world_.move(id, after->shape);
    });
    state_ = std::move(next);
    if (rebuilds) rebuild_world();
    if (changed) revision_ = new_stamp();
    if (relisted) listing_revision_ = revision_;
}

void Document::show_frame(std::optional<Playhead> playhead) {
    cancel();
    State next = state_;
    pose(next.scene, playhead);
    drop_missing(next.selection, next.scene);
    show(std::move(next));
}

bool Document::preview(const Change& change, Unheld unheld) {
    const State& start = before_preview_ ? *before_preview_ : state_;
    State next = start;
    change(next);
    if (level_ && unheld == Unheld::rounded && !next.scene.playhead())
        round_to_format(*level_, start.scene, next.scene);
    if (level_) spread_tile_edits(*level_, start.scene, next.scene);
    const std::string unheld_frames = settle_frames(level_.get(), start.scene, next.scene);
    drop_missing(next.selection, next.scene);

    bool valid = true;
    next.scene.for_each_change(state_.scene, [&](ShapeId, const Item*, const Item* after) {
        valid = valid && (after == nullptr ||
                          (is_valid(after->shape) && is_valid(Point{after->move.x, after->move.y})));
    });
    refusal_ = !valid                   ? "that would take a number past the limit of 1e18"
               : !unheld_frames.empty() ? unheld_frames
               : level_ && unheld != Unheld::allowed
                   ? why_not_held(*level_, at_rest(start.scene), at_rest(next.scene))
                   : "";
    if (!refusal_.empty()) return false;

    if (!before_preview_) before_preview_ = state_;
    show(std::move(next));
    return true;
}

void Document::commit(std::string label, bool merge) {
    if (!before_preview_) return;
    State before = std::move(*before_preview_);
    before_preview_.reset();
    if (before.scene == state_.scene) return;

    const bool joins = merge && redo_.empty() && undo_label() == label && is_modified();
    if (!joins) undo_.push_back({std::move(label), std::move(before), version_});
    redo_.clear();
    version_ = new_stamp();
}

void Document::cancel() {
    if (before_preview_) show(std::move(*before_preview_));
    before_preview_.reset();
}

void Document::travel(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to) {
    cancel();
    unchoose_point();
    if (from.empty()) return;
    HistoryStep step = std::move(from.back());
    from.pop_back();
    to.push_back({std::move(step.label), state_, version_});
    show(std::move(step.state));
    version_ = step.version;
}

void Document::mark_saved(std::string path) {
    path_ = std::move(path);
    saved_version_ = version_;
}

std::optional<std::size_t> Document::chosen_point() const {
    if (!chosen_point_ || selection().empty() || selection().ids().front() != chosen_point_->first)
        return std::nullopt;
    const auto [id, index] = *chosen_point_;
    const Shape& shape = scene().at(id).shape;
    const bool has_list = std::holds_alternative<Polygon>(shape) || std::holds_alternative<Polyline>(shape);
    return has_list && index < points_of(shape).size() ? std::optional(index) : std::nullopt;
}

FilesRead Document::inputs() const {
    FilesRead all = on_disk.files;
    if (!scene().setup().image.empty()) all.linked.insert(scene().setup().image);
    return all;
}

}  // namespace graze
