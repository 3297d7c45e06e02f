#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "features/frames/box_style.hpp"
#include "features/frames/frames_panels.hpp"
#include "features/frames/timeline_commands.hpp"
#include "frames/frame_data.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

constexpr double timeline_row_height = 20;

void draw_transport_button(Kit& kit, const Action& action, const char* id, const std::vector<Outline>& icon) {
    const Bounds box{pen(), pen() + Vec2{kit.px(30), kit.px(28)}};
    if (kit.link(id, box, {}, {})) kit.send(action);
    kit.tooltip(action.hint, action.shortcut());
    Drawing drawing;
    for (Outline part : icon) {
        for (Vec2& point : part) point = point * kit.scale;
        drawing.fill(std::move(part), kit.palette.text);
    }
    kit.draw(drawing, centre_of(box));
    ImGui::SameLine(0, 0);
}

void draw_transport(Kit& kit, const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const Flipbook& book = *scene.flipbook();
    const auto& frames = workbench.feature<FramesFeature>();
    std::vector<std::string> names;
    names.reserve(book.animations.size() + 1);
    for (const Animation& animation : book.animations) names.push_back(printable(animation.name));
    if (book.has_rest_pose) names.emplace_back("Rest pose");
    const std::optional<Playhead>& at = scene.playhead();
    // The buttons come first, so that they keep their places whatever the animation is called.
    const auto bar = [](double left) { return box_outline({{left, -6}, {left + 3, 6}}); };
    draw_transport_button(kit, workbench.actions.at("step-back"), "back",
                          {bar(-6), {{-2, 0}, {5, -5}, {5, 5}}});
    draw_transport_button(
        kit, workbench.actions.at("play-animation"), "play",
        frames.is_playing ? std::vector{bar(-5), bar(2)} : std::vector<Outline>{{{-5, -7}, {7, 0}, {-5, 7}}});
    draw_transport_button(kit, workbench.actions.at("step-on"), "on", {{{-5, -5}, {2, 0}, {-5, 5}}, bar(3)});
    ImGui::SameLine();
    if (const auto chosen = kit.choice("animation", at ? names[at->animation] : names.back(), names,
                                       "Which animation to show. Ctrl+Up and Ctrl+Down go through them")) {
        kit.send([index = static_cast<std::uint32_t>(*chosen), count = book.animations.size()](Workbench& w) {
            show_animation(w, index < count ? std::optional(index) : std::nullopt);
        });
    }
    // The menu has what does not fit.
    const auto goes_on = [&](double points) {
        const bool fits =
            last_item().max.x + kit.px(points + 8) < ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
        if (fits) ImGui::SameLine();
        return fits;
    };
    if (goes_on(115)) kit.action_toggle(workbench, "onion-skin");
    if (!goes_on(110)) return;
    constexpr std::array paces{1.0, 0.5, 0.25};
    const std::vector<std::string> speeds{"Full speed", "Half speed", "¼ speed"};
    if (const auto chosen = kit.choice("pace", speeds[std::ranges::find(paces, frames.pace) - paces.begin()],
                                       speeds, "How fast it plays"))
        kit.send([pace = paces.at(*chosen)](Workbench& w) { w.feature<FramesFeature>().pace = pace; });
}

/// The frames of the animation on view as columns, with a row for each box.
class TimelineGrid {
public:
    TimelineGrid(Kit& kit, const Workbench& workbench)
        : kit_(kit),
          workbench_(workbench),
          scene_(workbench.document.scene()),
          book_(*scene_.flipbook()),
          animation_(*shown_animation(scene_)),
          at_(scene_.playhead().value_or(Playhead())),
          left_(pen().x + std::min(kit.px(190), std::round(room().x / 3))),
          cell_(std::min(
              (pen().x + room().x - kit.px(16) - left_) / static_cast<double>(animation_.frames.size()),
              kit.px(84))) {}

    void draw() {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        draw_numbers();
        draw_phases();
        if (is_sparring(workbench_)) draw_spar_row();
        ImGui::BeginChild("rows");
        const std::vector<std::uint32_t> rows = timeline_rows(scene_);
        Kit::rows(rows.size(), kit_.px(timeline_row_height),
                  [&](std::size_t index) { draw_track(rows[index]); });
        if (rows.empty())
            kit_.write_in(Kit::reserve({room().x, kit_.px(30)}),
                          "No boxes yet. Add one in the Boxes tab, or draw a rect over the art.", Face::small,
                          kit_.palette.muted);
        ImGui::EndChild();
        ImGui::PopStyleVar();
    }

private:
    [[nodiscard]] Bounds span(const Bounds& row, std::size_t first, std::size_t count = 1) const {
        const auto x_of = [this](std::size_t step) {
            return std::round(left_ + cell_ * static_cast<double>(step));
        };
        return {{x_of(first), row.min.y}, {std::max(x_of(first + count), x_of(first) + 1), row.max.y}};
    }

