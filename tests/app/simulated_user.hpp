#pragma once

#include "editor/actions.hpp"
#include "editor/pointer.hpp"
#include "support/support.hpp"

namespace graze {

inline constexpr Modifiers with_ctrl{.ctrl = true};
inline constexpr Modifiers with_shift{.shift = true};
inline constexpr Modifiers with_alt{.alt = true};

/// An editor without a window, and the pointer and keys to work it. Places are in scene units, at two
/// pixels to the unit.
struct SimulatedUser {
    std::string clipboard;
    Editor editor;

    explicit SimulatedUser(const std::vector<Item>& items = {}, const std::string& recovery_folder = {})
        : editor({[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; },
                  recovery_folder}) {
        Scene scene;
        for (const Item& item : items) scene.add(item);
        editor.document = Document(scene);
        editor.camera.scale = 2;
    }

    [[nodiscard]] Pointer at(Vec2 place, Modifiers held = {}) const {
        return {editor.camera.to_screen(place), held};
    }
    void press(Vec2 place, Modifiers held = {}) { press_button(editor, Button::left, at(place, held)); }
    void move(Vec2 place, Modifiers held = {}) { move_pointer(editor, at(place, held)); }
    void release() { release_button(editor, Button::left); }

    void click(Vec2 place, Modifiers held = {}) {
        press(place, held);
        release();
    }
    void drag(Vec2 from, Vec2 to, Modifiers held = {}) {
        press(from, held);
        move((from + to) * 0.5, held);
        move(to, held);
        release();
    }
    void key(Key which, Modifiers held = {}) { press_key(editor, {which, held}); }
    void key(char which, Modifiers held = {}) { key(Key{which}, held); }

    /// Presses the button with this label on the open question.
    void answer(std::string_view label) {
        const Question question = editor.question.value_or(Question{});
        const auto choice = std::ranges::find(question.choices, label, &Question::Choice::label);
        REQUIRE(choice != question.choices.end());
        editor.answer(static_cast<std::size_t>(choice - question.choices.begin()));
    }

    [[nodiscard]] const Scene& scene() const { return editor.document.scene(); }
    [[nodiscard]] const Shape& shape(ShapeId id) const { return scene().at(id).shape; }
    [[nodiscard]] const std::vector<ShapeId>& selected() const { return editor.document.selection().ids(); }
    [[nodiscard]] std::vector<Pair> pairs() const { return editor.document.world().pairs(); }
};

using Ids = std::vector<ShapeId>;

}  // namespace graze
