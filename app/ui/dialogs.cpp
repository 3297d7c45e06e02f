#include <utility>

#include "base/text.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

/// ImGui fades the backdrop in over this long, and needs frames to do it.
constexpr double fade_seconds = 0.3;

void draw_question(Kit& kit, const Question& question) {
    kit.paragraph(question.text, Face::body, kit.palette.text, kit.px(460));
    Kit::reserve({kit.px(460), kit.px(4)});
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        if (index > 0) ImGui::SameLine();
        const std::string& label = question.choices[index].label;
        const bool first = index == 0;
        const bool last = index + 1 == question.choices.size();
        const bool by_key = (first && kit.pressed(Key::enter)) || (last && kit.pressed(Key::escape));
        if (kit.button(label, std::max(kit.px(100), kit.measure(label, Face::body).x + kit.px(28)), first) ||
            by_key) {
            kit.send([index](Editor& e) { e.answer(index); });
        }
        kit.tooltip(first ? "Enter" : last ? "Esc" : "");
    }
}

std::string title_of(const Editor& editor) {
    if (editor.question) return editor.question->title;
    if (editor.opening) return "Opening " + printable(editor.opening->name);
    if (editor.file_dialog) return editor.file_dialog->title;
    if (editor.sheet == Editor::Sheet::none) return {};
    return editor.sheet == Editor::Sheet::shortcuts ? "Shortcuts"
           : editor.sheet == Editor::Sheet::palette ? "Find a command"
                                                    : "Graze";
}

}  // namespace

void Dialogs::draw(Kit& kit, const Editor& editor) {
    const std::string title = title_of(editor);
    const bool just_opened = std::exchange(shown_, title) != title;
    if (just_opened && !title.empty()) {
        ImGui::OpenPopup("dialog");
        // The key that brought the dialog up is not an answer to it.
        kit.key.reset();
    }
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(screen * 0.5), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, to_imgui(screen - Vec2{16, 16}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui({kit.px(22), kit.px(18)}));
    const bool open = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (just_opened) opened_at_ = ImGui::GetTime();
    if (ImGui::GetTime() - opened_at_ < fade_seconds) kit.wake_in(0.02);
    if (!open) return;

    kit.label(title, Face::title, kit.palette.text);
    if (editor.question) {
        draw_question(kit, *editor.question);
    } else if (editor.opening) {
        kit.progress_bar(editor.opening->progress(), kit.px(420));
        kit.wake_in(0.05);
        if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
            kit.send([](Editor& e) { e.opening.reset(); });
    } else if (editor.file_dialog) {
        // Enter ends the typing, yet the dialog may stay: on a folder, or on a name that is not there.
        draw_file_dialog(kit, editor.file_dialog->browser,
                         std::exchange(entered_, kit.pressed(Key::enter)) || just_opened);
    } else if (editor.sheet == Editor::Sheet::palette) {
        palette_.draw(kit, editor, just_opened);
    } else if (editor.sheet != Editor::Sheet::none) {
        editor.sheet == Editor::Sheet::shortcuts ? draw_shortcut_sheet(kit) : draw_about_sheet(kit);
        if (kit.button("Close", kit.px(100), true) || kit.pressed(Key::escape) || kit.pressed(Key::enter) ||
            kit.pressed(Key::f1)) {
            kit.send([](Editor& e) { e.sheet = Editor::Sheet::none; });
        }
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace graze
