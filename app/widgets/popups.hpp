#pragma once

#include "widgets/kit.hpp"

namespace graze {

// Dialogs and menus that also do in a window as narrow as a phone's.

/// In pixels: `points`, or as much of that as a dialog has room for.
[[nodiscard]] double dialog_width(const Kit& kit, double points);

/// A menu, or a menu within one. With no room beside its row it opens under the pointer, so the click or tap
/// that opened it chooses nothing in it.
void draw_submenu(std::string_view label, bool is_enabled, const std::function<void()>& draw_items);

}  // namespace graze
