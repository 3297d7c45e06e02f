#pragma once

#include <utility>

#include "shell/platform.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace graze {

/// The GLFW window with its OpenGL context.
class Window : public Platform {
public:
    /// Throws a Failure that says what to do if there is no display or no OpenGL 3.3.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    [[nodiscard]] Vec2 size() const override;
    [[nodiscard]] double content_scale() const override;
    [[nodiscard]] double time() const override;

    static void poll();
    /// Sleeps until something happens to the window, or for `seconds`. Returns whether something happened.
    [[nodiscard]] bool wait(double seconds) const;
    [[nodiscard]] bool is_button_down() const;
    [[nodiscard]] EventQueue& events() override { return events_; }

    bool take_activity() override { return std::exchange(active_, false); }
    bool take_close_request() override;
    std::optional<std::string> take_dropped_file() override { return std::exchange(dropped_, std::nullopt); }

    void show_frame() override;
    void set_title(const std::string& title) override;
    void set_cursor(Cursor cursor) override;
    [[nodiscard]] std::optional<SystemFont> font_for(char32_t character) const override;
    [[nodiscard]] std::unique_ptr<SystemChooser> open_chooser(const FileDialog& dialog) override;

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    static Window& of(GLFWwindow* handle);
    void listen();
    void limit_size();
    void push(InputEvent event);
    void on_key(int key, int scancode, int action, int mods);

    GLFWwindow* handle_ = nullptr;
    std::array<GLFWcursor*, static_cast<std::size_t>(Cursor::count)> cursors_{};
    Cursor cursor_ = Cursor::arrow;
    std::string title_;
    EventQueue events_;
    Modifiers modifiers_;
    std::optional<std::string> dropped_;
    bool active_ = true;
};

}  // namespace graze
