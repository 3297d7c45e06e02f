#include <cstdlib>

#include "app/simulated_user.hpp"
#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/level_commands.hpp"
#include "editor/lists.hpp"
#include "editor/motion_commands.hpp"
#include "editor/view_commands.hpp"
#include "levels/write_back.hpp"

using namespace graze;

namespace {

/// `./dev walk` sets GRAZE_WALK_STEPS for the long run.
int walk_steps() {
    const char* const asked = std::getenv("GRAZE_WALK_STEPS");
    return asked != nullptr ? std::stoi(asked) : 1500;
}

std::vector<Pair> pairs_by_brute_force(const Scene& scene) {
    std::vector<std::pair<ShapeId, const Item*>> live;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!item.hidden && !self_crossing(item.shape)) live.emplace_back(id, &item);
    });
    std::vector<Pair> pairs;
    for (auto a = live.begin(); a != live.end(); ++a) {
        for (auto b = a + 1; b != live.end(); ++b) {
            const Verdict found = unchecked_verdict(a->second->shape, b->second->shape);
            const bool is_seam =
                found == Verdict::touching && a->second->origin.is_tile() && b->second->origin.is_tile();
            if (found != Verdict::separate && !is_seam &&
                scene.setup().collide(a->second->layer, b->second->layer))
                pairs.push_back({a->first, b->first, found});
        }
    }
    return pairs;
}

void act_at_random(SimulatedUser& user, Dice& dice) {
    Editor& editor = user.editor;
    const auto anywhere = [&] {
        return editor.camera.to_scene({dice.real(200, 600), dice.real(150, 450)}).rounded();
    };
    const Modifiers held{dice.whole(0, 5) == 0, dice.whole(0, 5) == 0, dice.whole(0, 9) == 0};
    const ActionGroup& group = action_groups()[dice.whole(0, static_cast<int>(action_groups().size()) - 1)];
    const Action& chosen = group.actions[dice.whole(0, static_cast<int>(group.actions.size()) - 1)];
    const int kind = dice.whole(0, 7);
    if (kind == 0) user.click(anywhere(), held);
    if (kind == 1) user.drag(anywhere(), anywhere(), held);
    if (kind == 2 && !resizable_shapes(editor).empty()) {
        const std::vector<Handle> handles =
            handles_of(user.scene().at(resizable_shapes(editor).front()), editor.camera);
        if (!handles.empty())
            user.drag(
                editor.camera.to_scene(handles[dice.whole(0, static_cast<int>(handles.size()) - 1)].pixel)
                    .rounded(),
                anywhere());
    }
    // Those that leave the document would leave nothing to undo.
    if (kind > 2 && group.menu != "File" && group.menu != "Help" && group.menu != "Learn")
        run_action(editor, chosen);
    editor.file_dialog.reset();
    hold_key(editor, Key::right, dice.whole(0, 1) == 0);
    advance_motion(editor, 0.02);
    advance_lint(editor);
}

void walk(SimulatedUser& user, Dice& dice, int steps) {
    const Scene first = user.scene();
    ContactTable table;
    for (int step = 0; step < steps; ++step) {
        act_at_random(user, dice);
        if (user.scene().size() > first.size() + 25) run_action(user.editor, action("delete"));
        REQUIRE(user.pairs() == pairs_by_brute_force(user.scene()));
        const ContactTable::Order order{
            step / 100 % 2 == 0 ? ContactTable::Column::verdict : ContactTable::Column::a,
            step / 200 % 2 == 1};
        REQUIRE(table.rows(user.editor.document, order) == ContactTable().rows(user.editor.document, order));
        if (step % 20 != 0) continue;
        REQUIRE_FALSE(paint(canvas_view(user.editor, [](std::string_view, Face) {
                          return Vec2{40, 14};
                      })).items.empty());
        if (const Level* level = user.editor.document.level().get()) {
            for (const auto& changed : write_back(*level, user.scene()).texts)
                CHECK_NOTHROW(LevelFile("written", changed.second));
        }
    }
    stop_playing(user.editor);
    while (!user.editor.document.undo_label().empty()) user.key('Z', with_ctrl);
    CHECK(user.scene() == first);
    CHECK(user.pairs() == pairs_by_brute_force(first));
}

}  // namespace

TEST_CASE("after any run of actions the contacts equal brute force, and undo leads back to the start") {
    constexpr int steps_per_scene = 500;
    Dice dice(41);
    for (int done = 0; done < walk_steps(); done += steps_per_scene) {
        SimulatedUser user;
        const bool is_level = done / steps_per_scene % 10 == 2;
        is_level ? open_file(user.editor, GRAZE_ASSETS "/meadow.tmx")
                 : open_sample(user.editor, done / steps_per_scene % 2 == 0 ? "shapes" : "welcome");
        user.editor.resize_canvas({800, 600}, 1);
        walk(user, dice, steps_per_scene);
    }
}
