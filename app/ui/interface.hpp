#pragma once

#include <memory>

#include "editor/editor.hpp"
#include "editor/event_queue.hpp"

namespace graze {

enum class Cursor { arrow, text, cross, hand, resize_x, resize_y, count };

struct FrameInput {
    Vec2 size;
    /// The display's pixels per point.
    double content_scale;
    double time;
    /// How long the last frame took, from its input to the screen.
    double last_frame_seconds = 0;
};

struct FrameResult {
    Cursor cursor = Cursor::arrow;
    /// Seconds until a frame is wanted even without input.
    std::optional<double> wake_in;
    bool is_dragging = false;
    /// Where the canvas is, if nothing covers it.
    std::optional<Bounds> bare_canvas;
};

/// The panels, and the Dear ImGui context that they live in. Needs a current OpenGL context.
class Interface {
public:
    explicit Interface(Editor& editor);
    ~Interface();

    /// Takes one frame's share of `events`, and lays the frame out.
    FrameResult run_frame(const FrameInput& input, EventQueue& events);
    /// Applies what is being typed in a field. Call before anything that closes the scene.
    void finish_typing();
    /// Draws the last frame.
    static void render();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace graze
