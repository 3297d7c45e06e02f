#include "shell/shell.hpp"

#include <imgui_impl_opengl3.h>

#include "render/surface.hpp"
#include "shell/frame_parts.hpp"
#include "shell/input_router.hpp"
#include "shell/layout.hpp"
#include "widgets/soft_wrap.hpp"
#include "widgets/theme.hpp"
#include "workbench/framing.hpp"
#include "workbench/pointer.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

constexpr double presentation_scale = 1.35;
/// ImGui needs a few frames to settle after input: popups size themselves, hover catches up.
constexpr int frames_after_activity = 3;

/// While input is queued, frames are worked through but shown no more often than this.
constexpr double longest_unshown_time = 0.03;

/// In points: what the bottom panel's tabs leave for a panel's own switches, if they can.
constexpr double room_beside_bottom_tabs = 216;

}  // namespace

struct Shell::State {
    Workbench& workbench;
    Platform& platform;
    Panels panels;
    Kit kit;
    compat::Clipboard clipboard{[this] { return kit.stand_ins.hide(workbench.host.read_clipboard()); },
                                [this](const std::string& text) {
                                    workbench.host.write_clipboard(kit.stand_ins.restore(unwrapped(text)));
                                }};
    InputRouter router{kit, workbench};
    DialogWindow dialog;
    Bounds canvas;
    Vec2 window_size;
    /// The bottom panel has had something to show for this scene. It then stays, so that the canvas holds
    /// still.
    bool is_table_open = false;
    int frames_owed = frames_after_activity;
    double last_time = 0;
    double shown_at = 0;

    void take_input();
    void follow_file_dialog();
    void apply_look(Vec2 size);
    Layout arrange(Vec2 size);
    void draw_panels(const Layout& layout);
    /// Returns whether nothing covers the canvas.
    bool draw_window(const Layout& layout);
    void show(bool is_bare);
};

void Shell::State::take_input() {
    const bool closing = platform.take_close_request();
    const std::optional<std::string> dropped = platform.take_dropped_file();
    if (closing || dropped) router.finish_typing();
    if (closing) {
        cancel_gesture(workbench);
        run_action(workbench, "quit");
    }
    if (dropped) open_file(workbench, *dropped);
    if (platform.take_activity() || !platform.events().empty() || workbench.view.on_captured)
        frames_owed = frames_after_activity;
    router.take_frame(platform.events());
    follow_file_dialog();
}

void Shell::State::follow_file_dialog() {
    const bool was_open = workbench.dialogs.file_dialog.has_value();
    follow_system_chooser(workbench,
                          [this](const FileDialog& asked) { return platform.open_chooser(asked); });
    if (was_open && !workbench.dialogs.file_dialog) frames_owed = frames_after_activity;
}

void Shell::State::apply_look(Vec2 size) {
    kit.scale = platform.content_scale() * workbench.settings.text_scale;
    if (workbench.view.is_presenting && !workbench.view.is_embedded) {
        // In twentieths, so that resizing the window seldom makes the fonts anew.
        const double fitting = std::floor(20 * size.x / kit.scale / (workbench.staging ? 1100 : 900)) / 20;
        kit.scale *= std::clamp(fitting, 1.0, presentation_scale);
    }
    kit.palette = palette_for(workbench.settings.light_theme);
    apply_theme(kit.palette, kit.scale);
    kit.fonts.update(kit.scale);
}

Layout Shell::State::arrange(Vec2 size) {
    const auto tab = std::ranges::find(panels.bottom_tabs, workbench.view.panel, &Panels::Tab::id);
    if (workbench.view.wants_framing) is_table_open = false;
    if (!workbench.input.press && !(tab->is_empty && tab->is_empty(workbench))) is_table_open = true;
    workbench.view.has_one_pane = fits_one_pane(kit, size) && !workbench.view.is_embedded;
    if (workbench.view.has_one_pane && !has_content(workbench, workbench.view.front))
        workbench.view.front = workbench.staging ? Pane::left : Pane::right;
    const double top = workbench.view.is_embedded ? 0 : ImGui::GetFrameHeight();
    const Layout layout = lay_out(kit, workbench, panels, size, top, !is_table_open);
    const Bounds before = std::exchange(canvas, layout.canvas);
    const bool is_rescaled = workbench.camera.ui_scale != kit.scale;
    if (std::exchange(window_size, size) == size && before != canvas)
        follow_canvas(workbench, before, canvas, workbench.view.has_one_pane || is_rescaled);
    return layout;
}

