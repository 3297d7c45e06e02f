#include "features/inspect/stepper/stepper_panel.hpp"

#include <fmt/format.h>

#include "features/inspect/inspect_feature.hpp"
#include "widgets/parts.hpp"

namespace graze {
namespace {

void draw_stepper_bar(Kit& kit, const Workbench& workbench) {
    const Stepper& stepper = workbench.feature<InspectFeature>().stepper;
    const Bounds area{pen(), pen() + room()};
    const auto go_on = [&kit] { ImGui::SameLine(0, static_cast<float>(kit.px(4))); };
    move_pen({area.min.x + kit.px(8), std::round(centre_of(area).y - kit.px(14))});
    std::vector<std::string> labels;
    labels.reserve(algorithm_names.size());
    for (const AlgorithmName& each : algorithm_names) labels.emplace_back(each.label);
    const AlgorithmName& current = algorithm_names.at(static_cast<std::size_t>(stepper.algorithm));
    if (const auto chosen = kit.choice("algorithm", current.label, labels, current.hint))
        kit.send(workbench.actions.at(algorithm_names.at(*chosen).id));

    const double tail = kit.px(workbench.staging ? 44 : 130);
    if (stepper.suits_pair(workbench) && !workbench.hides_verdict()) {
        const std::size_t count = stepper.all_steps(workbench).size();
        const std::size_t shown = stepper.steps_so_far(workbench).size();
        for (const auto& [id, label] : {std::pair{"previous-step", "←"}, std::pair{"next-step", "→"}}) {
            go_on();
            kit.action_button(workbench, id, kit.px(32), label);
        }
        go_on();
        const std::string place = fmt::format("{} of {}", shown, count);
        kit.write_in(Kit::reserve({kit.px(62), kit.px(28)}), place, Face::small, kit.palette.text, 0.5);
        const double width = area.max.x - tail - last_item().max.x - kit.px(12);
        const double last = static_cast<double>(count - 1);
        if (width > kit.px(60) && count > 1) {
            go_on();
            if (const auto part = kit.slider("step", static_cast<double>(shown - 1) / last, width)) {
                kit.send([step = static_cast<std::size_t>(std::round(*part * last))](Workbench& w) {
                    w.feature<InspectFeature>().stepper.wanted_step = step;
                });
            }
            kit.tooltip("Drag through the steps");
        }
    }
    move_pen({std::max(area.max.x - tail + kit.px(4), last_item().max.x + kit.px(4)), last_item().min.y});
    if (!workbench.staging) {
        kit.action_button(workbench, "steps-example", kit.px(82), "Example");
        go_on();
    }
    kit.action_button(workbench, "steps-off", kit.px(32), "×");
}

void draw_surface_slider(Kit& kit, const BounceSurface& surface, const char* name,
                         double BounceSurface::*share, std::string_view hint) {
    kit.write_in(Kit::reserve({kit.px(112), kit.px(28)}), fmt::format("{} {:.2f}", name, surface.*share),
                 Face::small, kit.palette.text);
    ImGui::SameLine();
    if (const std::optional<double> value = kit.slider(name, surface.*share, room().x)) {
        kit.send([share, twentieths = std::round(*value * 20)](Workbench& w) {
            Stepper& stepper = w.feature<InspectFeature>().stepper;
            stepper.surface.*share = twentieths / 20;
            // The first two steps do not depend on it.
            if (stepper.wanted_step < 2) stepper.wanted_step = 3;
        });
    }
    kit.tooltip(hint);
}

class StepperTab {
public:
    void operator()(Kit& kit, const Workbench& workbench, const Inspection& /*pair*/) {
        const Stepper& stepper = workbench.feature<InspectFeature>().stepper;
        const std::span<const Step> steps = stepper.steps_so_far(workbench);
        if (!stepper.suits_pair(workbench)) {
            kit.paragraph(steps.front().title, Face::body, kit.palette.text);
            if (!workbench.staging) kit.action_button(workbench, "steps-example", 0);
            return;
        }
        if (stepper.algorithm == Algorithm::bounce) {
            draw_surface_slider(kit, stepper.surface, "Bounce", &BounceSurface::bounce,
                                "The share of the speed into B that comes back. Also called restitution");
            draw_surface_slider(kit, stepper.surface, "Friction", &BounceSurface::friction,
                                "The share of the speed along B that is lost");
        }
        ImGui::BeginChild("so far",
                          to_imgui({0, std::max(room().y, kit.px(workbench.view.has_one_pane ? 70 : 150))}));
        draw_steps(kit, steps);
        if (steps.size() < stepper.all_steps(workbench).size())
            kit.action_button(workbench, "next-step", 0, "Next step");
        // A new step is read from its top, with as much of the earlier ones as fits above it.
        const double height = ImGui::GetWindowHeight();
        const double top =
            *std::lower_bound(kit.step_tops.begin(), kit.step_tops.end() - 1, pen().y - height);
        const double scroll = top - kit.step_tops.front();
        if (scroll > 0) Kit::reserve({1, std::max(top + height - pen().y, 1.0)});
        const std::tuple now{stepper.algorithm, steps.size()};
        if (std::exchange(scrolled_for_, now) != now) ImGui::SetScrollY(static_cast<float>(scroll));
        ImGui::EndChild();
    }

private:
    std::tuple<Algorithm, std::size_t> scrolled_for_;
};

}  // namespace

void add_stepper_panels(Panels& panels) {
    panels.above_canvas.push_back({draw_stepper_bar, is_stepping, outside_level});
    panels.inspector_tabs.push_back({stepper_tab, "Step through", "Steps",
                                     "Follow an algorithm on this pair, one step at a time: separating axes, "
                                     "GJK, a ray through a grid and more",
                                     StepperTab()});
}

}  // namespace graze
