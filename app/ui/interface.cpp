#include "ui/interface.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <utility>

#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/lesson_commands.hpp"
#include "editor/level_commands.hpp"
#include "editor/motion_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/soft_wrap.hpp"
#include "ui/layout.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

using Kind = InputEvent::Kind;

constexpr double presentation_scale = 1.35;

/// Whether a text box leaves this shortcut to the editor.
bool works_while_typing(const Shortcut& shortcut) {
    constexpr std::array keys{Key{'S'}, Key{'O'}, Key{'N'}, Key{'Q'}, Key{'1'}, Key{'2'},
                              Key{'3'}, Key{'4'}, Key{'5'}, Key{'6'}, Key{'P'}, Key::enter};
    return shortcut.modifiers.ctrl && std::ranges::count(keys, shortcut.key) > 0;
}

}  // namespace

struct Interface::State {
    Editor& editor;
    Kit kit;
    compat::Clipboard clipboard{[this] { return kit.stand_ins.hide(editor.host.read_clipboard()); },
                                [this](const std::string& text) {
                                    editor.host.write_clipboard(kit.stand_ins.restore(unwrapped(text)));
                                }};
    TextFields fields;
    ShapeListPanel shape_list;
    BottomPanel bottom;
    InspectorPanel inspector;
    Dialogs dialogs;
    double last_time = 0;
    bool typing = false;
    bool menu_open = false;

    void take_event(InputEvent event);
    void finish_typing();
    /// Returns the step that the pointer is on.
    std::optional<std::size_t> draw_panels(const Layout& layout);
    void draw_window(Vec2 size);
};

void Interface::State::take_event(InputEvent event) {
    event.character = kit.stand_ins.hide(event.character);
    // In a text box ImGui would undo all that was typed on Esc. A formula is kept, and the box just let go.
    if (event.key == Key::escape && event.down && kit.typing_formula) return finish_typing();
    compat::feed(event);
    if (event.kind == Kind::button && event.down)
        fields.commit_unless_at(kit, from_imgui(ImGui::GetIO().MousePos));
    if (event.kind == Kind::focus_lost) cancel_gesture(editor);
    if (event.kind == Kind::key) hold_key(editor, event.key, event.down && !typing);
    if (event.kind == Kind::key && event.key == Key::space) editor.space_held = event.down && !typing;

    const bool is_press = (event.kind == Kind::key || event.kind == Kind::key_repeat) && event.down;
    const Shortcut shortcut{event.key, event.modifiers};
    if (is_press && event.kind == Kind::key) kit.key = shortcut;
    // The formula box has no undo of its own: wrapping would confuse it.
    const bool undoes_formula =
        kit.typing_formula && shortcut.modifiers.ctrl && (event.key == Key{'Z'} || event.key == Key{'Y'});
    const bool is_shortcut =
        is_press && !menu_open && (!typing || works_while_typing(shortcut) || undoes_formula);
    if (is_shortcut && typing && !undoes_formula) finish_typing();
    kit.run_commands(editor);
    if (is_shortcut) press_key(editor, shortcut, event.kind == Kind::key_repeat);
}

void Interface::State::finish_typing() {
    fields.finish(kit);
    compat::end_text_input();
    kit.run_commands(editor);
}

std::optional<std::size_t> Interface::State::draw_panels(const Layout& layout) {
    const auto in_panel = [&](const char* id, const Bounds& area, double top_margin,
                              const std::function<void()>& draw) {
        if (area.max.x <= area.min.x || area.max.y <= area.min.y) return;
        begin_panel(kit, id, area, top_margin);
        draw();
        ImGui::EndChild();
    };
    const auto say_hidden = [&] {
        kit.paragraph("Hidden until you have answered.", Face::small, kit.palette.muted);
    };
    if (!editor.is_presenting) draw_toolbar(kit, fields, editor, layout.toolbar);
    in_panel("shapes", layout.list, 12, [&] {
        editor.lesson ? draw_lesson_panel(kit, *editor.lesson) : shape_list.draw(kit, fields, editor);
    });
    in_panel("bottom", layout.table, hides_verdict(editor) ? 12 : 2,
             [&] { hides_verdict(editor) ? say_hidden() : bottom.draw(kit, fields, editor); });
    std::optional<std::size_t> lit_step;
    in_panel("inspector", layout.inspector, 12, [&] { lit_step = inspector.draw(kit, fields, editor); });
    return lit_step;
}

