#include "features/motion/reach/reach_commands.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

/// During a drag, a search that has taken less than this is left to finish, so that something is shown.
constexpr double seconds_before_overtaken = 0.4;
constexpr double seconds_between_polls = 0.01;

std::optional<Proof> proof_of(const ReachAnswer& answer, const ReachChoice& choice) {
    const ReachReport& report = answer.report;
    std::optional<RouteEnd> route;
    std::optional<NearMiss> miss;
    if (choice.target) {
        const auto target = std::ranges::find(report.targets, *choice.target, &ReachReport::Target::id);
        if (target == report.targets.end()) return std::nullopt;
        route = target->route;
        miss = target->miss;
    }
    // An edit may have moved the finding a little.
    double nearest = 4 * length(report.course.terrain->body_size());
    for (const ReachFinding& finding : answer.findings) {
        if (finding.rule != choice.rule || !finding.route || length(finding.at - choice.at) >= nearest)
            continue;
        nearest = length(finding.at - choice.at);
        route = finding.route;
    }
    if (!route && !miss) return std::nullopt;
    Inputs inputs = route ? report.inputs_of(*route) : report.best_try(miss.value_or(NearMiss()));
    std::vector<PlayerState> states =
        replay(report.course.motion, *report.course.terrain, report.course.start, inputs);
    return Proof{std::move(inputs), std::move(states), !route};
}

void update_proof(ReachFeature& reach) {
    reach.proof = reach.answer && reach.choice ? proof_of(*reach.answer, *reach.choice) : std::nullopt;
}

void take_answer(ReachFeature& reach) {
    if (!reach.job || !reach.job->poll()) return;
    try {
        reach.answer = reach.job->take();
        reach.problem.clear();
    } catch (const Failure& failure) {
        reach.answer.reset();
        reach.problem = failure.diagnostic.cause;
    }
    reach.job.reset();
    reach.answered = reach.asked;
    update_proof(reach);
}

void start_search(Workbench& workbench) {
    auto& reach = workbench.feature<ReachFeature>();
    reach.job.reset();
    reach.asked = workbench.document.revision();
    reach.seconds_in_job = 0;
    reach.job.emplace(
        [search = reach.search, scene = workbench.document.scene(),
         level = course_level_of(workbench.document)](Progress&) {
            auto made = std::make_shared<ReachAnswer>(ReachAnswer{search->run(scene, level)});
            made->findings = findings_of(made->report);
            return std::optional<std::shared_ptr<const ReachAnswer>>(std::move(made));
        },
        workbench.host.scheduling);
}

/// Selecting a target shows its route. Selecting anything else leaves the route, to watch it during a drag.
void follow_selection(Workbench& workbench) {
    auto& reach = workbench.feature<ReachFeature>();
    const Selection& selection = workbench.document.selection();
    const std::optional<ShapeId> lead =
        selection.empty() ? std::nullopt : std::optional(selection.ids().front());
    if (std::exchange(reach.last_selected, lead) == lead || !lead || !reach.answer) return;
    if (std::ranges::count(reach.answer->report.targets, *lead, &ReachReport::Target::id) == 0) return;
    reach.choice = ReachChoice{.target = lead};
    update_proof(reach);
}

class PlaceStart : public Gesture {
public:
    void drag(Workbench& workbench, const Pointer& pointer) override {
        const Vec2 feet = Snapper(workbench, {}).rounded(workbench.camera.to_scene(pointer.pixel)).rounded();
        workbench.document.preview([&](Document::State& state) {
            Setup setup = state.scene.setup();
            setup.start = fmt::format("{},{}", short_text(feet.x), short_text(feet.y));
            state.scene.set_setup(std::move(setup));
        });
    }
    void drop(Workbench& workbench) override { workbench.document.commit("Choose the start"); }
    void click(Workbench& workbench) override { drop(workbench); }
    [[nodiscard]] std::string_view hint() const override { return "Moving the start · Esc puts it back"; }
};

/// A little under a tile or, without tiles, one of 16.
PlayerPhysics first_guess(const Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    const double unit = level != nullptr && level->grid >= 4 ? std::min(level->grid, 1e4) : 16;
    PlayerPhysics player{.actor = fmt::format("{}x{}", short_text(unit * 0.75), short_text(unit * 0.875)),
                         .run = 7.5 * unit,
                         .jump = 3.25 * unit,
                         .gravity = 56.25 * unit};
    if (const std::string& own = workbench.document.scene().setup().lint.actor; !own.empty())
        player.actor = own;
    player.top_down = level != nullptr && !level->projection->is_orthogonal();
    return player;
}

}  // namespace

CourseLevel course_level_of(const Document& document) {
    return document.level() ? CourseLevel{document.level()->extent, document.level()->notes()}
                            : CourseLevel();
}

