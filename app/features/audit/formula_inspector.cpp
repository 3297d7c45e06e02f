// The inspector's tabs for the user's formula and for engines.

#include <fmt/format.h>

#include "base/text.hpp"
#include "code/reader/trace.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/formula_commands.hpp"
#include "scene/pair_kinds.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

std::string result_text(const TraceRow& row) {
    if (row.summary) return *row.summary;
    if (!row.value) return "not needed";
    const std::string value = value_text(*row.value);
    if (row.value->type == ValueType::boolean)
        return fmt::format("{}{}{} {}", row.working, row.working.empty() ? "" : "  ",
                           row.value->is_true() ? "✓" : "✗", value);
    return fmt::format("{}{}= {}", row.working, row.working.empty() ? "" : " ", value);
}

/// A round's row opens and closes at a click.
void draw_round_switch(Kit& kit, std::uint64_t round, bool is_open, const Bounds& box, double indent) {
    move_pen(box.min);
    ImGui::PushID(std::to_string(round).c_str());
    if (ImGui::InvisibleButton("round", to_imgui(box.max - box.min))) {
        kit.send([round](Workbench& w) {
            std::set<std::uint64_t>& toggled = w.feature<AuditFeature>().bench.toggled_rounds;
            if (toggled.erase(round) == 0) toggled.insert(round);
        });
    }
    ImGui::PopID();
    if (is_open || ImGui::IsItemHovered()) kit.fill(box, kit.palette.raised, 4);
    kit.tooltip(is_open ? "Click to fold this round away" : "Click to see this round step by step");
    const double unit = kit.px(3);
    Drawing mark;
    mark.fill(is_open ? Outline{{-unit, -unit / 2}, {unit, -unit / 2}, {0, unit}}
                      : Outline{{-unit / 2, -unit}, {unit, 0}, {-unit / 2, unit}},
              kit.palette.muted);
    kit.draw(mark, box.min + Vec2{indent - kit.px(8), kit.px(10)});
}

void draw_trace_row(Kit& kit, const TraceRow& row) {
    const double indent = kit.px(9 + 12 * std::min(row.depth, 8));
    const double width = room().x - indent - kit.px(6);
    const std::string result = result_text(row);
    const Vec2 written = kit.measure(row.written, Face::mono_small, width);
    const Vec2 worked = kit.measure(result, Face::mono_small, width);
    const bool one_line =
        written.x + worked.x + kit.px(16) <= width && (written.y == worked.y || result.empty());
    const std::string remark = row.trouble != Trouble::none ? "⚠ " + trouble_text(row.trouble)
                               : row.deciding               ? "This clause decides"
                                                            : "";
    const double lines = one_line ? written.y : written.y + worked.y;
    const Bounds box = Kit::reserve({room().x, lines + kit.px(remark.empty() ? 5 : 22)});
    if (!ImGui::IsItemVisible()) return;

    if (row.deciding) kit.mark_deciding(box);
    if (row.round) draw_round_switch(kit, *row.round, row.is_open, box, indent);
    const Vec2 corner = box.min + Vec2{indent, kit.px(2)};
    const bool is_truth = !row.summary && row.value && row.value->type == ValueType::boolean;
    const Colour result_colour = row.round              ? kit.palette.text
                                 : !is_truth            ? kit.palette.muted
                                 : row.value->is_true() ? kit.palette.good
                                                        : kit.palette.touching;
    kit.write(corner, row.written, Face::mono_small, row.value ? kit.palette.text : kit.palette.muted, width);
    kit.write(corner + Vec2{width - worked.x, lines - worked.y}, result, Face::mono_small, result_colour,
              width);
    kit.write(corner + Vec2{0, lines + kit.px(1)}, remark, Face::heading,
              row.trouble != Trouble::none ? kit.palette.overlapping : kit.palette.muted);
}