    /// Takes a row's room and its clicks. A drag along a track's row makes a range, and along any other
    /// scrubs.
    Bounds begin_row(const char* id, std::optional<std::uint32_t> track, std::string_view hint) {
        ImGui::InvisibleButton(id, to_imgui({std::max(room().x, 1.0), kit_.px(timeline_row_height)}));
        const Bounds row = last_item();
        const auto step_at = [&](double x) {
            return static_cast<std::uint32_t>(
                std::clamp((x - left_) / cell_, 0.0, static_cast<double>(animation_.frames.size() - 1)));
        };
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemActivated() && track)
            kit_.send([index = *track](Workbench& w) { choose_row(w, index); });
        if (ImGui::IsItemActive() && io.MouseClickedPos[0].x >= left_) {
            // The frame on view is the one that was pressed first, so a range is copied from there.
            const std::uint32_t here = step_at(io.MousePos.x);
            const Playhead to{at_.animation,
                              io.KeyShift ? at_.step
                              : track     ? step_at(io.MouseClickedPos[0].x)
                                          : here,
                              here};
            kit_.send([to](Workbench& w) {
                w.feature<FramesFeature>().is_playing = false;
                if (to != w.document.scene().playhead()) go_to_frame(w, to);
            });
            if (track && ImGui::IsMouseDoubleClicked(0)) kit_.send(workbench_.actions.at("switch-box"));
        }
        kit_.tooltip(hint);
        const std::uint32_t first = std::min(at_.step, at_.anchor);
        kit_.fill(span(row, first, std::max(at_.step, at_.anchor) - first + 1), kit_.palette.a.faded(0.14));
        kit_.fill(span(row, at_.step), kit_.palette.a.faded(0.16));
        return row;
    }

    void write_title(const Bounds& row, double indent, std::string_view text, Colour colour) {
        kit_.write_in({row.min + Vec2{kit_.px(indent), 0}, {left_ - kit_.px(6), row.max.y}}, text,
                      Face::small, colour);
    }

    void draw_numbers() {
        const Bounds row =
            begin_row("numbers", {}, "Click or drag to go to a frame. Shift-click for a range");
        write_title(row, 0,
                    fmt::format("Frame {} · {} ms", frame_number(book_, animation_, at_.step),
                                short_text(book_.frames[animation_.frames[at_.step]].seconds * 1000, 3)),
                    kit_.palette.text);
        const auto every = static_cast<std::size_t>(std::ceil(kit_.px(26) / cell_));
        for (std::size_t step = 0; step < animation_.frames.size(); step += every) {
            kit_.write_in(span(row, step, every), std::to_string(frame_number(book_, animation_, step)),
                          Face::mono_small, step == at_.step ? kit_.palette.text : kit_.palette.muted,
                          every == 1 ? 0.5 : 0);
        }
        const Bounds shown = span(row, at_.step);
        kit_.fill({{shown.min.x, row.max.y - kit_.px(2)}, shown.max}, kit_.palette.a);
    }

    void draw_phases() {
        const std::vector<PhaseRun> runs = phase_runs(scene_, animation_);
        if (runs.empty()) return;
        const Bounds row =
            begin_row("phases", {}, "Startup, active and recovery, counted in the game's own frames");
        write_title(row, 0, fmt::format("At {} a second", short_text(scene_.setup().lint.frame_rate)),
                    kit_.palette.muted);
        for (const PhaseRun& run : runs) {
            const Bounds box = inflated(span(row, run.first_step, run.steps), -1);
            if (box.max.x <= box.min.x) continue;
            const bool is_active = run.phase == Phase::active;
            kit_.fill(box,
                      is_active ? box_colour(BoxKind::hit, kit_.palette).faded(0.3) : kit_.palette.raised, 3);
            const std::string ticks = short_text(run.ticks(scene_.setup()));
            for (const std::string& text : {fmt::format("{} {}", name(run.phase), ticks),
                                            fmt::format("{:.1} {}", name(run.phase), ticks)}) {
                if (kit_.measure(text, Face::small).x > box.max.x - box.min.x) continue;
                kit_.write_in(box, text, Face::small, kit_.palette.text, 0.5);
                break;
            }
        }
    }

    void draw_spar_row() {
        const std::vector<SparResult::Step>& steps =
            workbench_.feature<FramesFeature>().sparring.result.steps;
        const Bounds row =
            begin_row("spar", {}, "The frames on which the attack connects, at the target's distance now");
        write_title(row, 0, "Connects", kit_.palette.muted);
        for (std::size_t step = 0; step < std::min(steps.size(), animation_.frames.size()); ++step) {
            if (steps[step].connects)
                kit_.write_in(span(row, step), "✓", Face::strong, kit_.palette.good, 0.5);
            if (steps[step].skips)
                kit_.write_in(span(row, step), "skips", Face::small, kit_.palette.missed, 0.5);
        }
    }

    void draw_track(std::uint32_t index) {
        const BoxTrack& track = book_.tracks[index];
        const BoxKind kind = kind_of(track, scene_.setup());
        const Bounds row = begin_row(
            "track", index,
            printable(track.item.name) +
                "\nDrag for a range. Double-click to switch it on or off. A bar ends where the box changes");
        const bool is_chosen = workbench_.feature<FramesFeature>().row == index;
        if (is_chosen) kit_.fill({row.min, {left_ - kit_.px(4), row.max.y}}, kit_.palette.a.faded(0.2), 3);
        draw_box_swatch(
            kit_, {row.min + Vec2{kit_.px(3), kit_.px(4)}, row.min + Vec2{kit_.px(19), kit_.px(16)}}, kind);
        write_title(row, 25, printable(short_box_name(track.item.name)),
                    is_chosen ? kit_.palette.a : kit_.palette.text);
        const auto box_at_step = [&](std::size_t step) {
            return book_.frames[animation_.frames[step]].box(index);
        };
        for (std::size_t step = 0, count = 1; step < animation_.frames.size(); step += count) {
            const Shape* shape = box_at_step(step);
            count = 1;
            while (shape != nullptr && step + count < animation_.frames.size() &&
                   box_at_step(step + count) != nullptr && *box_at_step(step + count) == *shape)
                ++count;
            const Bounds bar = span(row, step, count);
            const bool has_room = bar.max.x - bar.min.x > kit_.px(9);
            if (shape != nullptr && has_room) draw_box_swatch(kit_, inflated(bar, -kit_.px(3)), kind);
            if (shape != nullptr && !has_room)
                kit_.fill({bar.min + Vec2{0, kit_.px(4)}, bar.max - Vec2{0, kit_.px(4)}},
                          box_colour(kind, kit_.palette).faded(0.7));
            if (shape == nullptr && has_room)
                kit_.fill(inflated({centre_of(bar), centre_of(bar)}, kit_.px(1)),
                          kit_.palette.muted.faded(0.5));
        }
    }

    Kit& kit_;
    const Workbench& workbench_;
    const Scene& scene_;
    const Flipbook& book_;
    const Animation& animation_;
    Playhead at_;
    /// Where the first frame starts, and how wide each is.
    double left_, cell_;
};

