#include "features/edit/shape_list_panel.hpp"

#include "base/text.hpp"
#include "features/edit/edit_feature.hpp"
#include "features/edit/selection_commands.hpp"
#include "widgets/icons.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/framing.hpp"

namespace graze {
namespace {

constexpr double row_height = 28;
constexpr double icon_width = 22;

/// The eye or the lock. It shows while its row is pointed at, or while it is switched on.
void draw_flag_button(Kit& kit, const Workbench& workbench, ShapeId id, const Item& item, bool Item::*flag,
                      const Bounds& box, bool row_hovered) {
    const bool is_eye = flag == &Item::hidden;
    move_pen(box.min);
    if (ImGui::InvisibleButton(is_eye ? "hide" : "lock", to_imgui(box.max - box.min))) {
        kit.send([id, flag](Workbench& w) { toggle_flag(w, {id}, flag); });
    }
    const Colour colour = ImGui::IsItemHovered() ? kit.palette.text : kit.palette.muted;
    if (row_hovered || item.*flag)
        (is_eye ? draw_eye_icon : draw_lock_icon)(kit, centre_of(box), item.*flag, colour);
    const Action& described = workbench.actions.at(is_eye ? "hide" : "lock");
    kit.tooltip(described.hint, described.shortcut());
}

void send_row_click(Kit& kit, ShapeId id) {
    const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    const bool renames = !adds && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    kit.send([=](Workbench& w) {
        w.notice = {};
        w.document.select(adds ? w.document.selection().toggled(id) : Selection({id}));
        if (renames) w.feature<EditFeature>().renaming = id;
        if (!boxes_meet(bounds(w.document.scene().at(id).shape), w.camera.visible())) frame_selection(w);
    });
}

void draw_shape_row(Kit& kit, const Workbench& workbench, ShapeId id) {
    const Item& item = workbench.document.scene().at(id);
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(row_height)}};
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         !workbench.input.press &&
                         ImGui::IsMouseHoveringRect(to_imgui(row.min), to_imgui(row.max));
    const Inspection* pair = workbench.inspection();
    const bool is_b = pair != nullptr && pair->b == id;
    const bool selected = workbench.document.selection().contains(id);
    const bool is_a = pair != nullptr && pair->a == id;
    Colour colour = is_b ? kit.palette.b : selected || is_a ? kit.palette.a : kit.palette.text;
    if (selected || hovered)
        kit.fill(inflated(row, -1), selected ? colour.faded(0.17) : kit.palette.raised, 5);
    if (item.hidden) colour = colour.faded(0.5);

    const double icon = kit.px(icon_width);
    const auto slot = [&](int from_right) {
        return Bounds{{row.max.x - (from_right + 1) * icon, row.min.y},
                      {row.max.x - from_right * icon, row.max.y}};
    };
    const double middle = centre_of(row).y;
    draw_shape_icon(kit, {row.min.x + kit.px(16), middle}, item.shape, colour);
    const std::string label = printable(workbench.document.scene().label(id));
    const bool shows_flags = hovered || item.hidden || item.locked;
    Bounds name{{row.min.x + kit.px(32), row.min.y}, {slot(shows_flags ? 2 : 0).min.x, row.max.y}};
    if ((is_a || is_b) && name.max.x - name.min.x > kit.px(70)) {
        name.max.x -= kit.write_in(name, is_b ? "B" : "A", Face::heading, colour, 1) + kit.px(6);
    }
    kit.write_in(name, label, Face::body, colour);

    ImGui::InvisibleButton("row",
                           to_imgui({std::max(slot(2).min.x - row.min.x, 1.0), row.max.y - row.min.y}));
    if (ImGui::IsItemClicked()) send_row_click(kit, id);
    kit.tooltip(label + "\nShift-click adds it to the selection. Double-click renames it.");
    draw_flag_button(kit, workbench, id, item, &Item::hidden, slot(2), hovered);
    draw_flag_button(kit, workbench, id, item, &Item::locked, slot(1), hovered);

