#pragma once

#include <deque>
#include <vector>

#include "workbench/input.hpp"

namespace graze {

struct InputEvent {
    enum class Kind { move, button, wheel, key, key_repeat, text, modifiers, focus_lost };

    Kind kind;
    Modifiers modifiers;
    /// For `move`, the place in window pixels; for `wheel`, the notches.
    Vec2 vector;
    Button button = Button::left;
    Key key = Key::none;
    bool down = false;
    char32_t character = 0;
};

/// Deals input out a frame at a time. An immediate-mode interface sees only the state at each frame, so a
/// quick press, drag and release that arrive together must not share one.
class EventQueue {
public:
    void push(const InputEvent& event);
    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// A run of moves, a run of wheel turns, a run of text, or one other event.
    [[nodiscard]] std::vector<InputEvent> take_frame();

private:
    std::deque<InputEvent> events_;
};

}  // namespace graze
