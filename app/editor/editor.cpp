#include "editor/editor.hpp"

#include <utility>

#include "editor/level_commands.hpp"
#include "editor/motion_commands.hpp"

namespace graze {

bool Editor::edit(std::string label, const Document::Change& change) {
    stop_playing(*this);
    const Scene before = document.scene();
    const bool accepted = document.preview(change);
    document.commit(std::move(label), key_is_repeating);
    if (accepted) mention_tile_edit(*this, before);
    if (!accepted) warn("Nothing changed: that would take a number past the limit of 1e18.");
    return accepted;
}

void Editor::answer(std::size_t choice) {
    if (!question) return;
    const Command run = question->choices.at(choice).run;
    question.reset();
    if (run) run(*this);
}

const Inspection* Editor::inspection() const {
    const Selection& selection = document.selection();
    if (selection.empty() || selection.size() > 2) return nullptr;

    if (inspected_.first != document.revision() || inspected_.second != selection ||
        inspected_y_up_ != y_runs_up()) {
        inspected_y_up_ = y_runs_up();
        inspected_ = {document.revision(), selection};
        inspection_.reset();
        overlay_.reset();
        std::vector<ShapeId> ids = selection.ids();
        if (const std::optional<Selection::Partner>& partner = selection.partner()) {
            ids.insert(partner->is_a ? ids.begin() : ids.end(), partner->id);
        } else if (ids.size() == 1 && document.world().contains(ids[0])) {
            if (const std::vector<ShapeId> nearest = document.world().nearest(ids[0]); !nearest.empty())
                ids.push_back(nearest.front());
        }
        const Scene& scene = document.scene();
        const auto is_answered = [&](ShapeId id) { return !self_crossing(scene.at(id).shape); };
        if (ids.size() == 2 && std::ranges::all_of(ids, is_answered))
            inspection_ = {ids[0], ids[1],
                           explain(scene.at(ids[0]).shape, scene.at(ids[1]).shape, y_runs_up())};
    }
    return inspection_ ? &*inspection_ : nullptr;
}

const Overlay* Editor::overlay() const {
    if (overlay_kind == OverlayKind::broad_phase) {
        static_cast<void>(inspection());
        if (!overlay_ || overlaid_.first != overlay_kind ||
            indexed_ != std::pair(document.revision(), camera))
            overlay_ = broad_phase_overlay(document.world(), camera.visible());
        overlaid_.first = overlay_kind;
        indexed_ = {document.revision(), camera};
        return &*overlay_;
    }
    const Inspection* pair = inspection();
    if (pair == nullptr || overlay_kind == OverlayKind::none) return nullptr;
    if (!overlay_ || overlaid_ != std::pair(overlay_kind, shown_axis)) {
        overlaid_ = {overlay_kind, shown_axis};
        overlay_ = overlay_for(overlay_kind, document.scene().at(pair->a).shape,
                               document.scene().at(pair->b).shape, shown_axis);
    }
    return &*overlay_;
}

}  // namespace graze