void draw_trace(Kit& kit, const Workbench& workbench, const Inspection& pair, const Model::Answer& answer) {
    const Scene& scene = workbench.document.scene();
    const Program& program = answer.rule->program;
    const ShapeId first = answer.swapped ? pair.b : pair.a;
    const ShapeId second = answer.swapped ? pair.a : pair.b;
    for (const ShapeId id : {first, second}) {
        const Shape& shape = scene.at(id).shape;
        const Shape held = as_held(program, shape);
        std::string text = fmt::format("{} is {}", id == first ? 'a' : 'b', printable(scene.label(id)));
        if (held != shape)
            text += fmt::format(", which {} holds as {}", long_name(program.source.numbers), describe(held));
        if (id == second && last_item().max.x < pen().x + room().x / 2 &&
            kit.measure(text, Face::small).x < room().x / 2 - kit.px(16))
            ImGui::SameLine(0, static_cast<float>(kit.px(14)));
        kit.paragraph(text, Face::small, id == pair.a ? kit.palette.a : kit.palette.b);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const TraceRow& row : trace(program, scene.at(first).shape, scene.at(second).shape, answer.move,
                                     workbench.feature<AuditFeature>().bench.toggled_rounds)
                                   .rows)
        draw_trace_row(kit, row);
    ImGui::PopStyleVar();
    Kit::reserve({1, 1});
}

std::string provenance(const Model& model, const Model::Rule& rule) {
    std::string text = printable(model.basis);
    if (!text.empty()) text = fmt::format("This model is {}. ", text);
    if (rule.approximate) text += "This rule only approximates the engine. ";
    return text + printable(model.note);
}

void draw_engine_math(Kit& kit, const Workbench& workbench, const Inspection& pair, const Model& model,
                      const Model::Answer& answer) {
    Kit::reserve({1, 1});
    if (const std::string about = provenance(model, *answer.rule); !about.empty())
        kit.paragraph(about, Face::small, kit.palette.muted);
    draw_trace(kit, workbench, pair, answer);
    const UsingFace using_face(kit.fonts, Face::small);
    const bool is_judge = workbench.feature<AuditFeature>().bench.judge() == &model;
    if (kit.button(is_judge ? "Stop highlighting" : "Highlight by it"))
        kit.send(
            [id = is_judge ? "" : model.id](Workbench& w) { w.feature<AuditFeature>().bench.judge_id = id; });
    kit.tooltip("Light up the scene as this model sees it, and map where it is wrong");
    if (&model != &workbench.feature<AuditFeature>().bench.own()) {
        kit.same_line_if_room(150);
        if (kit.button("Use as my formula")) {
            kit.send([rule = answer.rule->program.source](Workbench& w) {
                set_formula(w, rule);
                show_formula_panel(w);
            });
        }
        kit.tooltip("Copy this rule to the formula panel, to change or audit it");
    }
    if (std::ranges::count(workbench.settings.model_files, model.id) > 0) {
        kit.same_line_if_room(80);
        if (kit.button("Unload")) kit.send([id = model.id](Workbench& w) { forget_model(w, id); });
        kit.tooltip("Take this model off the list. Its file stays");
    }
    kit.rule();
}

/// Returns whether it was clicked.
bool draw_engine_row(Kit& kit, const Model& model, const Model::Answer& answer, Verdict truth, bool open) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    const bool clicked = ImGui::InvisibleButton("engine", to_imgui({room().x, kit.px(25)}));
    ImGui::PopStyleVar();
    Bounds row = last_item();
    if (open || ImGui::IsItemHovered()) kit.fill(row, kit.palette.raised, 5);
    kit.tooltip(provenance(model, *answer.rule) + "\nClick to see its math.");

    row.min.x += kit.px(7);
    row.max.x -= kit.px(6);
    const Fault fault = fault_in(answer.outcome.hit, truth);
    const double answer_left = row.max.x - kit.px(104);
    kit.write_in({{answer_left, row.min.y}, row.max}, answer_text(answer.outcome.hit, truth), Face::small,
                 kit.palette.of(fault));
    row.max.x = answer_left - kit.px(10);
    row.max.x -= kit.write_in(row, long_name(answer.rule->program.source.numbers), Face::mono_small,
                              kit.palette.muted, 1) +
                 kit.px(6);
    row.min.x += kit.write_in(row, printable(model.name), Face::body, kit.palette.text) + kit.px(7);
    const bool from_source = model.basis.find("source") != std::string::npos;
    kit.write_in(row,
                 answer.rule->approximate ? "approximate"
                 : from_source            ? "read from source"
                                          : "",
                 Face::heading, kit.palette.muted);
    return clicked;
}

void draw_overlap_answer(Kit& kit, std::optional<bool> hit, Verdict truth) {
    const Fault fault = fault_in(hit, truth);
    const char* const judged = fault != Fault::none || !hit ? ""
                               : truth == Verdict::touching ? "  (on a touch, either is fair)"
                                                            : "  ✓ right";
    kit.paragraph(hit ? fmt::format("It says {}{}", answer_text(hit, truth), judged) : "It gives no answer",
                  Face::strong, kit.palette.of(fault));
}

