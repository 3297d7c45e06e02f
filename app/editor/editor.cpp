#include "editor/editor.hpp"

#include "editor/view_commands.hpp"

namespace graze {

bool Editor::edit(std::string label, const Document::Change& change) {
    const bool accepted = document.preview(change);
    document.commit(std::move(label), key_is_repeating);
    if (!accepted) warn("Nothing changed: that would take a number past the limit of 1e18.");
    return accepted;
}

void Editor::answer(std::size_t choice) {
    if (!question) return;
    const Command run = question->choices.at(choice).run;
    question.reset();
    if (run) run(*this);
}

void Editor::resize_canvas(Vec2 size, double ui_scale) {
    camera.size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    camera.ui_scale = ui_scale;
    if (std::exchange(wants_framing, false)) frame_all(*this);
}

const Inspection* Editor::inspection() const {
    const std::vector<ShapeId>& ids = document.selection().ids();
    if (ids.empty() || ids.size() > 2) return nullptr;

    if (inspected_.first != document.revision() || inspected_.second != ids) {
        inspected_ = {document.revision(), ids};
        inspection_.reset();
        std::optional<ShapeId> b;
        if (ids.size() == 2) {
            b = ids[1];
        } else if (document.world().contains(ids[0])) {
            b = document.world().nearest(ids[0]);
        }
        const Scene& scene = document.scene();
        if (b) inspection_ = {ids[0], *b, explain(scene.at(ids[0]).shape, scene.at(*b).shape)};
    }
    return inspection_ ? &*inspection_ : nullptr;
}

}  // namespace graze
