#include "features/audit/mover_commands.hpp"

#include <limits>

#include "features/audit/code_commands.hpp"
#include "scene/roles.hpp"
#include "workbench/example_pair.hpp"
#include "workbench/player_input.hpp"

namespace graze {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr Bounds everywhere{{-endless, -endless}, {endless, endless}};

/// The selected shape if it is not part of the ground, or else the first spawn.
std::optional<ShapeId> shape_to_steer(const Workbench& workbench) {
    const Document& document = workbench.document;
    const Scene& scene = document.scene();
    std::optional<ShapeId> chosen;
    if (!document.selection().empty()) chosen = document.selection().ids().front();
    if (chosen && !(document.level() && is_solid(scene.at(*chosen), scene.setup()))) return chosen;
    std::optional<ShapeId> spawn;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!spawn && role_of(item, scene.setup()) == Role::spawn) spawn = id;
    });
    return spawn ? spawn : chosen;
}

/// Unless the user has chosen, a body falls only if it has something to land on.
bool has_gravity_for(const Workbench& workbench, ShapeId id) {
    if (const std::optional<bool> chosen = code_bench(workbench).has_gravity) return *chosen;
    const Bounds body = bounds(workbench.document.scene().at(id).shape);
    Bounds below{{body.min.x, centre_of(body).y}, {body.max.x, centre_of(body).y}};
    (workbench.y_runs_up() ? below.min.y : below.max.y) = workbench.downwards() * endless;
    return !solids_around(workbench, id, below).empty();
}

void start_session(Workbench& workbench, ShapeId id, bool replays) {
    CodeBench& bench = code_bench(workbench);
    const Binding& binding = *bench.binding();
    const Shape& body = workbench.document.scene().at(id).shape;
    PlayerPhysics physics = physics_for(workbench, body);
    if (!workbench.document.scene().setup().player) physics.top_down = !has_gravity_for(workbench, id);
    bench.run->drop_frames();
    bench.session.start(std::make_shared<MoverGame>(body, solids_around(workbench, id, everywhere), physics,
                                                    binding.pair, binding.numbers, workbench.downwards()),
                        replays);
    bench.steered = id;
    bench.shown_place.reset();
    bench.page = CodeBench::Page::play;
    show_code_panel(workbench);
    workbench.view.tool = select_tool;
    if (!workbench.playback) workbench.playback = Playback{.first_centre = workbench.camera.centre.rounded()};
    // An example is framed so closely that one step would leave the canvas.
    const Vec2 size = bounds(bench.session.frame().body).max - bounds(bench.session.frame().body).min;
    const double closest = workbench.camera.size.y / 6 / std::max({size.x, size.y, 1e-9});
    if (workbench.camera.scale > closest)
        workbench.camera.zoom_about(workbench.camera.size * 0.5, closest / workbench.camera.scale);
}

/// Keeps `place` out of the outer fifth of the canvas.
void keep_in_view(Camera& camera, Vec2 place) {
    const Vec2 pixel = camera.to_screen(place);
    const Vec2 size = camera.size;
    camera.pan(Vec2{std::clamp(pixel.x, size.x * 0.2, size.x * 0.8),
                    std::clamp(pixel.y, size.y * 0.2, size.y * 0.8)} -
               pixel);
}

}  // namespace

bool has_running_mover(const Workbench& workbench) {
    const CodeRun* run = code_bench(workbench).run.get();
    return run != nullptr && run->result && !run->failure && run->result->report.query == QueryKind::move;
}

std::vector<Shape> solids_around(const Workbench& workbench, ShapeId mover, const Bounds& region) {
    const Document& document = workbench.document;
    const Scene& scene = document.scene();
    const bool is_example = is_in_example(scene.at(mover));
    std::vector<Shape> solids;
    for (const ShapeId id : document.world().query(region)) {
        const Item& item = scene.at(id);
        if (id != mover && is_in_example(item) == is_example &&
            is_solid_for_mover(item, scene.setup(), document.level() != nullptr))
            solids.push_back(item.shape);
    }
    return solids;
}

