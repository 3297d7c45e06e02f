#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "reach/reach_findings.hpp"
#include "scene/roles.hpp"

namespace graze::test {

/// A scene to search. The player is 12 by 16, runs at 120 and jumps 48 under a gravity of 900.
struct Stage {
    Scene scene;
    PlayerPhysics player;
    std::string start = "0,0";

    ShapeId add(const Shape& shape, Role role = Role::solid, const std::string& name = {}) {
        return scene.add({.shape = shape, .name = name, .role = role});
    }
    ShapeId coin(double x, double y) { return add(Rect{x - 2, y - 4, 4, 4}, Role::pickup, "coin"); }
    /// Too high to jump over.
    void walls(double left, double right) {
        add(Rect{left - 16, -600, 16, 1200});
        add(Rect{right, -600, 16, 1200});
    }

    [[nodiscard]] Scene whole() const {
        Scene all = scene;
        Setup setup = all.setup();
        setup.player = player;
        setup.start = start;
        all.set_setup(setup);
        return all;
    }
    /// Replays every route that it reports.
    [[nodiscard]] ReachReport search() const;
    [[nodiscard]] bool reaches_all() const {
        return std::ranges::all_of(search().targets,
                                   [](const auto& target) { return target.route.has_value(); });
    }
};

/// Plays `inputs`, and holds each frame against the exact library and the speed limit. Returns the last
/// state.
inline PlayerState check_route(const ReachReport& report, const Inputs& inputs) {
    const Course& course = report.course;
    const std::vector<PlayerState> states = replay(course.motion, *course.terrain, course.start, inputs);
    std::vector<std::tuple<Bounds, const Shape*, Role>> obstacles;
    course.scene.for_each([&](ShapeId, const Item& item) {
        const Role role = role_of(item, course.scene.setup());
        if (role == Role::solid || role == Role::hazard)
            obstacles.emplace_back(bounds(item.shape), &item.shape, role);
    });
    double deepest = 0;
    for (const PlayerState& state : states) {
        const Shape body = translated(course.terrain->body(), state.at);
        const Bounds box = bounds(body);
        for (const auto& [around, shape, role] : obstacles) {
            if (!boxes_meet(box, around)) continue;
            const Contact found = contact(body, *shape);
            deepest = std::max(deepest, role == Role::hazard && found.distance <= 0 ? 1 : -found.distance);
        }
    }
    CHECK(deepest < 1e-5);
    return states.back();
}

inline void check_routes(const ReachReport& report) {
    const Course& course = report.course;
    // No ledge was left out because the way to it failed to replay.
    CHECK(std::ranges::all_of(report.graph.nodes(), [](const auto& node) {
        return node.next.size() == node.outlook->exits.size();
    }));
    for (const ReachReport::Target& target : report.targets) {
        if (!target.route) continue;
        const PlayerState end = check_route(report, report.inputs_of(*target.route));
        // It may have passed through within the last frame.
        const double frame =
            (length(end.velocity) + course.motion.launch_speed()) * course.motion.frame_seconds();
        CHECK(
            contact(translated(course.terrain->body(), end.at), course.scene.at(target.id).shape).distance <=
            frame + 1e-5);
    }
    for (const ReachReport::Spot& leak : report.leaks) {
        const Bounds body =
            bounds(translated(course.terrain->body(), check_route(report, report.inputs_of(leak.route)).at));
        CHECK(!boxes_meet(inflated(body, -1e-5), course.extent) + (body.max.x <= course.extent.min.x + 1e-5) +
                  (body.min.x >= course.extent.max.x - 1e-5) >
              0);
    }
    for (const ReachReport::Spot& trap : report.traps)
        CHECK(check_route(report, report.inputs_of(trap.route)).at.y == trap.at.y);
}

inline ReachReport Stage::search() const {
    ReachReport report = ReachSearch().run(whole());
    check_routes(report);
    return report;
}

}  // namespace graze::test
