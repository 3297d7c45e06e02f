#include <cstring>

#include "base/text.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/lesson_panels.hpp"

namespace graze {
namespace {

struct ProseLines {
    const Kit& kit;
    double width;

    /// Turns some spaces into line ends. Nothing is added, so the caret keeps its place.
    void wrap(std::span<char> text) const {
        std::ranges::replace(text, '\n', ' ');
        std::size_t line = 0;
        std::optional<std::size_t> space;
        for (std::size_t at = 0; at <= text.size(); ++at) {
            if (at < text.size() && text[at] != ' ') continue;
            if (space && kit.measure({text.data() + line, at - line}, Face::body).x > width) {
                text[*space] = '\n';
                line = *space + 1;
            }
            space = at;
        }
    }
};

int on_prose_event(ImGuiInputTextCallbackData* data) {
    const std::span text(data->Buf, static_cast<std::size_t>(data->BufTextLen));
    const std::string before(text.begin(), text.end());
    static_cast<const ProseLines*>(data->UserData)->wrap(text);
    data->BufDirty = before != std::string_view(text.data(), text.size());
    return 0;
}

}  // namespace

std::string with_pairs_unbroken(std::string text) {
    for (std::size_t at = text.find(", ", 1); at != std::string::npos; at = text.find(", ", at + 1)) {
        const std::size_t word = text.find_last_of("( ", at);
        if (is_digit(text[at - 1]) && word != std::string::npos && text[word] == '(')
            text.replace(at + 1, 1, "\u00A0");
    }
    for (std::size_t at = text.find(" × "); at != std::string::npos; at = text.find(" × ", at))
        text.replace(at, std::string_view(" × ").size(), "\u00A0×\u00A0");
    return text;
}

void draw_note(Kit& kit, std::string_view heading, const std::string& words, Colour colour) {
    const std::string text = with_pairs_unbroken(words);
    const Vec2 padding{kit.px(11), kit.px(8)};
    const double wrap = room().x - 2 * padding.x;
    const Bounds card = Kit::reserve(
        {room().x, (text.empty() ? 0 : kit.measure(text, Face::body, wrap).y) + kit.px(19) + 2 * padding.y});
    kit.fill(card, colour.faded(0.12), 7);
    kit.outline(card, colour.faded(0.7), 7);
    kit.write(card.min + padding, heading, Face::heading, colour);
    kit.write(card.min + padding + Vec2{0, kit.px(19)}, text, Face::body, kit.palette.text, wrap);
}

double share_of_row(int count) {
    return std::floor((room().x - (count - 1) * static_cast<double>(ImGui::GetStyle().ItemSpacing.x)) /
                      count);
}

void command_button(Kit& kit, std::string_view label, std::string_view hint, double width, bool is_available,
                    const Command& command, bool primary) {
    ImGui::BeginDisabled(!is_available);
    if (kit.button(label, width, primary && is_available)) kit.send(command);
    ImGui::EndDisabled();
    kit.tooltip(hint);
}

std::optional<std::string> prose_box(Kit& kit, const char* id, const std::string& text,
                                     std::string_view placeholder) {
    const Vec2 padding{kit.px(8), kit.px(6)};
    const double width = room().x;
    ProseLines lines{kit, width - 2 * padding.x - kit.px(6)};
    kit.fonts.require(text);
    std::string shown = kit.stand_ins.hide(text);
    lines.wrap(shown);
    std::string buffer = shown;
    buffer.resize(std::max(shown.size(), max_lesson_text) + 1);

    const double rows = 1 + static_cast<double>(std::ranges::count(shown, '\n'));
    const Bounds box{pen(),
                     pen() + Vec2{width, std::ceil(rows * kit.fonts.size(Face::body)) + 2 * padding.y + 2}};
    kit.fill(box, kit.palette.field, 5);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, to_imgui(padding));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, IM_COL32_BLACK_TRANS);
    const ImGuiID own_id = ImGui::GetID(id);
    ImGui::InputTextMultiline(id, buffer.data(), buffer.size(), to_imgui(box.max - box.min),
                              ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CtrlEnterForNewLine |
                                  ImGuiInputTextFlags_NoHorizontalScroll,
                              on_prose_event, &lines);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    kit.outline(box, compat::is_active(own_id) ? kit.palette.a : kit.palette.border, 5);
    if (text.empty())
        kit.write_in({box.min + Vec2{padding.x, 0}, box.max}, placeholder, Face::body, kit.palette.muted);

    buffer.resize(std::strlen(buffer.c_str()));
    for (std::string* each : {&buffer, &shown}) std::ranges::replace(*each, '\n', ' ');
    return buffer == shown ? std::nullopt : std::optional(kit.stand_ins.restore(buffer));
}

}  // namespace graze