void audit_mover_here(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    std::vector<Shape> solids;
    std::optional<ShapeId> player = shape_to_steer(workbench);
    if (player && (is_in_example(scene.at(*player)) ||
                   (workbench.document.level() && is_solid(scene.at(*player), scene.setup()))))
        player.reset();
    scene.for_each([&](ShapeId id, const Item& item) {
        if (id != player && !is_in_example(item) &&
            is_solid_for_mover(item, scene.setup(), workbench.document.level() != nullptr))
            solids.push_back(item.shape);
    });
    if (solids.empty())
        return workbench.warn("This scene has no solids to try the mover on. Open a level first.");
    auto level = std::make_shared<LevelSolids>(solids);
    const Bounds body = player ? bounds(scene.at(*player).shape) : Bounds{};
    if (body.min.x < body.max.x && body.min.y < body.max.y) level->actor = body.max - body.min;
    show_code_panel(workbench);
    code_bench(workbench).start_run(workbench.host.scheduling, std::move(level));
}

bool plays_with_gravity(const Workbench& workbench) {
    const std::optional<ShapeId> id = shape_to_steer(workbench);
    return id ? has_gravity_for(workbench, *id) : code_bench(workbench).has_gravity.value_or(true);
}

void play_with_mover(Workbench& workbench) {
    if (!has_running_mover(workbench)) return;
    const std::optional<ShapeId> id = shape_to_steer(workbench);
    if (!id || !workbench.document.world().contains(*id))
        return workbench.warn("Select the shape to steer, then play again.");
    start_session(workbench, *id, false);
}

void replay_with_mover(Workbench& workbench) {
    CodeBench& bench = code_bench(workbench);
    if (!bench.session.can_replay() || !bench.steered) return;
    if (!workbench.document.world().contains(*bench.steered))
        return workbench.warn("The shape that was steered is gone.");
    if (has_running_mover(workbench)) return start_session(workbench, *bench.steered, true);
    run_code(workbench);
    bench.replays_after_run = bench.run != nullptr;
}

void pause_or_go_on(Workbench& workbench) {
    MoverSession& session = code_bench(workbench).session;
    if (session.is_running()) return session.pause();
    if (has_running_mover(workbench)) session.go_on();
}

void step_mover(Workbench& workbench, bool forwards) {
    MoverSession& session = code_bench(workbench).session;
    if (session.is_open() && (forwards || session.shown() > 0))
        session.show(forwards ? session.shown() + 1 : session.shown() - 1);
}

bool advance_mover(Workbench& workbench, double seconds) {
    CodeBench& bench = code_bench(workbench);
    MoverSession& session = bench.session;
    if (!workbench.playback) session.close();
    if (bench.replays_after_run && !(bench.run && bench.run->is_auditing())) {
        bench.replays_after_run = false;
        if (has_running_mover(workbench)) replay_with_mover(workbench);
    }
    if (!session.is_open()) return false;
    if (!has_running_mover(workbench)) session.pause();
    if (session.is_running()) {
        if (std::optional<std::vector<MoverFrame>> frames = std::exchange(bench.run->frames, {}))
            session.take(std::move(*frames));
        session.advance(seconds, held_input(workbench, session.frame().state));
        if (!bench.run->is_busy()) {
            if (std::optional<FramesWanted> wanted = session.take_due())
                bench.run->ask_frames(std::move(*wanted));
        }
    } else if (bench.run && bench.run->frames) {
        session.take(*std::exchange(bench.run->frames, {}));
    }
    if (std::exchange(bench.followed_frame, session.shown()) != session.shown())
        keep_in_view(workbench.camera, centre_of(bounds(session.frame().body)));
    return session.is_running();
}

}  // namespace graze
