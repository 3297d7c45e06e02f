#pragma once

#include "features/files/files_feature.hpp"
#include "shell/features.hpp"
#include "support/support.hpp"
#include "workbench/pointer.hpp"

namespace graze {

inline constexpr Modifiers with_ctrl{.ctrl = true};
inline constexpr Modifiers with_shift{.shift = true};
inline constexpr Modifiers with_alt{.alt = true};

/// A workbench without a window, and the pointer and keys to work it. Places are in scene units, at two
/// pixels to the unit.
struct SimulatedUser {
    std::string clipboard;
    Workbench workbench;

    explicit SimulatedUser(const std::vector<Item>& items = {}, const std::string& recovery_folder = {},
                           const std::string& sample_folder = {})
        : workbench({[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; },
                     recovery_folder, sample_folder},
                    all_features()) {
        workbench.feature<FilesFeature>().recovery = Recovery(recovery_folder);
        Scene scene;
        for (const Item& item : items) scene.add(item);
        workbench.document = Document(scene);
        workbench.camera.scale = 2;
    }

    [[nodiscard]] Pointer at(Vec2 place, Modifiers held = {}) const {
        return {workbench.camera.to_screen(place), held};
    }
    void press(Vec2 place, Modifiers held = {}) { press_button(workbench, Button::left, at(place, held)); }
    void move(Vec2 place, Modifiers held = {}) { move_pointer(workbench, at(place, held)); }
    void release() { release_button(workbench, Button::left); }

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
    void key(Key which, Modifiers held = {}) { press_key(workbench, {which, held}); }
    void key(char which, Modifiers held = {}) { key(Key{which}, held); }

    /// Presses the button with this label on the open question.
    void answer(std::string_view label) {
        const Question question = workbench.dialogs.question.value_or(Question{});
        const auto choice = std::ranges::find(question.choices, label, &Question::Choice::label);
        REQUIRE(choice != question.choices.end());
        graze::answer(workbench, static_cast<std::size_t>(choice - question.choices.begin()));
    }

    /// Types a name in the open file dialog, and presses Enter.
    void choose(const std::string& name) {
        if (!workbench.dialogs.file_dialog) throw std::logic_error("no file dialog is open");
        workbench.dialogs.file_dialog->browser.typed = name;
        accept_file_dialog(workbench);
    }

    [[nodiscard]] const Scene& scene() const { return workbench.document.scene(); }
    [[nodiscard]] const Shape& shape(ShapeId id) const { return scene().at(id).shape; }
    [[nodiscard]] const std::vector<ShapeId>& selected() const {
        return workbench.document.selection().ids();
    }
    [[nodiscard]] std::vector<Pair> pairs() const { return workbench.document.world().pairs(); }
};

using Ids = std::vector<ShapeId>;

}  // namespace graze
