#include "platform/desktop/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/diagnostic.hpp"
#include "os/system.hpp"
#include "platform/desktop/system_chooser.hpp"
#include "platform/desktop/system_fonts.hpp"
#include "render/surface.hpp"

namespace graze {
namespace {

using Kind = InputEvent::Kind;

constexpr int usual_width = 1440;
constexpr int usual_height = 900;
constexpr int least_width = 800;
constexpr int least_height = 520;

[[noreturn]] void fail_to_open(std::string_view problem, std::string_view advice) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string cause =
        fmt::format("{} ({}).\n{}\nThe subcommands work without a window: see graze --help.", problem,
                    detail != nullptr ? detail : "no reason given", advice);
    glfwTerminate();
    throw Failure({{}, 0, 0, cause});
}

Modifiers modifiers_from(int mods) {
    // Windows reports AltGr as Ctrl and Alt, and it only types: AltGr+Q is @ on a German keyboard.
    if (is_windows && (mods & GLFW_MOD_ALT) != 0 && (mods & GLFW_MOD_CONTROL) != 0 &&
        glfwGetKey(glfwGetCurrentContext(), GLFW_KEY_RIGHT_ALT) == GLFW_PRESS)
        mods &= ~GLFW_MOD_CONTROL;
    // The Windows key is the system's own.
    if (is_windows) mods &= ~GLFW_MOD_SUPER;
    return {(mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0, (mods & GLFW_MOD_SHIFT) != 0,
            (mods & GLFW_MOD_ALT) != 0};
}

Key key_from(int key, int scancode) {
    switch (key) {
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::enter;
        case GLFW_KEY_ESCAPE: return Key::escape;
        case GLFW_KEY_TAB: return Key::tab;
        case GLFW_KEY_BACKSPACE: return Key::backspace;
        case GLFW_KEY_INSERT: return Key::insert;
        case GLFW_KEY_DELETE: return Key::erase;
        case GLFW_KEY_RIGHT: return Key::right;
        case GLFW_KEY_LEFT: return Key::left;
        case GLFW_KEY_DOWN: return Key::down;
        case GLFW_KEY_UP: return Key::up;
        case GLFW_KEY_PAGE_UP: return Key::page_up;
        case GLFW_KEY_PAGE_DOWN: return Key::page_down;
        case GLFW_KEY_HOME: return Key::home;
        case GLFW_KEY_END: return Key::end;
        case GLFW_KEY_F1: return Key::f1;
        case GLFW_KEY_F2: return Key::f2;
        case GLFW_KEY_F5: return Key::f5;
        case GLFW_KEY_KP_ADD: return Key{'+'};
        case GLFW_KEY_KP_SUBTRACT: return Key{'-'};
        default: break;
    }
    if (key < GLFW_KEY_SPACE || key > GLFW_KEY_GRAVE_ACCENT) return Key::none;
    // GLFW numbers keys by their place on a US keyboard. Go by what is printed on this one, if it is Latin.
    const char* const printed = glfwGetKeyName(key, scancode);
    const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    if (printed == nullptr) return Key{key};
    if (printed[0] <= ' ' || printed[1] != 0) return is_digit ? Key::none : Key{key};
    return Key{printed[0] >= 'a' && printed[0] <= 'z' ? printed[0] - 'a' + 'A' : printed[0]};
}

/// Windows leaves a window where it is put, even if that is partly off the screen.
void centre_within_screen(GLFWwindow* window, GLFWmonitor* monitor) {
    int x = 0, y = 0, room_width = 0, room_height = 0;
    int left = 0, top = 0, right = 0, bottom = 0, width = 0, height = 0;
    glfwGetMonitorWorkarea(monitor, &x, &y, &room_width, &room_height);
    glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
    glfwGetWindowSize(window, &width, &height);
    width = std::min(width, room_width - left - right);
    height = std::min(height, room_height - top - bottom);
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, x + std::clamp((room_width - width) / 2, left, room_width - right - width),
                     y + std::clamp((room_height - height) / 2, top, room_height - bottom - height));
}

GLFWwindow* create_window() {
    int width = usual_width;
    int height = usual_height;
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (is_windows) {
        // GLFW scales it, now and when it is dragged to another display.
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    } else if (monitor != nullptr) {
        float scale = 1;
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
        width = std::max(least_width, std::min(width, static_cast<int>(usual_width * scale)));
        height = std::max(least_height, std::min(height, static_cast<int>(usual_height * scale)));
    }
    GLFWwindow* const window = glfwCreateWindow(width, height, "Graze", nullptr, nullptr);
    if (is_windows && window != nullptr) {
        if (monitor != nullptr) centre_within_screen(window, monitor);
        glfwShowWindow(window);
    }
    return window;
}

}  // namespace

