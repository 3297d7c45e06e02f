#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "editor/event_queue.hpp"
#include "ui/interface.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace graze {

/// The GLFW window with its OpenGL context. Sizes and places are in real pixels.
class Window {
public:
    /// Throws a Failure that says what to do if there is no display or no OpenGL 3.3.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] Vec2 size() const;
    [[nodiscard]] double content_scale() const;
    [[nodiscard]] static double time();

    static void poll();
    /// Sleeps until something happens to the window, or for `seconds`. Returns whether something happened.
    [[nodiscard]] bool wait(std::optional<double> seconds) const;
    [[nodiscard]] EventQueue& events() { return events_; }
    /// Whether anything has happened that calls for a new frame.
    bool take_activity() { return std::exchange(active_, false); }
    bool take_close_request();
    std::optional<std::string> take_dropped_file() { return std::exchange(dropped_, std::nullopt); }

    void show_frame();
    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    static Window& of(GLFWwindow* handle);
    void listen();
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
