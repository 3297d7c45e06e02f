#include "shell/input_router.hpp"

#include "workbench/pointer.hpp"

namespace graze {

namespace {

/// Whether a text box leaves this shortcut to the workbench.
bool works_while_typing(const Shortcut& shortcut) {
    constexpr std::array keys{Key{'S'}, Key{'O'}, Key{'N'}, Key{'Q'}, Key{'1'}, Key{'2'}, Key{'3'},  Key{'4'},
                              Key{'5'}, Key{'6'}, Key{'7'}, Key{'8'}, Key{'9'}, Key{'P'}, Key::enter};
    return shortcut.modifiers.ctrl && std::ranges::count(keys, shortcut.key) > 0;
}

}  // namespace

void InputRouter::take_frame(EventQueue& events) {
    if (kit.frames_without_input > 0) {
        --kit.frames_without_input;
    } else {
        for (const InputEvent& event : events.take_frame()) take_event(event);
    }
    kit.typing_formula = false;
}

void InputRouter::take_event(InputEvent event) {
    event.character = kit.stand_ins.hide(event.character);
    // In a text box ImGui would undo all that was typed on Esc. A formula is kept, and the box just let go.
    if (event.key == Key::escape && event.down && kit.typing_formula) return finish_typing();
    compat::feed(event);
    if (event.kind == InputEvent::Kind::button && event.down)
        kit.fields.commit_unless_at(kit, from_imgui(ImGui::GetIO().MousePos));
    if (event.kind == InputEvent::Kind::focus_lost) cancel_gesture(workbench);
    if (event.kind == InputEvent::Kind::key) workbench.input.hold(event.key, event.down && !is_typing);

    const bool is_press =
        (event.kind == InputEvent::Kind::key || event.kind == InputEvent::Kind::key_repeat) && event.down;
    const Shortcut shortcut{event.key, event.modifiers};
    if (is_press && event.kind == InputEvent::Kind::key) kit.key = shortcut;
    // The formula box has no undo of its own: wrapping would confuse it.
    const bool undoes_formula =
        kit.typing_formula && shortcut.modifiers.ctrl && (event.key == Key{'Z'} || event.key == Key{'Y'});
    const bool is_shortcut =
        is_press && !is_menu_open && (!is_typing || works_while_typing(shortcut) || undoes_formula);
    if (is_press && !is_shortcut) workbench.input.acting_key = Key::none;
    if (is_shortcut && is_typing && !undoes_formula) finish_typing();
    kit.run_commands(workbench);
    if (is_shortcut) press_key(workbench, shortcut, event.kind == InputEvent::Kind::key_repeat);
}

void InputRouter::finish_typing() {
    kit.fields.finish(kit);
    compat::end_text_input();
    kit.run_commands(workbench);
}

}  // namespace graze
