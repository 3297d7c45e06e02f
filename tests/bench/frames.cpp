// Whole frames of the real window: input, edit, every panel, and OpenGL until it has finished.

#include <fmt/format.h>

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <sys/resource.h>

#include "canvas/handles.hpp"
#include "features/levels/levels_feature.hpp"
#include "outline_scenes.hpp"
#include "platform/desktop/window.hpp"
#include "render/surface.hpp"
#include "shell/features.hpp"
#include "shell/shell.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

/// The median, in milliseconds of the whole process, which has the software renderer in it.
template <class Frame>
double time_frames(int count, const Frame& frame) {
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        frame(index);
        glFinish();
        times.push_back(1e3 * (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start));
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// Frames are drawn and not shown, so that none waits for the display.
class UnshownWindow : public Window {
public:
    void show_frame() override {}
};

class Desk {
public:
    void open(const Shapes& shapes, std::string_view panel = "contacts") {
        Scene scene;
        for (const Shape& shape : shapes) scene.add({shape, fmt::format("shape {}", scene.size())});
        replace_document(workbench_, Document(scene));
        workbench_.view.panel = panel;
        for (int index = 0;
             index < 5 || (panel == "findings" && workbench_.feature<LevelsFeature>().linter.waiting() > 0);
             ++index)
            frame({});
    }

    double drag() {
        const Vec2 start =
            canvas_.min + workbench_.camera.to_screen(middle_of(workbench_.document.scene().at(0).shape));
        const std::uint64_t before = workbench_.document.revision();
        frame(InputEvent{.kind = InputEvent::Kind::move, .vector = start});
        frame(InputEvent{.kind = InputEvent::Kind::button, .down = true});
        const double time = time_frames(60, [&](int index) {
            frame(InputEvent{.kind = InputEvent::Kind::move,
                             .vector = start + Vec2{5.0 + index, 1.0 * (index % 7)}});
        });
        frame(InputEvent{.kind = InputEvent::Kind::button});
        if (workbench_.document.revision() == before) disagree("whether the drag moved a shape");
        return time;
    }

    /// Of the first shape, up and down by 1, with the frame that shows it. The other figure is of a still
    /// frame.
    std::pair<double, double> nudge() {
        workbench_.document.select(Selection({0}));
        const double still = time_frames(9, [&](int) { frame({}); });
        const double nudged = time_frames(9, [&](int index) {
            const Shape moved =
                translated(workbench_.document.scene().at(0).shape, {0, index % 2 == 0 ? 1.0 : -1.0});
            if (!workbench_.edit("Nudge", [&](Document::State& state) { state.scene.set_shape(0, moved); }))
                disagree("whether the nudge moved a shape");
            frame({});
        });
        return {nudged, still};
    }

    double pan_and_zoom() {
        return time_frames(30, [&](int index) {
            index % 2 == 0 ? workbench_.camera.pan({3, 1})
                           : workbench_.camera.zoom_about(workbench_.camera.size * 0.5, 1.01);
            frame({});
        });
    }

    /// Nothing but the shapes, each as a tint and an outline.
    double draw_each_shape() {
        return time_frames(5, [&](int) {
            ImGui_ImplOpenGL3_NewFrame();
            ImGui::NewFrame();
            ImDrawList& list = *ImGui::GetBackgroundDrawList();
            const auto at = [&](Vec2 place) {
                const Vec2 pixel = canvas_.min + workbench_.camera.to_screen(place);
                return ImVec2(static_cast<float>(pixel.x), static_cast<float>(pixel.y));
            };
            workbench_.document.scene().for_each([&](ShapeId, const Item& item) {
                if (const auto* circle = std::get_if<Circle>(&item.shape)) {
                    list.AddCircleFilled(at({circle->x, circle->y}),
                                         static_cast<float>(circle->r * workbench_.camera.scale), 0x20FFFFFF);
                    list.AddCircle(at({circle->x, circle->y}),
                                   static_cast<float>(circle->r * workbench_.camera.scale), 0xFFFFFFFF);
                } else {
                    list.AddRectFilled(at(bounds(item.shape).min), at(bounds(item.shape).max), 0x20FFFFFF);
                    list.AddRect(at(bounds(item.shape).min), at(bounds(item.shape).max), 0xFFFFFFFF);
                }
            });
            ImGui::Render();
            clear_surface(window_.size(), {});
            ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        });
    }

private:
    void frame(std::optional<InputEvent> event) {
        if (event) window_.events().push(*event);
        shell_.frame();
        canvas_ = shell_.canvas();
    }

    UnshownWindow window_;
    Workbench workbench_{{[] { return std::string(); }, [](const std::string&) {}}, all_features()};
    Shell shell_{workbench_, window_};
    Bounds canvas_;
};

Shape cog(Vec2 centre) {
    Polygon shape;
    for (int index = 0; index < 1000; ++index)
        shape.points.push_back(centre + heading(0.36 * index).rounded() * (index % 2 == 0 ? 100 : 96));
    return shape;
}

}  // namespace

