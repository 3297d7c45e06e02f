#pragma once

#include "widgets/fonts.hpp"
#include "workbench/dialogs.hpp"

namespace graze {

/// The window that the shell draws in, with a current OpenGL context. Sizes and places are in real pixels.
class Platform {
public:
    virtual ~Platform() = default;

    [[nodiscard]] virtual Vec2 size() const = 0;
    /// The display's pixels per point.
    [[nodiscard]] virtual double content_scale() const = 0;
    /// In seconds.
    [[nodiscard]] virtual double time() const = 0;

    /// The line that its OpenGL's shaders start with.
    [[nodiscard]] virtual const char* shader_version() const { return "#version 330 core"; }

    [[nodiscard]] virtual EventQueue& events() = 0;
    /// Whether anything has happened that calls for a new frame.
    virtual bool take_activity() = 0;
    virtual bool take_close_request() = 0;
    virtual std::optional<std::string> take_dropped_file() = 0;

    virtual void show_frame() = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_cursor(Cursor cursor) = 0;

    /// An installed outline font that has `character`, if there is one.
    [[nodiscard]] virtual std::optional<SystemFont> font_for(char32_t character) const = 0;

    /// Opens the system's own file dialog, without waiting for it. Null leaves the choice to Graze's.
    [[nodiscard]] virtual std::unique_ptr<SystemChooser> open_chooser(const FileDialog& /*dialog*/) {
        return nullptr;
    }
};

}  // namespace graze