Window::Window() {
    if (glfwInit() == GLFW_FALSE) {
        fail_to_open("there is no display to open a window on",
                     "Run Graze in a desktop session, or over ssh -X, or under xvfb-run.");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Graze");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "graze");

    handle_ = create_window();
    if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
    if (handle_ == nullptr || !load_opengl(glfwGetProcAddress)) {
        fail_to_open(
            "this display has no OpenGL 3.3",
            is_windows
                ? "Update the graphics driver, or draw in software: put Mesa's opengl32.dll beside graze.exe."
                : "Update the graphics driver, or draw in software: install Mesa (libgl1-mesa-dri on Debian) "
                  "and set LIBGL_ALWAYS_SOFTWARE=1.");
    }
    glfwSwapInterval(1);
    limit_size();

    constexpr std::array shapes{GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR,   GLFW_CROSSHAIR_CURSOR,
                                GLFW_HAND_CURSOR,  GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
    for (std::size_t index = 0; index < cursors_.size(); ++index)
        cursors_[index] = glfwCreateStandardCursor(shapes.at(index));
    listen();
}

void Window::limit_size() {
    // X11 sizes windows in pixels, and other systems in points. A window must still fit its screen.
    int width = 1;
    int height = 1;
    glfwGetWindowSize(handle_, &width, nullptr);
    const double scale = content_scale() * width / std::max(size().x, 1.0);
    width = static_cast<int>(least_width * scale);
    height = static_cast<int>(least_height * scale);
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        int screen_width = width;
        int screen_height = height;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen_width, &screen_height);
        width = std::min(width, std::max(screen_width, least_width));
        height = std::min(height, std::max(screen_height, least_height));
    }
    glfwSetWindowSizeLimits(handle_, width, height, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

Window::~Window() { glfwTerminate(); }

Window& Window::of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

void Window::push(InputEvent event) {
    event.modifiers = modifiers_;
    events_.push(event);
    active_ = true;
}

void Window::on_key(int key, int scancode, int action, int mods) {
    modifiers_ = modifiers_from(mods);
    const bool down = action != GLFW_RELEASE;
    if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER) {
        // X11 reports the modifiers as they were before this key.
        if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) modifiers_.shift = down;
        if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) modifiers_.ctrl = down;
        if (key == GLFW_KEY_LEFT_ALT) modifiers_.alt = down;
        if (!is_windows && (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER))
            modifiers_.ctrl = down;
        if (action != GLFW_REPEAT) push({Kind::modifiers});
        return;
    }
    Shortcut pressed{key_from(key, scancode), modifiers_};
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)
        pressed = number_row_shortcut(static_cast<char>(key), pressed.key, modifiers_);
    const Modifiers held = std::exchange(modifiers_, pressed.modifiers);
    push({.kind = action == GLFW_REPEAT ? Kind::key_repeat : Kind::key, .key = pressed.key, .down = down});
    modifiers_ = held;
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    const auto on_move = [](GLFWwindow* handle, double x, double y) {
        int width = 1;
        glfwGetWindowSize(handle, &width, nullptr);
        of(handle).push(
            {.kind = Kind::move, .vector = Vec2{x, y} * (of(handle).size().x / std::max(width, 1))});
    };
    glfwSetCursorPosCallback(handle_, on_move);
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        // A drag goes on outside the window.
        if (entered == GLFW_FALSE && !of(handle).is_button_down())
            of(handle).push({.kind = Kind::move, .vector = {-1e5, -1e5}});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int mods) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        of(handle).modifiers_ = modifiers_from(mods);
        of(handle).push(
            {.kind = Kind::button, .button = static_cast<Button>(button), .down = action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).push({.kind = Kind::wheel, .vector = {x, y}});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int mods) {
        of(handle).on_key(key, scancode, action, mods);
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        of(handle).push({.kind = Kind::text, .character = character});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        if (focused == GLFW_TRUE) return;
        of(handle).modifiers_ = {};
        of(handle).push({Kind::focus_lost});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        if (count > 0) of(handle).dropped_ = paths[0];
        of(handle).active_ = true;
    });
    const auto wake = [](GLFWwindow* handle, auto... /*details*/) { of(handle).active_ = true; };
    glfwSetWindowRefreshCallback(handle_, wake);
    glfwSetWindowCloseCallback(handle_, wake);
    glfwSetFramebufferSizeCallback(handle_, wake);
    glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* handle, float /*x*/, float /*y*/) {
        of(handle).limit_size();
        of(handle).active_ = true;
    });
}

Vec2 Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

double Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return std::clamp(scale, 1.0F, 4.0F);
}

double Window::time() const { return glfwGetTime(); }

void Window::poll() { glfwPollEvents(); }

bool Window::is_button_down() const {
    return std::ranges::any_of(
        std::array{GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE},
        [this](int button) { return glfwGetMouseButton(handle_, button) == GLFW_PRESS; });
}

std::optional<SystemFont> Window::font_for(char32_t character) const { return system_font_for(character); }

std::unique_ptr<SystemChooser> Window::open_chooser(const FileDialog& dialog) {
    return open_system_chooser(dialog, handle_);
}

bool Window::wait(double seconds) const {
    const double end = time() + seconds;
    for (double left = end - time(); !active_ && left > 0; left = end - time()) glfwWaitEventsTimeout(left);
    return active_;
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return asked;
}

void Window::show_frame() { glfwSwapBuffers(handle_); }

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
    if (std::exchange(cursor_, cursor) != cursor)
        glfwSetCursor(handle_, cursors_.at(static_cast<std::size_t>(cursor)));
}

std::string Window::clipboard() const {
    const char* const held = glfwGetClipboardString(handle_);
    std::string text = held != nullptr ? held : "";
    if (is_windows) std::erase(text, '\r');
    return text;
}

void Window::set_clipboard(const std::string& text) {
    std::string written;
    for (const char c : text) {
        // Many Windows programs take a line feed alone for no line end.
        if (is_windows && c == '\n' && !written.ends_with('\r')) written += '\r';
        written += c;
    }
    glfwSetClipboardString(handle_, written.c_str());
}

}  // namespace graze
