#include "base/text.hpp"
#include "shell/frame_parts.hpp"
#include "widgets/icons.hpp"

namespace graze {
namespace {

void send_to_browser(Kit& kit, const std::function<void(FileBrowser&)>& change) {
    kit.send([change](Workbench& w) {
        if (w.dialogs.file_dialog) change(w.dialogs.file_dialog->browser);
    });
}

void draw_entries(Kit& kit, const FileBrowser& browser, Vec2 size) {
    kit.fill({pen(), pen() + size}, kit.palette.field, 5);
    ImGui::PushID(browser.folder().c_str());
    ImGui::BeginChild("entries", to_imgui(size));
    if (browser.entries().empty())
        kit.write_in({pen(), pen() + size}, "No folders or matching files here.", Face::small,
                     kit.palette.muted, 0.5);
    Kit::rows(browser.entries().size(), kit.px(26), [&](std::size_t index) {
        const FileBrowser::Entry& entry = browser.entries()[index];
        ImGui::InvisibleButton("entry", to_imgui({room().x, kit.px(26)}));
        const Bounds row = last_item();
        const bool chosen = entry.name == browser.typed;
        if (chosen || ImGui::IsItemHovered())
            kit.fill(row, chosen ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
        if (entry.is_folder) draw_folder_icon(kit, {row.min.x + kit.px(18), centre_of(row).y}, kit.palette.a);
        kit.write_in({row.min + Vec2{kit.px(34), 0}, row.max}, printable(entry.name), Face::body,
                     kit.palette.text);
        kit.tooltip(entry.is_folder ? "Double-click to go in" : "Double-click to choose");

        if (!ImGui::IsItemClicked()) return;
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        const bool keeps_name = entry.is_folder && browser.purpose() == FileBrowser::Purpose::save;
        if (!keeps_name) send_to_browser(kit, [entry](FileBrowser& b) { b.typed = entry.name; });
        if (twice && keeps_name)
            send_to_browser(kit, [entry](FileBrowser& b) { b.go_to("./" + entry.name); });
        if (twice && !keeps_name) kit.send(accept_file_dialog);
    });
    ImGui::EndChild();
    ImGui::PopID();
}

}  // namespace

void draw_file_dialog(Kit& kit, const FileBrowser& browser, bool wants_focus) {
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const double width = std::min(kit.px(620), screen.x - kit.px(70));
    const double left = pen().x;
    if (kit.button("↑ Up")) send_to_browser(kit, [](FileBrowser& b) { b.go_to(".."); });
    kit.tooltip("The folder above this one");
    ImGui::SameLine();
    if (kit.button("Home")) send_to_browser(kit, [](FileBrowser& b) { b.go_to("~"); });
    kit.tooltip("Your home folder");
    ImGui::SameLine();
    kit.write_in(Kit::reserve({left + width - pen().x, ImGui::GetFrameHeight()}), printable(browser.folder()),
                 Face::small, kit.palette.muted);
    kit.tooltip(printable(browser.folder()));
    draw_entries(kit, browser, {width, std::clamp(screen.y - kit.px(260), kit.px(52), kit.px(312))});

    const bool opening = browser.purpose() == FileBrowser::Purpose::open;
    std::string typed = browser.typed;
    if (wants_focus) kit.focus_next();
    kit.live_field("##file", typed, {width, Face::body, "Name:", "(a file name, or a whole path)"});
    if (typed != browser.typed) send_to_browser(kit, [typed](FileBrowser& b) { b.typed = typed; });
    if (!browser.problem().empty())
        kit.paragraph("⚠ " + browser.problem(), Face::small, kit.palette.touching, width);

    if (kit.button(opening ? "Open" : "Save", kit.px(100), true) || kit.pressed(Key::enter))
        kit.send(accept_file_dialog);
    ImGui::SameLine();
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.file_dialog.reset(); });
    ImGui::SameLine(0, static_cast<float>(kit.px(20)));
    if (bool all = browser.shows_all_files(); ImGui::Checkbox("Show all files", &all)) {
        send_to_browser(kit, [all](FileBrowser& b) { b.show_all_files(all); });
    }
    kit.tooltip("Also list hidden files, and those with other endings");
}

}  // namespace graze
