#pragma once

#include "geometry/measure.hpp"
#include "render/textures.hpp"
#include "widgets/fonts.hpp"
#include "widgets/stand_ins.hpp"
#include "widgets/text_fields.hpp"
#include "workbench/workbench.hpp"

namespace graze {

[[nodiscard]] inline ImVec2 to_imgui(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
[[nodiscard]] inline Vec2 from_imgui(ImVec2 v) { return {v.x, v.y}; }

/// Where the next widget goes, how much room is left for it, and the box of the last one.
[[nodiscard]] inline Vec2 pen() { return from_imgui(ImGui::GetCursorScreenPos()); }
inline void move_pen(Vec2 place) { ImGui::SetCursorScreenPos(to_imgui(place)); }
[[nodiscard]] inline Vec2 room() { return from_imgui(ImGui::GetContentRegionAvail()); }
[[nodiscard]] inline Bounds last_item() {
    return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())};
}

/// Widgets use `face` until this goes out of scope.
class UsingFace {
public:
    UsingFace(const Fonts& fonts, Face face) { compat::push_font(fonts.font(face), fonts.size(face)); }
    UsingFace(const UsingFace&) = delete;
    UsingFace& operator=(const UsingFace&) = delete;
    ~UsingFace() { ImGui::PopFont(); }
};

/// What a frame asks of the window.
struct FrameResult {
    Cursor cursor = Cursor::arrow;
    WakeIn wake_in;
};

/// Graze's widgets. Text given to them is only ever drawn: it is no format string and no ImGui label.
class Kit {
public:
    Fonts fonts;
    StandIns stand_ins;
    Palette palette;
    double scale = 1;
    double last_frame_seconds = 0;
    TextFields fields;
    FrameResult result;
    /// The key that went down in this frame, if any.
    std::optional<Shortcut> key;

    [[nodiscard]] bool pressed(Key which) const { return key && key->key == which; }
    /// Gives the next widget the keyboard, and holds input back until it has it.
    void focus_next();
    int frames_without_input = 0;
    /// A box with many lines has the keyboard. Esc only lets it go, and its undo is the document's.
    bool typing_formula = false;
    /// The step of a derivation that the pointer is on.
    std::optional<std::size_t> lit_step;
    /// The symbol that it was on in the last frame, in the math or on the canvas, and the one that it is on
    /// now.
    std::string lit_symbol;
    std::string pointed_symbol;
    /// The last row given to `mark_deciding`.
    std::optional<Bounds> deciding_row;
    /// Where each step of the derivation starts.
    std::vector<double> step_tops;

    /// Forgets what was noted in the last frame.
    void begin_frame();

    /// Interface points in whole pixels.
    [[nodiscard]] double px(double points) const;
    void wake_in(double seconds);

    // Drawing at a place, outside ImGui's layout.
    [[nodiscard]] Vec2 measure(std::string_view text, Face face, double wrap_width = 0) const;
    void write(Vec2 place, std::string_view text, Face face, Colour colour, double wrap_width = 0);
    /// One line, centred from top to bottom in `box` and cut with "…" if need be. `align` is 0 for left,
    /// 1 for right. Returns its width.
    double write_in(const Bounds& box, std::string_view text, Face face, Colour colour, double align = 0);
    void fill(const Bounds& box, Colour colour, double rounding = 0) const;
    void outline(const Bounds& box, Colour colour, double rounding) const;
    /// The bar and tint that mark a deciding comparison.
    void mark_deciding(const Bounds& box);
    void draw(const Drawing& drawing, Vec2 origin);

    // Widgets in the layout.
    /// Takes up space, and returns its box.
    static Bounds reserve(Vec2 size);
    void label(std::string_view text, Face face, Colour colour);
    /// Wraps at the panel's edge, or at `width`.
    void paragraph(std::string_view text, Face face, Colour colour, double width = 0);
    void heading(std::string_view text) { label(text, Face::heading, palette.muted); }
    void rule();
    /// A list of which only the rows in sight are drawn, each with an id of its own.
    static void rows(std::size_t count, double height, const std::function<void(std::size_t)>& draw_row);
    /// Scrolls no more than it takes to bring the row into sight.
    static void scroll_to_row(std::size_t index, double height);
    /// Shown once the pointer has rested on the last widget.
    void tooltip(std::string_view text, std::string_view shortcut = {});
    /// `label` is Graze's own text. A width of 0 fits it.
    bool button(std::string_view label, double width = 0, bool primary = false) const;
    /// The usual room at each side of a tab's label, in points.
    static constexpr double tab_margin = 11;
    /// A tab in a row of them. Returns whether it was clicked.
    bool tab(std::string_view label, std::string_view count, bool current, double points = tab_margin);
    [[nodiscard]] double tab_width(std::string_view label, std::string_view count, double points) const;
    /// A tick and a label. Returns whether it was clicked.
    bool toggle(std::string_view label, bool on);
    /// A bar to drag along, for a value from 0 to 1. Returns the new value while it is held.
    std::optional<double> slider(const char* id, double value, double width) const;
    void progress_bar(double done, double width) const;
    /// Text in a box, which lights up and can be clicked. `text` may be the user's.
    bool link(const char* id, const Bounds& box, std::string_view text, Colour colour);
    // See TextFields.
    bool field(const char* id, const std::string& value, const TextFields::Look& look,
               TextFields::Commit commit) {
        return fields.field(*this, id, value, look, std::move(commit));
    }
    bool live_field(const char* id, std::string& text, const TextFields::Look& look) {
        return TextFields::live_field(*this, id, text, look);
    }
    void menu_item(const Workbench& workbench, const Action& item);
    void action_toggle(const Workbench& workbench, std::string_view id, std::string_view label = {});
    /// A button that shows `current` and drops a list down. Returns the place of the entry chosen.
    std::optional<std::size_t> choice(const char* id, std::string_view current,
                                      const std::vector<std::string>& entries, std::string_view hint);
    /// Goes on along the line if so many points still fit in it.
    void same_line_if_room(double points) const;
    void action_button(const Workbench& workbench, std::string_view id, double width,
                       std::string_view label = {});

    /// Panels see the workbench as const, and send it commands that run once they have all been drawn.
    /// So nothing that a panel is reading changes under it.
    void send(Command command) { commands_.push_back(std::move(command)); }
    void send(const Action& chosen);
    void run_commands(Workbench& workbench);

private:
    /// Breaks at spaces only. ImGui would also break after a decimal point.
    [[nodiscard]] std::string wrapped(std::string_view text, Face face, double width) const;

    Textures textures_;
    std::vector<Command> commands_;
    Vec2 tooltip_place_;
    std::optional<double> tooltip_since_;
    int tooltip_frame_ = 0;
};

}  // namespace graze
