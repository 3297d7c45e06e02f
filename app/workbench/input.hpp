#pragma once

#include <string>

#include "graze/shapes.hpp"

// Input in Graze's own terms, free of any toolkit.
namespace graze {

/// A key that prints is its upper-case character: `Key{'S'}`.
enum class Key : int {
    none = 0,
    space = ' ',
    escape = 256,
    enter,
    tab,
    backspace,
    insert,
    erase,
    right,
    left,
    down,
    up,
    page_up,
    page_down,
    home,
    end,
    f1,
    f2,
    f5,
    count
};

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    friend bool operator==(const Modifiers&, const Modifiers&) = default;
};

struct Shortcut {
    Key key = Key::none;
    Modifiers modifiers;

    friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

/// "Ctrl+Shift+Z"
[[nodiscard]] std::string shortcut_text(const Shortcut& shortcut);

/// What a key of the number row stands for. `digit` is the key's place, and `printed` what it types
/// unshifted. French and Czech keyboards keep their digits behind Shift; there the key is its digit with
/// Shift or without, except that a plain + or - still zooms.
[[nodiscard]] Shortcut number_row_shortcut(char digit, Key printed, Modifiers modifiers);

enum class Cursor { arrow, text, cross, hand, resize_x, resize_y, count };

enum class Button { left, right, middle };

/// Where the pointer is, in canvas pixels, and which keys are held.
struct Pointer {
    Vec2 pixel;
    Modifiers modifiers;

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

}  // namespace graze
