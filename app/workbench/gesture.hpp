#pragma once

#include <set>
#include <string_view>

#include "document/selection.hpp"
#include "workbench/input.hpp"

namespace graze {

struct Workbench;

/// What happens between pressing a button on the canvas and letting it go.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// The pointer has left the place where it was pressed.
    virtual void drag(Workbench& workbench, const Pointer& pointer) = 0;
    virtual void drop(Workbench& workbench) = 0;
    /// The button came up without a drag.
    virtual void click(Workbench& /*workbench*/) {}

    [[nodiscard]] virtual std::string_view hint() const = 0;
    [[nodiscard]] virtual std::optional<Bounds> marquee() const { return std::nullopt; }
};

/// A gesture under way.
struct Press {
    std::unique_ptr<Gesture> gesture;
    Button button;
    Vec2 pixel;
    Selection selection_before;
    bool dragging = false;
};

/// What the pointer and the keys are doing.
struct InputState {
    /// Empty while the pointer is off the canvas.
    std::optional<Pointer> pointer;
    std::optional<Press> press;
    std::optional<Vec2> last_click;
    std::set<Key> held;
    /// The last key to go down, if it ran an action. Only that key acts when it repeats.
    Key acting_key = Key::none;
    /// The running command comes from a key that is being held down.
    bool is_repeating = false;

    [[nodiscard]] bool is_held(Key key) const { return held.contains(key); }
    void hold(Key key, bool down) {
        if (down) held.insert(key);
        if (!down) held.erase(key);
    }
};

}  // namespace graze