void Shell::State::draw_panels(const Layout& layout) {
    const auto in_panel = [&](const char* id, const Bounds& area, double top_margin,
                              const Panels::Draw& draw) {
        if (area.max.x <= area.min.x || area.max.y <= area.min.y) return;
        begin_panel(kit, id, area, top_margin);
        draw(kit, workbench);
        ImGui::EndChild();
    };
    if (layout.toolbar.max.y > layout.toolbar.min.y) draw_toolbar(kit, workbench, panels, layout.toolbar);
    if (const Panels::Part* bar = Panels::shown(panels.above_canvas, workbench))
        draw_bar_above_canvas(kit, workbench, *bar, layout.above_canvas);
    in_panel("bottom", layout.table, 2, [&](Kit&, const Workbench&) {
        draw_tab_panel(kit, workbench, panels.bottom_tabs, workbench.view.panel, room_beside_bottom_tabs);
    });
    if (workbench.view.workspace != Workspace::level) {
        in_panel("side", layout.list, 12, Panels::shown(panels.side, workbench)->draw);
        return in_panel("inspector", layout.inspector, 12, Panels::shown(panels.inspector, workbench)->draw);
    }
    if (const Panels::Part* whole = Panels::shown(panels.whole_column, workbench))
        return in_panel("whole column", layout.inspector, 2, whole->draw);
    // The selection is shown under the tabs, so that a row does not move when it is clicked.
    const Bounds& column = layout.inspector;
    const Panels::Part* foot = Panels::shown(panels.under_column, workbench);
    const double split =
        column.max.y -
        (foot != nullptr ? std::round(std::min(kit.px(450), (column.max.y - column.min.y) * 0.56)) : 0);
    in_panel("column", {column.min, {column.max.x, split}}, 2, [&](Kit&, const Workbench&) {
        draw_tab_panel(kit, workbench, panels.column_tabs, workbench.view.column_tab);
    });
    if (foot == nullptr) return;
    kit.fill({{column.min.x, split}, {column.max.x, split + 1}}, kit.palette.border);
    in_panel("selection", {{column.min.x, split}, column.max}, 10, foot->draw);
}

bool Shell::State::draw_window(const Layout& layout) {
    if (!workbench.view.is_embedded) draw_menu_bar(kit, workbench, panels);
    draw_panels(layout);
    draw_canvas(kit, workbench, layout.canvas);
    if (!workbench.view.is_embedded) draw_status_bar(kit, workbench, layout.status);
    const bool was_bare = !router.is_menu_open;
    dialog.draw(kit, workbench, panels);
    router.is_menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    return was_bare && !router.is_menu_open;
}

void Shell::State::show(bool is_bare) {
    platform.set_title(window_title(workbench));
    platform.set_cursor(kit.result.cursor);
    if (!platform.events().empty() && platform.time() - shown_at <= longest_unshown_time) return;
    clear_surface(platform.size(), kit.palette.panel);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (is_bare)
        std::exchange(workbench.view.on_captured, {})(workbench, read_surface(platform.size(), canvas));
    platform.show_frame();
    shown_at = platform.time();
    kit.last_frame_seconds = shown_at - last_time;
}

Shell::Shell(Workbench& workbench, Platform& platform) : state_(new State{workbench, platform}) {
    for (const auto& feature : workbench.features) feature->add_panels(state_->panels);
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would need frames while idle.
    io.ConfigInputTextCursorBlink = false;
    compat::connect_input(state_->clipboard);
    state_->kit.fonts.system_font_for = [&platform](char32_t character) {
        return platform.font_for(character);
    };
    ImGui_ImplOpenGL3_Init(platform.shader_version());
}

Shell::~Shell() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

Bounds Shell::canvas() const { return state_->canvas; }

WakeIn Shell::frame() {
    State& state = *state_;
    Kit& kit = state.kit;
    Workbench& workbench = state.workbench;
    const double last_time = std::exchange(state.last_time, state.platform.time());
    const double seconds = std::max(state.last_time - last_time, 1e-4);
    // A minimised window has no size, and the layout still needs one.
    const Vec2 size{std::max(state.platform.size().x, 320.0), std::max(state.platform.size().y, 240.0)};

    kit.begin_frame();
    state.take_input();
    state.apply_look(size);
    ImGui::GetIO().DisplaySize = to_imgui(size);
    ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();

    bool is_captured = false;
    {
        const UsingFace using_face(kit.fonts, Face::body);
        begin_main_window(size, !workbench.view.is_embedded);
        const Layout layout = state.arrange(size);
        draw_splitters(kit, layout);
        read_canvas_input(kit, workbench, layout.canvas);
        // All change is made by here. From now on the workbench is only read.
        kit.result.wake_in = tick(workbench, seconds);
        is_captured = state.draw_window(layout) && workbench.view.on_captured;
        ImGui::End();
    }
    state.router.is_typing = ImGui::GetIO().WantTextInput;
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput) kit.result.cursor = Cursor::text;
    ImGui::Render();

    kit.run_commands(workbench);
    state.show(is_captured);
    const bool is_settling =
        --state.frames_owed > 0 || kit.fonts.wants_update() || kit.frames_without_input > 0;
    return is_settling ? 0 : kit.result.wake_in;
}

}  // namespace graze
