#include "widgets/imgui_compat.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>
#include <bit>
#include <type_traits>

namespace graze::compat {
namespace {

using Kind = InputEvent::Kind;

struct KeyName {
    Key key;
    ImGuiKey imgui;
};

/// The keys that ImGui's widgets use. Shortcuts do not go through ImGui.
constexpr std::array<KeyName, 21> key_names{{{Key::tab, ImGuiKey_Tab},
                                             {Key::left, ImGuiKey_LeftArrow},
                                             {Key::right, ImGuiKey_RightArrow},
                                             {Key::up, ImGuiKey_UpArrow},
                                             {Key::down, ImGuiKey_DownArrow},
                                             {Key::page_up, ImGuiKey_PageUp},
                                             {Key::page_down, ImGuiKey_PageDown},
                                             {Key::home, ImGuiKey_Home},
                                             {Key::end, ImGuiKey_End},
                                             {Key::insert, ImGuiKey_Insert},
                                             {Key::erase, ImGuiKey_Delete},
                                             {Key::backspace, ImGuiKey_Backspace},
                                             {Key::space, ImGuiKey_Space},
                                             {Key::enter, ImGuiKey_Enter},
                                             {Key::escape, ImGuiKey_Escape},
                                             {Key{'A'}, ImGuiKey_A},
                                             {Key{'C'}, ImGuiKey_C},
                                             {Key{'V'}, ImGuiKey_V},
                                             {Key{'X'}, ImGuiKey_X},
                                             {Key{'Y'}, ImGuiKey_Y},
                                             {Key{'Z'}, ImGuiKey_Z}}};

Clipboard& clipboard() { return *static_cast<Clipboard*>(ImGui::GetIO().UserData); }

}  // namespace

void connect_input(Clipboard& system) {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &system;
#if IMGUI_VERSION_NUM >= 19110
    auto& read = ImGui::GetPlatformIO().Platform_GetClipboardTextFn;
    auto& write = ImGui::GetPlatformIO().Platform_SetClipboardTextFn;
#else
    auto& read = io.GetClipboardTextFn;
    auto& write = io.SetClipboardTextFn;
#endif
    read = [](auto* /*context*/) { return (clipboard().last_read = clipboard().read()).c_str(); };
    write = [](auto* /*context*/, const char* text) { clipboard().write(text); };

#if IMGUI_VERSION_NUM >= 18700
    // EventQueue has already spread the input over frames.
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const KeyName& name : key_names) io.KeyMap[name.imgui] = static_cast<int>(name.key);
#endif
}

#if IMGUI_VERSION_NUM >= 18700

void feed(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, event.modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
#else
    io.AddKeyEvent(ImGuiKey_ModCtrl, event.modifiers.ctrl);
    io.AddKeyEvent(ImGuiKey_ModShift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiKey_ModAlt, event.modifiers.alt);
#endif
    const ImVec2 vector(static_cast<float>(event.vector.x), static_cast<float>(event.vector.y));
    if (event.kind == Kind::move) io.AddMousePosEvent(vector.x, vector.y);
    if (event.kind == Kind::wheel) io.AddMouseWheelEvent(vector.x, vector.y);
    if (event.kind == Kind::button) io.AddMouseButtonEvent(static_cast<int>(event.button), event.down);
    if (event.kind == Kind::text) io.AddInputCharacter(event.character);
    for (const KeyName& name : key_names) {
        if (event.kind == Kind::key && event.key == name.key) io.AddKeyEvent(name.imgui, event.down);
    }
}

#else

void feed(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = event.modifiers.ctrl;
    io.KeyShift = event.modifiers.shift;
    io.KeyAlt = event.modifiers.alt;
    const ImVec2 vector(static_cast<float>(event.vector.x), static_cast<float>(event.vector.y));
    if (event.kind == Kind::move) io.MousePos = vector;
    if (event.kind == Kind::wheel) io.MouseWheelH += vector.x;
    if (event.kind == Kind::wheel) io.MouseWheel += vector.y;
    if (event.kind == Kind::button) io.MouseDown[static_cast<int>(event.button)] = event.down;
    if (event.kind == Kind::text) io.AddInputCharacter(event.character);
    if (event.kind == Kind::key) io.KeysDown[static_cast<int>(event.key)] = event.down;
}

#endif

bool is_left_arrow_down() {
#if IMGUI_VERSION_NUM >= 18700
    return ImGui::IsKeyDown(ImGuiKey_LeftArrow);
#else
    return ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_LeftArrow));
#endif
}

void end_text_input() { ImGui::ClearActiveID(); }

bool is_active(ImGuiID id) { return ImGui::GetActiveID() == id; }

ImVec2 text_box_scroll(ImGuiID id) {
    const ImGuiInputTextState* state = is_active(id) ? ImGui::GetInputTextState(id) : nullptr;
    const float down = ImGui::GetCurrentWindow()->DC.ChildWindows.back()->Scroll.y;
#if IMGUI_VERSION_NUM >= 19120
    return {state != nullptr ? state->Scroll.x : 0, down};
#else
    return {state != nullptr ? state->ScrollX : 0, down};
#endif
}

void scroll_text_box(float down) {
    ImGui::SetScrollY(ImGui::GetCurrentWindow()->DC.ChildWindows.back(), down);
}

ImDrawList& text_box_draw_list() { return *ImGui::GetCurrentWindow()->DC.ChildWindows.back()->DrawList; }

#if IMGUI_VERSION_NUM >= 19200

// From 1.92 the backend makes and updates textures as glyphs are first used.
void release_font_texture() { ImGui::GetIO().Fonts->ClearFonts(); }
bool build_font_texture() { return true; }
void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }

#else

void release_font_texture() {
    // Makes the backend's objects now; its first frame would otherwise make a second font texture.
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui::GetIO().Fonts->Clear();
}
bool build_font_texture() { return ImGui::GetIO().Fonts->Build() && ImGui_ImplOpenGL3_CreateFontsTexture(); }
void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }

#endif

void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 colour, bool closed, float width) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points, count, colour, width, flags);
#else
    list.AddPolyline(points, count, colour, flags, width);
#endif
}

void add_image(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint) {
    // A pointer in old versions, and a number in new ones.
    using Bits = std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>;
    list.AddImage(std::bit_cast<ImTextureID>(Bits{texture}), min, max, {0, 0}, {1, 1}, tint);
}

void add_rect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(min, max, colour, rounding, width, ImDrawFlags_None);
#else
    list.AddRect(min, max, colour, rounding, ImDrawFlags_None, width);
#endif
}

}  // namespace graze::compat
