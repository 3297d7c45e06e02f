#include "workbench/input.hpp"

#include <array>

namespace graze {

std::string shortcut_text(const Shortcut& shortcut) {
    constexpr int first_named = static_cast<int>(Key::escape);
    constexpr std::array<const char*, static_cast<int>(Key::count) - first_named> names{
        "Esc", "Enter",   "Tab",       "Backspace", "Insert", "Delete", "→",  "←", "↓",
        "↑",   "Page Up", "Page Down", "Home",      "End",    "F1",     "F2", "F5"};

    std::string text;
    if (shortcut.modifiers.ctrl) text += "Ctrl+";
    if (shortcut.modifiers.alt) text += "Alt+";
    if (shortcut.modifiers.shift) text += "Shift+";
    const int code = static_cast<int>(shortcut.key);
    if (code >= first_named) return text + names.at(code - first_named);
    if (code == ',') return text + "Comma";
    if (code == '.') return text + "Period";
    return text + static_cast<char>(code);
}

Shortcut number_row_shortcut(char digit, Key printed, Modifiers modifiers) {
    const bool zooms = (printed == Key{'+'} || printed == Key{'-'}) && modifiers == Modifiers{};
    if (printed == Key{digit} || zooms) return {printed, modifiers};
    modifiers.shift = false;
    return {Key{digit}, modifiers};
}

}  // namespace graze
