#include <cstdlib>

#include "app/simulated_user.hpp"
#include "features/edit/hover.hpp"
#include "features/files/open_commands.hpp"
#include "features/inspect/contact_table.hpp"
#include "features/levels/finding_commands.hpp"
#include "features/motion/motion_commands.hpp"
#include "levels/write_back.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

/// `./dev walk` sets GRAZE_WALK_STEPS for the long run.
int walk_steps() {
    const char* const asked = std::getenv("GRAZE_WALK_STEPS");
    return asked != nullptr ? std::stoi(asked) : 600;
}

/// Tests every pair, with no boxes. A verdict is only remembered while both shapes stay as they are.
class BruteForce {
public:
    std::vector<Pair> pairs(const Scene& scene) {
        std::vector<Live> live;
        scene.for_each([&](ShapeId id, const Item& item) {
            if (!item.hidden && !self_crossing(item.shape))
                live.push_back({id, &item, number_of(id, item.shape)});
        });
        std::vector<Pair> found;
        for (auto a = live.begin(); a != live.end(); ++a) {
            for (auto b = a + 1; b != live.end(); ++b) {
                const auto [known, is_new] = verdicts_.try_emplace(a->number << 32 | b->number);
                if (is_new) known->second = unchecked_verdict(a->item->shape, b->item->shape);
                const Verdict verdict = known->second;
                const bool is_seam =
                    verdict == Verdict::touching && a->item->origin.is_tile() && b->item->origin.is_tile();
                if (verdict != Verdict::separate && !is_seam &&
                    scene.setup().collide(a->item->layer, b->item->layer))
                    found.push_back({a->id, b->id, verdict});
            }
        }
        return found;
    }

private:
    struct Live {
        ShapeId id;
        const Item* item;
        std::uint64_t number;
    };

    /// A new number whenever the shape has changed.
    std::uint64_t number_of(ShapeId id, const Shape& shape) {
        auto& [number, last] = shapes_[id];
        if (number == 0 || last != shape) number = ++count_;
        last = shape;
        return number;
    }

    std::unordered_map<ShapeId, std::pair<std::uint64_t, Shape>> shapes_;
    std::unordered_map<std::uint64_t, Verdict> verdicts_;
    std::uint64_t count_ = 0;
};

void act_at_random(SimulatedUser& user, Dice& dice) {
    Workbench& workbench = user.workbench;
    const auto anywhere = [&] {
        return workbench.camera.to_scene({dice.real(200, 600), dice.real(150, 450)}).rounded();
    };
    const Modifiers held{dice.whole(0, 5) == 0, dice.whole(0, 5) == 0, dice.whole(0, 9) == 0};
    const ActionGroup& group =
        workbench.actions.groups()[dice.whole(0, static_cast<int>(workbench.actions.groups().size()) - 1)];
    const Action& chosen = group.actions[dice.whole(0, static_cast<int>(group.actions.size()) - 1)];
    const int kind = dice.whole(0, 7);
    if (kind == 0) user.click(anywhere(), held);
    if (kind == 1) user.drag(anywhere(), anywhere(), held);
    if (kind == 2 && !resizable_shapes(workbench).empty()) {
        const std::vector<Handle> handles =
            handles_of(user.scene().at(resizable_shapes(workbench).front()), workbench.camera);
        if (!handles.empty())
            user.drag(
                workbench.camera.to_scene(handles[dice.whole(0, static_cast<int>(handles.size()) - 1)].pixel)
                    .rounded(),
                anywhere());
    }
    // Those that leave the document would leave nothing to undo.
    if (kind > 2 && group.menu != "File" && group.menu != "Help" && group.menu != "Learn")
        run_action(workbench, chosen);
    workbench.dialogs = {};
    workbench.input.hold(Key::right, dice.whole(0, 1) == 0);
    advance_motion(workbench, 0.02);
    advance_lint(workbench);
}

void walk(SimulatedUser& user, Dice& dice, int steps) {
    const Scene first = user.scene();
    ContactTable table;
    BruteForce brute_force;
    for (int step = 0; step < steps; ++step) {
        act_at_random(user, dice);
        if (user.scene().size() > first.size() + 25) run_action(user.workbench, "delete");
        REQUIRE(user.pairs() == brute_force.pairs(user.scene()));
        const ContactTable::Order order{
            step / 100 % 2 == 0 ? ContactTable::Column::verdict : ContactTable::Column::a,
            step / 200 % 2 == 1};
        REQUIRE(table.rows(user.workbench.document, order) ==
                ContactTable().rows(user.workbench.document, order));
        if (step % 20 != 0) continue;
        REQUIRE_FALSE(paint(canvas_view(user.workbench, [](std::string_view, Face) {
                          return Vec2{40, 14};
                      })).items.empty());
        if (const Level* level = user.workbench.document.level().get()) {
            for (const auto& changed : write_back(*level, user.scene()).texts)
                CHECK_NOTHROW(MarkupFile("written", changed.second));
        }
    }
    end_playback(user.workbench);
    for (int step = 0; step < 4 * steps && !user.workbench.document.undo_label().empty(); ++step)
        user.key('Z', with_ctrl);
    CHECK(user.scene() == first);
    CHECK(user.pairs() == brute_force.pairs(first));
}

}  // namespace

TEST_CASE("after any run of actions the contacts equal brute force, and undo leads back to the start") {
    constexpr int steps_per_scene = 200;
    Dice dice(41);
    for (int done = 0; done < walk_steps(); done += steps_per_scene) {
        SimulatedUser user;
        const bool is_level = done / steps_per_scene % 10 == 2;
        is_level ? open_file(user.workbench, GRAZE_ASSETS "/meadow.tmx")
                 : open_sample(user.workbench, done / steps_per_scene % 2 == 0 ? "shapes" : "welcome");
        resize_canvas(user.workbench, {800, 600}, 1);
        walk(user, dice, steps_per_scene);
    }
}