void draw_ray_answer(Kit& kit, const CodeVerdict& verdict, bool has_answer) {
    const bool is_right = verdict.fault == Fault::none;
    const std::string judged = !verdict.is_judged ? ""
                               : is_right         ? "  ✓ right"
                                                  : fmt::format("  ✗ {}", name(verdict.fault));
    kit.paragraph(has_answer
                      ? fmt::format("It gives {}{}", verdict.query->answer_text(verdict.answer), judged)
                      : "It gives no answer",
                  Face::strong, is_right ? kit.palette.text : kit.palette.overlapping);
    if (!verdict.is_judged)
        return kit.paragraph("The ray starts inside the shape, so no answer is wrong.", Face::small,
                             kit.palette.muted);
    kit.paragraph(
        fmt::format("The exact answer is {}.{}", verdict.query->answer_text(verdict.exact),
                    verdict.is_on_a_touch ? " The ray starts on the outline, so this is only a caveat." : ""),
        Face::small, kit.palette.text);
}

}  // namespace

void draw_own_formula(Kit& kit, const Workbench& workbench, const Inspection& pair) {
    const PairKind kind = formula_kind(workbench);
    const Scene& scene = workbench.document.scene();
    const std::optional<Model::Answer> answer =
        workbench.feature<AuditFeature>().bench.own().answer_by(kind, scene.at(pair.a), scene.at(pair.b));
    if (!match_of(kind, scene.at(pair.a), scene.at(pair.b))) {
        return kit.paragraph(
            "A formula cannot take an ellipse, a polyline or a turned rect. The Code panel can run a test of "
            "turned rects.",
            Face::small, kit.palette.muted);
    }
    if (!answer) {
        kit.paragraph(workbench.feature<AuditFeature>().bench.problem_with(kind) != nullptr
                          ? "The formula has an error. It is underlined in the Formula panel."
                          : fmt::format("No {} formula yet. Paste your game's test in the Formula panel, and "
                                        "the value of each part shows here.",
                                        name(kind)),
                      Face::small, kit.palette.muted);
        if (workbench.view.panel != formula_panel)
            kit.action_button(workbench, formula_panel, 0, "Open the Formula panel");
        return;
    }
    if (is_ray(kind)) {
        const ShapePair asked{scene.at(answer->swapped ? pair.b : pair.a).shape,
                              scene.at(answer->swapped ? pair.a : pair.b).shape, answer->move};
        draw_ray_answer(kit, verdict_on_ray(asked, answer->outcome), answer->outcome.hit.has_value());
    } else {
        draw_overlap_answer(kit, answer->outcome.hit, pair.derivation.contact.verdict);
    }
    if (answer->outcome.trouble != Trouble::none)
        kit.paragraph("⚠ On the way: " + trouble_text(answer->outcome.trouble), Face::small,
                      kit.palette.overlapping);
    draw_trace(kit, workbench, pair, *answer);
}

void EnginesTable::draw(Kit& kit, const Workbench& workbench, const Inspection& pair) {
    const Scene& scene = workbench.document.scene();
    std::string without_rule;
    for (const Model* model : workbench.feature<AuditFeature>().bench.models()) {
        const std::optional<Model::Answer> answer =
            model->answer(scene.at(pair.a).shape, scene.at(pair.b).shape);
        if (!answer) {
            if (model != &workbench.feature<AuditFeature>().bench.own())
                without_rule.append(without_rule.empty() ? "" : "; ").append(printable(model->name));
            continue;
        }
        ImGui::PushID(model);
        const bool open = open_ == model->id;
        if (draw_engine_row(kit, *model, *answer, pair.derivation.contact.verdict, open))
            open_ = open ? "" : model->id;
        if (open) draw_engine_math(kit, workbench, pair, *model, *answer);
        ImGui::PopID();
    }
    Kit::reserve({1, 1});
    if (!without_rule.empty())
        kit.paragraph(fmt::format("No rule for this pair in: {}.", without_rule), Face::small,
                      kit.palette.muted);
    const UsingFace using_face(kit.fonts, Face::small);
    kit.action_button(workbench, "load-model", 0);
}

}  // namespace graze