bool is_reach_current(const Workbench& workbench) {
    return workbench.feature<ReachFeature>().answered == workbench.document.revision();
}

WakeIn advance_reach(Workbench& workbench, double seconds) {
    auto& reach = workbench.feature<ReachFeature>();
    if (!workbench.document.scene().setup().player) {
        stop_reach(workbench);
        reach.answer.reset();
        reach.proof.reset();
        reach.asked = reach.answered = 0;
    } else if (workbench.view.workspace == Workspace::level && !workbench.playback) {
        reach.seconds_in_job += seconds;
        take_answer(reach);
        if (reach.asked != workbench.document.revision() &&
            (!reach.job || reach.seconds_in_job > seconds_before_overtaken))
            start_search(workbench);
        follow_selection(workbench);
    }
    // While a search catches up the last area stays, so that findings do not flicker during a drag.
    const bool is_known =
        reach.answer && (reach.job || is_reach_current(workbench)) && is_area_whole(reach.answer->report);
    workbench.player_area = is_known ? reach.answer->report.area : nullptr;
    return reach.job && workbench.view.workspace == Workspace::level ? WakeIn(seconds_between_polls)
                                                                     : WakeIn();
}

void stop_reach(Workbench& workbench) {
    workbench.feature<ReachFeature>().job.reset();
    workbench.feature<ReachFeature>().asked = workbench.document.revision();
}

void search_again(Workbench& workbench) { start_search(workbench); }

void choose_route(Workbench& workbench, const ReachChoice& choice) {
    end_playback(workbench);
    auto& reach = workbench.feature<ReachFeature>();
    reach.choice = choice;
    update_proof(reach);
    Camera& camera = workbench.camera;
    const Vec2 pixel = camera.to_screen(choice.at);
    if (!boxes_meet(inflated({{}, camera.size}, -24 * camera.ui_scale), {pixel, pixel}))
        camera.look_at(choice.at, camera.scale);
}

std::optional<PlayerState> hovered_standing_place(const Workbench& workbench) {
    const auto& reach = workbench.feature<ReachFeature>();
    if (!reach.answer || !workbench.input.pointer || workbench.input.press ||
        workbench.view.tool != select_tool)
        return std::nullopt;
    const ReachReport& report = reach.answer->report;
    const Vec2 place = workbench.camera.to_scene(workbench.input.pointer->pixel).rounded();
    double nearest = std::max(workbench.camera.scene_length(10), report.course.terrain->body_size().y / 2);
    std::optional<PlayerState> found;
    for (const LedgeGraph::Node& node : report.graph.nodes()) {
        const Vec2 feet{std::clamp(to_grain(place.x), node.ledge.left, node.ledge.right), node.ledge.y};
        if (node.ledge.footing != Footing::ground || length(feet - place) >= nearest) continue;
        nearest = length(feet - place);
        found = PlayerState{.at = feet, .footing = Footing::ground};
    }
    return found;
}

void set_up_player(Workbench& workbench) {
    change_setup(workbench, "Set up the player",
                 [&](Setup& setup) { setup.player = first_guess(workbench); });
    show_workspace(workbench, Workspace::level);
    show_column_tab(workbench, reach_panel);
    workbench.say("These numbers are only a guess from the size of a tile. Make them your game's.");
}

std::unique_ptr<Gesture> start_placing_gesture(Workbench& workbench, const Pointer& pointer) {
    workbench.feature<ReachFeature>().is_placing_start = false;
    auto gesture = std::make_unique<PlaceStart>();
    gesture->drag(workbench, pointer);
    return gesture;
}

void change_player(Workbench& workbench, const std::function<void(PlayerPhysics&)>& change) {
    change_setup(workbench, "Change the player", [&](Setup& setup) {
        if (setup.player) change(*setup.player);
    });
}

void set_player_number(Workbench& workbench, const PlayerField& field, std::string_view typed) {
    const double value =
        trimmed(typed).empty() ? PlayerPhysics().*field.number : parse_number(typed).value_or(-1);
    if (const std::string problem = field.problem(value); !problem.empty())
        return workbench.warn(fmt::format("{} {}.", field.label, problem));
    change_player(workbench, [&](PlayerPhysics& player) { player.*field.number = value; });
}

void slide_player_number(Workbench& workbench, const PlayerField& field, double value) {
    end_playback(workbench);
    workbench.document.preview([&](Document::State& state) {
        Setup setup = state.scene.setup();
        if (setup.player) (*setup.player).*field.number = std::clamp(value, field.least, field.most);
        state.scene.set_setup(std::move(setup));
    });
}

void drop_player_slider(Workbench& workbench) {
    if (!workbench.playback) workbench.document.commit("Change the player");
}

}  // namespace graze