void Interface::State::draw_window(Vec2 size) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
    ImGui::Begin("Graze", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);

    const Layout layout = lay_out(kit, editor, size, ImGui::GetFrameHeight());
    draw_splitters(kit, layout);
    read_canvas_input(kit, editor, layout.canvas);
    if (const std::optional<double> wait = advance_formula_work(editor)) kit.wake_in(*wait);
    if (advance_motion(editor, ImGui::GetIO().DeltaTime)) kit.wake_in(0);
    if (advance_lint(editor)) kit.wake_in(0);
    if (check_task(editor)) kit.wake_in(0.02);

    draw_menu_bar(kit, editor);
    if (editor.overlay_kind != OverlayKind::none && !hides_verdict(editor))
        draw_overlay_bar(kit, editor, layout.overlay_bar);
    const std::optional<std::size_t> lit_step = draw_panels(layout);
    draw_canvas(kit, editor, layout.canvas, lit_step);
    draw_status_bar(kit, editor, layout.status);
    const bool was_bare = !menu_open;
    dialogs.draw(kit, editor);
    menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    if (was_bare && !menu_open) kit.result.bare_canvas = layout.canvas;
    ImGui::End();
}

Interface::Interface(Editor& editor) : state_(new State{editor}) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would need frames while idle.
    io.ConfigInputTextCursorBlink = false;
    compat::connect_input(state_->clipboard);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Interface::~Interface() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

FrameResult Interface::run_frame(const FrameInput& input, EventQueue& events) {
    State& state = *state_;
    Kit& kit = state.kit;
    kit.result = {};
    kit.key.reset();
    kit.deciding_row.reset();
    kit.step_tops.clear();
    if (kit.frames_without_input > 0) {
        --kit.frames_without_input;
    } else {
        for (const InputEvent& event : events.take_frame()) state.take_event(event);
    }

    kit.typing_formula = false;
    kit.last_frame_seconds = input.last_frame_seconds;
    finish_opening(state.editor);
    kit.scale = input.content_scale * state.editor.settings.text_scale;
    if (state.editor.is_presenting) {
        // In twentieths, so that resizing the window seldom makes the fonts anew.
        const double fitting =
            std::floor(20 * input.size.x / kit.scale / (state.editor.lesson ? 1100 : 900)) / 20;
        kit.scale *= std::clamp(fitting, 1.0, presentation_scale);
    }
    kit.palette = palette_for(state.editor.settings.light_theme);
    apply_theme(kit.palette, kit.scale);
    kit.fonts.update(kit.scale);

    ImGuiIO& io = ImGui::GetIO();
    // A minimised window has no size, and the layout still needs one.
    const Vec2 size{std::max(input.size.x, 320.0), std::max(input.size.y, 240.0)};
    io.DisplaySize = to_imgui(size);
    io.DeltaTime =
        static_cast<float>(std::max(input.time - std::exchange(state.last_time, input.time), 1e-4));
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    {
        const UsingFace using_face(kit.fonts, Face::body);
        state.draw_window(size);
    }
    state.typing = io.WantTextInput;
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput) kit.result.cursor = Cursor::text;
    kit.result.is_dragging = ImGui::IsAnyMouseDown();
    ImGui::Render();

    kit.run_commands(state.editor);
    if (kit.fonts.wants_update() || kit.frames_without_input > 0) kit.wake_in(0);
    return kit.result;
}

void Interface::finish_typing() { state_->finish_typing(); }

void Interface::render() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

}  // namespace graze
