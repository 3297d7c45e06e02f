#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "features/frames/frames_panels.hpp"
#include "features/frames/spar_commands.hpp"
#include "features/frames/timeline_commands.hpp"
#include "frames/frame_data.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

void draw_target_choice(Kit& kit, const Workbench& workbench, const Sparring& sparring) {
    const std::vector<std::string> who{"itself", "another character, or a level…"};
    if (const auto chosen =
            kit.choice("who", "Against " + (sparring.other ? printable(sparring.other->name) : who[0]), who,
                       "Who or what is attacked"))
        kit.send(*chosen == 0 ? spar_with_itself : choose_spar_file);
    if (!sparring.pose) return;
    const Flipbook& book = *target_art(workbench).scene.flipbook();
    if (sparring.pose->animation >= book.animations.size()) return;
    std::vector<std::string> poses;
    poses.reserve(book.animations.size());
    for (const Animation& animation : book.animations) poses.push_back(printable(animation.name));
    kit.same_line_if_room(kit.measure("in " + poses[sparring.pose->animation], Face::body).x / kit.scale +
                          34);
    if (const auto chosen = kit.choice("pose", "in " + poses[sparring.pose->animation], poses,
                                       "The target stands in the first frame of this animation"))
        kit.send([pose = Playhead{static_cast<std::uint32_t>(*chosen)}](Workbench& w) {
            w.feature<FramesFeature>().sparring.pose = pose;
        });
}

void draw_target_place(Kit& kit, const Sparring& sparring) {
    const double width = std::floor((room().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const auto number = [&](const char* id, std::string_view prefix, double SparPlace::*member,
                            std::string_view hint) {
        kit.field(id, short_text(sparring.place.*member), {width, Face::small, prefix},
                  [member](Workbench& w, const std::string& typed) {
                      const std::optional<double> value = parse_number(typed);
                      value ? place_target(w, member, *value) : w.warn("Type a number.");
                  });
        kit.tooltip(hint);
    };
    number("##distance", "Distance", &SparPlace::distance,
           sparring.pose ? "From axis to axis. You can also drag the target"
                         : "How far behind the level's spawn it stands. You can also drag the level");
    ImGui::SameLine();
    number("##height", "Height", &SparPlace::height, "How far the target's feet are above the attacker's");
    if (kit.toggle(sparring.pose ? "Its back is turned" : "Mirror the level", sparring.place.is_turned))
        kit.send([is_turned = !sparring.place.is_turned](Workbench& w) {
            w.feature<FramesFeature>().sparring.place.is_turned = is_turned;
        });
    kit.tooltip("Flip the target, if it faces the wrong way");
}

/// A bar for each frame, over the distances at which it connects.
void draw_reach_chart(Kit& kit, const Scene& scene, const Sparring& sparring) {
    const SparResult& result = sparring.result;
    const double distance = sparring.place.distance;
    const std::optional<DistanceSpan> whole = SparResult::span_near(result.spans, distance);
    if (!whole) return;
    const double least = std::min(sparring.pose ? 0 : whole->from, distance);
    const double most = std::max({whole->to, distance, least + 1});
    kit.rule();
    kit.heading("CONNECTS FROM AS FAR AS");
    const Animation& attack = *shown_animation(scene);
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < result.steps.size(); ++step) {
        if (!result.steps[step].spans.empty()) steps.push_back(step);
    }
    Kit::rows(steps.size(), kit.px(22), [&](std::size_t index) {
        const auto step = static_cast<std::uint32_t>(steps[index]);
        const DistanceSpan span = SparResult::span_near(result.steps[step].spans, distance).value_or(*whole);
        const Bounds row{pen(), pen() + Vec2{room().x, kit.px(22)}};
        if (kit.link("step", row, {}, {}))
            kit.send([at = Playhead{scene.playhead().value_or(Playhead()).animation, step, step}](
                         Workbench& w) { go_to_frame(w, at); });
        kit.tooltip(fmt::format(
            "It connects at distances between {} and {}. The upright line is the target's distance now",
            short_text(span.from), short_text(span.to)));
        const bool connects = result.steps[step].connects;
        kit.write_in(row, fmt::format("frame {}", frame_number(*scene.flipbook(), attack, step)), Face::small,
                     kit.palette.muted);
        kit.write_in(row, fmt::format("{}{}", connects ? "✓ " : "", short_text(span.to, 4)), Face::small,
                     kit.palette.text, 1);
        const double left = row.min.x + kit.px(62), right = row.max.x - kit.px(54);
        const auto x_of = [&](double value) {
            return left + (right - left) * std::clamp((value - least) / (most - least), 0.0, 1.0);
        };
        kit.fill({{x_of(span.from), row.min.y + kit.px(6)}, {x_of(span.to), row.max.y - kit.px(6)}},
                 connects ? kit.palette.good : kit.palette.hover, 2);
        kit.fill({{std::round(x_of(distance)), row.min.y}, {std::round(x_of(distance)) + 1, row.max.y}},
                 kit.palette.text);
    });
    if (result.point_blank)
        kit.paragraph(fmt::format("The pushboxes touch at {}, so that is as near as they can stand.",
                                  short_text(*result.point_blank)),
                      Face::small, kit.palette.muted);
}

}  // namespace

void draw_spar_tab(Kit& kit, const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const Animation& attack = *shown_animation(scene);
    const Sparring& sparring = workbench.feature<FramesFeature>().sparring;
    draw_target_choice(kit, workbench, sparring);
    draw_target_place(kit, sparring);
    if (sparring.result.steps.size() != attack.frames.size()) return;
    kit.rule();
    const bool connects = std::ranges::any_of(sparring.result.steps, &SparResult::Step::connects);
    kit.paragraph(spar_summary(scene, attack, sparring.target, sparring.place, sparring.result), Face::strong,
                  connects ? kit.palette.good : kit.palette.text);
    kit.paragraph("The target has " + sparring.target.what + ". A touch is no hit.", Face::small,
                  kit.palette.muted);
    draw_reach_chart(kit, scene, sparring);
    const std::vector<PhaseRun> runs = phase_runs(scene, attack);
    if (runs.empty()) return;
    kit.rule();
    kit.heading(fmt::format("FRAME DATA, AT {} A SECOND", short_text(scene.setup().lint.frame_rate)));
    Kit::rows(runs.size(), kit.px(20), [&](std::size_t index) {
        const PhaseRun& run = runs[index];
        const Bounds row = Kit::reserve({room().x, kit.px(20)});
        kit.write_in(row, name(run.phase), Face::small, kit.palette.text);
        kit.write_in({row.min, row.max - Vec2{kit.px(76), 0}}, short_text(run.ticks(scene.setup())),
                     Face::strong, kit.palette.text, 1);
        kit.write_in(row, short_text(std::round(run.seconds * 1000)) + " ms", Face::small, kit.palette.muted,
                     1);
    });
}

}  // namespace graze
