#include "reach/reach_findings.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

class FindingWriter {
public:
    explicit FindingWriter(const ReachReport& report) : report_(report), course_(report.course) {}

    std::vector<ReachFinding> write() {
        add_unchecked();
        add_spawn();
        for (const ReachReport::Target& target : report_.targets) {
            if (!target.route) add_unreachable(target);
        }
        for (const ReachReport::Spot& leak : report_.leaks) {
            const Bounds& box = course_.extent;
            const char* const side = leak.at.x == box.min.x   ? "left side"
                                     : leak.at.x == box.max.x ? "right side"
                                     : leak.at.y == box.min.y ? "top"
                                                              : "bottom";
            add("leak", leak.at, fmt::format("The player can get out past the level's {}.", side)).route =
                leak.route;
        }
        for (const ReachReport::Spot& trap : report_.traps)
            add("trap", trap.at, "From here the player can reach neither the start nor a goal.").route =
                trap.route;
        for (const TightJump& jump : report_.tight_jumps) add_tight_jump(jump);
        return std::move(found_);
    }

private:
    ReachFinding& add(std::string_view rule, Vec2 at, std::string message) {
        // Users save keys, so their spelling must never change.
        std::string key = fmt::format("{} | at {:.6g},{:.6g}{}", rule, at.x + 0.0, at.y + 0.0,
                                      report_.level.name.empty() ? "" : " | in " + report_.level.name);
        return found_.emplace_back(ReachFinding{rule, at, std::move(message), std::move(key)});
    }

    void add_unchecked() {
        const auto note = [this](const std::string& message) {
            add("unchecked", course_.spawn, message).key = "unchecked | reach | " + message;
        };
        if (course_.solid_count == 0) note("No solids were found. Say what is solid first.");
        for (const std::string& cause : report_.level.unread)
            note(fmt::format("Part of the level is unread: {}.", cause));
        if (report_.is_cut_short)
            note(fmt::format("A fall of over {} seconds was not followed to its end.", longest_flight));
    }

    void add_spawn() {
        using Fault = Course::StartFault;
        if (course_.start_fault == Fault::moved_out_of_solid) {
            add("spawn", course_.spawn,
                fmt::format("The player starts {} inside a solid. The search began at {}, just outside.",
                            length_text(course_, length(course_.start.at - course_.spawn)),
                            short_text(course_.start.at)));
        } else if (course_.start_fault != Fault::none) {
            add("spawn", course_.spawn,
                course_.start_fault == Fault::buried
                    ? "The player starts deep inside a solid, and cannot move."
                    : "The player starts in a hazard.");
        } else if (report_.graph.nodes().size() == 1 && course_.solid_count > 0) {
            add("spawn", course_.spawn,
                "The player falls from the start, and finds nowhere to stand. Is the game top-down?");
        }
    }

    void add_unreachable(const ReachReport::Target& target) {
        ReachFinding& finding =
            add("unreachable", centre_of(bounds(course_.scene.at(target.id).shape)),
                fmt::format("{} is out of reach{}.", in_quotes(target_name(course_.scene, target.id)),
                            target.miss ? fmt::format(": the best try is {} short",
                                                      length_text(course_, target.miss->distance))
                                        : ""));
        finding.miss = target.miss;
        finding.target = target.id;
    }

    void add_tight_jump(const TightJump& jump) {
        const std::string window =
            jump.is_window_wide ? ""
                                : fmt::format("a window of {} ({} across)", counted(jump.frames, "frame"),
                                              length_text(course_, jump.window));
        const std::string height =
            jump.spare_height ? fmt::format("{} of height to spare", length_text(course_, *jump.spare_height))
                              : "";
        const std::string both =
            window.empty() || height.empty() ? window + height : window + " and " + height;
        ReachFinding& finding = add("tight-jump", jump.take_off,
                                    fmt::format("A jump on the way to {} only just works: it has {}.",
                                                in_quotes(target_name(course_.scene, jump.route.target)),
                                                both.empty() ? "under 5% to spare" : both));
        finding.route = RouteEnd{jump.route.node, jump.route.last};
        finding.target = jump.route.target;
    }

    const ReachReport& report_;
    const Course& course_;
    std::vector<ReachFinding> found_;
};

}  // namespace

std::string length_text(const Course& course, double value) {
    const double unit = std::pow(10, std::floor(std::log10(course.terrain->body_size().x / 100)));
    return short_text(value < unit && value > grain * 4 ? value : std::round(value / unit) * unit,
                      value < unit ? 1 : 7);
}

std::string ReachFinding::title() const {
    return rule == "unreachable" ? "out of reach" : rule == "tight-jump" ? "tight jump" : std::string(rule);
}

std::vector<ReachFinding> findings_of(const ReachReport& report) { return FindingWriter(report).write(); }

std::vector<std::string> assumptions_of(const ReachReport& report) {
    const Course& course = report.course;
    std::vector<std::string> said;
    said.push_back(fmt::format(
        "The player starts with its feet at {}{}.", short_text(course.start.at),
        course.spawn_id ? ", from " + in_quotes(target_name(course.scene, *course.spawn_id)) : ""));
    said.push_back(fmt::format("Moves were tried every {} across{}, at {} frames a second.",
                               short_text(report.resolution(), 3),
                               course.motion.has_momentum() ? "" : " and at the edges of every shape",
                               short_text(course.motion.physics().frame_rate)));
    said.emplace_back("All shapes stand still, and doors, springs and the like do nothing.");
    if (report.pit) said.emplace_back("A fall out of the bottom ends a route, and is no leak.");
    return said;
}

std::string target_name(const Scene& scene, ShapeId id) {
    const Item& item = scene.at(id);
    const std::string kind = item.name.empty() ? class_of(item) : "";
    return kind.empty() ? scene.label(id) : fmt::format("{} #{}", kind, id + 1);
}

bool is_out_of_the_way(const ReachArea& area, const Scene& scene, std::string_view rule,
                       const std::vector<ShapeId>& shapes) {
    if ((rule != "gap" && rule != "step") || shapes.empty()) return false;
    // The whole of the join between the two counts, and not only the spot that is pinned.
    std::optional<Bounds> join;
    for (const ShapeId id : shapes) {
        if (scene.find(id) == nullptr) return false;
        const Bounds box = inflated(bounds(scene.at(id).shape), scene.setup().lint.min_gap);
        const Bounds so_far = join.value_or(box);
        join = Bounds{box_between(so_far.min, box.min).max, box_between(so_far.max, box.max).min};
    }
    return join && !area.comes_near(box_between(join->min, join->max));
}

bool is_area_whole(const ReachReport& report) {
    return report.graph.nodes().size() > 1 && !report.is_cut_short && report.level.unread.empty();
}

}  // namespace graze