int main() {
    Desk desk;
    desk.open(uniform_scene(10));
    const double small = desk.drag();
    fmt::print("\nA frame while dragging among ten shapes: {:.1f} ms.\n", small);
    fmt::print(
        "\n| A frame of 100k shapes, ms | Drag | Times a frame of ten | Pan and zoom | The same through "
        "ImGui's draw list | Ratio "
        "|\n|---|--:|--:|--:|--:|--:|\n");
    double worst_drag = 0;
    double worst_pan = 1e9;
    for (const auto& [name, shapes] :
         {std::pair{"uniform", uniform_scene(100'000)}, std::pair{"tiles", tiles_scene(100'000)},
          std::pair{"mixed", mixed_scene(100'000)}}) {
        desk.open(shapes);
        const double drag = desk.drag();
        const double each = desk.draw_each_shape();
        const double pan = desk.pan_and_zoom();
        worst_drag = std::max(worst_drag, drag / small);
        worst_pan = std::min(worst_pan, each / pan);
        fmt::print("| {} | {:.1f} | {:.1f}x | {:.1f} | {:.0f} | {:.1f}x |\n", name, drag, drag / small, pan,
                   each, each / pan);
    }
    fmt::print("\n| Other frames | ms | Times a frame of ten |\n|---|--:|--:|\n");
    const auto print_drag = [&](const char* what, const Shapes& shapes, std::string_view panel) {
        desk.open(shapes, panel);
        const double drag = desk.drag();
        fmt::print("| {} | {:.1f} | {:.1f}x |\n", what, drag, drag / small);
    };
    print_drag("Dragging among 100k tiles, with the Findings panel open", tiles_scene(100'000), "findings");
    print_drag("Dragging one polygon of 1,000 points through another", {cog({}), cog({170, 10})}, "contacts");
    print_drag("Dragging in a pile of 50,000 shapes on one spot", Shapes(50'000, Circle{0, 0, 10}),
               "contacts");
    desk.open(floor_with_blocks(20'000));
    const auto [nudged, still] = desk.nudge();
    fmt::print("| A still frame of a line of 20,000 points under 2,000 blocks | {:.1f} | {:.1f}x |\n", still,
               still / small);
    fmt::print("| Nudging that line | {:.1f} | {:.1f}x |\n", nudged, nudged / small);
    rusage usage{};
    desk.open(tiles_scene(1'000'000));
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("\nThis benchmark with 1M shapes open in the editor, at its peak: {} MiB.\n",
               usage.ru_maxrss / 1024);
    print_targets({{"A frame while dragging", "At most 2x a frame of ten shapes",
                    fmt::format("{:.1f}x at worst", worst_drag), worst_drag <= 2},
                   {"A frame while panning", "5x ImGui's draw list",
                    fmt::format("{:.1f}x at worst", worst_pan), worst_pan >= 5},
                   {"Nudging a line of 20,000 points, in the window", "Adds at most two frames, 33 ms",
                    fmt::format("{:.0f} ms", nudged - still), nudged - still <= 2000.0 / 60}});
}
