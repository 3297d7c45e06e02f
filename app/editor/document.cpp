#include "editor/document.hpp"

#include <atomic>

namespace graze {
namespace {

std::uint64_t new_stamp() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

Document::Document(const Scene& scene, std::string path)
    : path_(std::move(path)),
      version_(new_stamp()),
      saved_version_(version_),
      revision_(version_),
      listing_revision_(version_) {
    show({scene, {}});
}

void Document::show(State next) {
    bool changed = next.scene.formulas() != state_.scene.formulas();
    bool relisted = false;
    next.scene.for_each_change(state_.scene, [&](ShapeId id, const Item* before, const Item* after) {
        const bool was_live = before != nullptr && !before->hidden;
        const bool is_live = after != nullptr && !after->hidden;
        if (was_live && is_live && before->shape != after->shape) world_.move(id, after->shape);
        if (was_live && !is_live) world_.remove(id);
        if (!was_live && is_live) world_.add(id, after->shape);
        changed = true;
        relisted =
            relisted || !before || !after || before->name != after->name || before->layer != after->layer;
    });
    state_ = std::move(next);
    if (changed) revision_ = new_stamp();
    if (relisted) listing_revision_ = revision_;
}

bool Document::preview(const Change& change) {
    State next = before_preview_.value_or(state_);
    change(next);
    bool valid = true;
    next.scene.for_each_change(state_.scene, [&](ShapeId, const Item*, const Item* after) {
        valid = valid && (after == nullptr ||
                          (is_valid(after->shape) && is_valid(Point{after->move.x, after->move.y})));
    });
    if (!valid) return false;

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

}  // namespace graze
