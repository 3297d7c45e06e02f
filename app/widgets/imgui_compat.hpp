#pragma once

// The one place that knows Dear ImGui's version. Graze builds on 1.86 to 1.92.
#include <imgui.h>

#include <functional>
#include <string>

#include "workbench/event_queue.hpp"

namespace graze::compat {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
    /// ImGui keeps a pointer to what was read.
    std::string last_read;
};

/// Connects keys and the clipboard to the current context. `system` must outlive it.
void connect_input(Clipboard& system);
/// Call before NewFrame.
void feed(const InputEvent& event);

/// Takes the keyboard away from the text box that has it.
void end_text_input();
[[nodiscard]] bool is_left_arrow_down();
[[nodiscard]] bool is_active(ImGuiID id);
/// How far the multi-line text box just drawn has scrolled.
[[nodiscard]] ImVec2 text_box_scroll(ImGuiID id);
/// Scrolls it, from the next frame on.
void scroll_text_box(float down);
/// The list that its text was drawn in.
[[nodiscard]] ImDrawList& text_box_draw_list();

/// Call between frames, around a change of fonts.
void release_font_texture();
/// False if a font could not be read.
[[nodiscard]] bool build_font_texture();
void push_font(ImFont* font, float size);

void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 colour, bool closed, float width);
void add_image(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint);
void add_rect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float width);

}  // namespace graze::compat
