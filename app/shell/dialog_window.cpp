#include "shell/frame_parts.hpp"
#include "widgets/popups.hpp"

namespace graze {
namespace {

/// ImGui fades the backdrop in over this long, and needs frames to do it.
constexpr double fade_seconds = 0.3;

void draw_question(Kit& kit, const Question& question) {
    const double width = dialog_width(kit, 460);
    kit.paragraph(question.text, Face::body, kit.palette.text, width);
    Kit::reserve({width, kit.px(4)});
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        if (index > 0) ImGui::SameLine();
        const std::string& label = question.choices[index].label;
        const bool first = index == 0;
        const bool last = index + 1 == question.choices.size();
        const bool by_key = (first && kit.pressed(Key::enter)) || (last && kit.pressed(Key::escape));
        if (kit.button(label, std::max(kit.px(100), kit.measure(label, Face::body).x + kit.px(28)), first) ||
            by_key) {
            kit.send([index](Workbench& w) { answer(w, index); });
        }
        kit.tooltip(first ? "Enter" : last ? "Esc" : "");
    }
}

void draw_waiting_for_system(Kit& kit) {
    constexpr double seconds_between_polls = 0.1;
    kit.wake_in(seconds_between_polls);
    kit.paragraph("Choose the file in the window that has opened.", Face::body, kit.palette.text,
                  kit.px(380));
    Kit::reserve({kit.px(380), kit.px(4)});
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.file_dialog.reset(); });
    kit.tooltip("Esc");
}

std::string title_of(const Workbench& workbench, const Panels::Sheet* sheet) {
    if (workbench.dialogs.question) return workbench.dialogs.question->title;

    if (workbench.dialogs.file_dialog) return workbench.dialogs.file_dialog->title;
    return sheet != nullptr ? sheet->title(workbench) : "";
}

}  // namespace

void DialogWindow::draw(Kit& kit, const Workbench& workbench, const Panels& panels) {
    const auto found = std::ranges::find(panels.sheets, workbench.dialogs.sheet, &Panels::Sheet::id);
    const Panels::Sheet* sheet = found != panels.sheets.end() ? &*found : nullptr;
    const std::string title = title_of(workbench, sheet);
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
    if (workbench.dialogs.question) {
        draw_question(kit, *workbench.dialogs.question);

    } else if (workbench.dialogs.file_dialog && workbench.dialogs.file_dialog->system) {
        draw_waiting_for_system(kit);
        // If the system has no dialog after all, the name field takes the keys.
        entered_ = true;
    } else if (workbench.dialogs.file_dialog) {
        // Enter ends the typing, yet the dialog may stay: on a folder, or on a name that is not there.
        draw_file_dialog(kit, workbench.dialogs.file_dialog->browser,
                         std::exchange(entered_, kit.pressed(Key::enter)) || just_opened);
    } else if (sheet != nullptr) {
        sheet->draw(kit, workbench, just_opened);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace graze