    move_pen(slot(0).min);
    Kit::reserve(slot(0).max - slot(0).min);
    if (const Verdict status = strongest_verdict(workbench.document, id); status != Verdict::separate) {
        draw_verdict_icon(kit, centre_of(slot(0)), status);
        kit.tooltip(status == Verdict::touching ? "Touches another shape" : "Overlaps another shape");
    }
}

}  // namespace

void ShapeListPanel::draw_rename_row(Kit& kit, const Workbench& workbench, ShapeId id) {
    const Vec2 corner = pen();
    if (frames_renaming_ == 0) kit.focus_next();
    const bool typing =
        kit.field("##name", workbench.document.scene().at(id).name, {room().x, Face::body, {}, "Name"},
                  [id](Workbench& w, const std::string& typed) { rename(w, id, typed); });
    constexpr int frames_to_get_focus = 3;
    if (++frames_renaming_ > frames_to_get_focus && !typing)
        kit.send([](Workbench& w) { w.feature<EditFeature>().renaming.reset(); });
    move_pen(corner);
    Kit::reserve({1, kit.px(row_height)});
}

void ShapeListPanel::draw(Kit& kit, const Workbench& workbench) {
    kit.live_field("##filter", filter_, {room().x, Face::body, {}, "Filter…"});
    kit.tooltip("Show only shapes with these words in their name, type or layer");
    if (!workbench.feature<EditFeature>().renaming) frames_renaming_ = 0;

    const auto place_of = [&](ShapeId id) {
        const std::vector<ShapeRows::Row>& all = list_.rows(workbench.document, filter_);
        return std::ranges::find_if(all,
                                    [id](ShapeRows::Row row) { return row.id == id && !row.is_heading; }) -
               all.begin();
    };
    const std::vector<ShapeRows::Row>& rows = list_.rows(workbench.document, filter_);
    if (workbench.feature<EditFeature>().renaming &&
        place_of(*workbench.feature<EditFeature>().renaming) == std::ssize(rows) &&
        std::exchange(filter_, {}).empty()) {
        kit.send([](Workbench& w) {
            w.feature<EditFeature>().renaming.reset();
            w.warn("A tile is named after its place.");
        });
    }
    if (rows.empty()) {
        return kit.paragraph(filter_.empty() && workbench.document.scene().size() > 0
                                 ? "This level has only tiles. Type in the filter to list them."
                             : filter_.empty() ? "No shapes yet. Pick a tool above and draw one."
                                               : "No shape matches the filter.",
                             Face::small, kit.palette.muted);
    }

    ImGui::BeginChild("rows");
    const double height = kit.px(row_height);
    const Selection& selection = workbench.document.selection();
    const std::optional<ShapeId> lead =
        selection.empty() ? std::nullopt : std::optional(selection.ids().front());
    const bool starts_renaming = workbench.feature<EditFeature>().renaming && frames_renaming_ == 0;
    if (lead && (std::exchange(scrolled_to_, lead) != lead || starts_renaming) &&
        place_of(workbench.feature<EditFeature>().renaming.value_or(*lead)) < std::ssize(rows)) {
        Kit::scroll_to_row(
            static_cast<std::size_t>(place_of(workbench.feature<EditFeature>().renaming.value_or(*lead))),
            height);
    }
    Kit::rows(rows.size(), height, [&](std::size_t index) {
        const ShapeRows::Row row = rows[index];
        if (row.is_heading) {
            const std::string& layer = workbench.document.scene().at(row.id).layer;
            kit.write_in(Kit::reserve({room().x, height}), layer.empty() ? "no layer" : printable(layer),
                         Face::heading, kit.palette.muted);
        } else if (workbench.feature<EditFeature>().renaming == row.id) {
            draw_rename_row(kit, workbench, row.id);
        } else {
            draw_shape_row(kit, workbench, row.id);
        }
    });
    ImGui::EndChild();
}

}  // namespace graze