void draw_animation_list(Kit& kit, const Workbench& workbench) {
    const Flipbook& book = *workbench.document.scene().flipbook();
    const std::size_t faults = count_frame_faults(workbench);
    kit.paragraph("This is the scene at rest. Choose an animation to see and edit its boxes frame by frame.",
                  Face::small, kit.palette.muted);
    if (faults > 0 && kit.button(counted(faults, "fault") + " in the animations", 0, true)) {
        kit.send([](Workbench& w) {
            if (!w.feature<FramesFeature>().report.findings.empty())
                show_frame_finding(w, FrameFinding(w.feature<FramesFeature>().report.findings.front()));
        });
    }
    if (faults > 0) kit.tooltip("Go to the first, and list them all");
    ImGui::BeginChild("animations");
    for (std::uint32_t index = 0; index < book.animations.size(); ++index) {
        const std::string label = printable(book.animations[index].name);
        const double width = std::min(kit.measure(label, Face::small).x + kit.px(18), kit.px(260));
        if (index > 0) kit.same_line_if_room(width / kit.scale);
        const Bounds box{pen(), pen() + Vec2{width, kit.px(24)}};
        kit.fill(box, kit.palette.raised, 5);
        ImGui::PushID(static_cast<int>(index));
        if (kit.link("show", box, label, kit.palette.text))
            kit.send([index](Workbench& w) { show_animation(w, index); });
        kit.tooltip(counted(book.animations[index].frames.size(), "frame"));
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace

void draw_timeline(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    if (!is_animated(workbench)) return;
    const Vec2 below = pen();
    move_pen(beside_tabs.min);
    draw_transport(kit, workbench);
    move_pen(below);
    if (room().x < kit.px(60)) return;
    shows_a_frame(workbench) ? TimelineGrid(kit, workbench).draw() : draw_animation_list(kit, workbench);
}

}  // namespace graze
