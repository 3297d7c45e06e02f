#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/formula_commands.hpp"
#include "scene/shape_fields.hpp"
#include "widgets/soft_wrap.hpp"
#include "widgets/theme.hpp"
#include "workbench/example_pair.hpp"

namespace graze {
namespace {

void draw_settings(Kit& kit, const FormulaSource& formula) {
    const std::vector<std::string> kinds(pair_kind_names.begin(), pair_kind_names.end());
    if (const auto chosen = kit.choice(
            "pair", name(formula.pair), kinds,
            "Which shapes the test is for: a is the first, b the second. Each pair has its own formula")) {
        kit.send([kind = static_cast<PairKind>(*chosen)](Workbench& w) { show_formula(w, kind); });
    }
    const auto change = [&](const std::function<void(FormulaSource&)>& alter) {
        FormulaSource changed = formula;
        alter(changed);
        kit.send([changed](Workbench& w) { set_formula(w, changed); });
    };
    ImGui::SameLine();
    if (const auto chosen = kit.choice("numbers", long_name(formula.numbers), {"float64", "float32", "int32"},
                                       "The numbers that your game uses. Every operation rounds to them")) {
        change([&](FormulaSource& changed) { changed.numbers = static_cast<Numbers>(*chosen); });
    }
    if (name(formula.pair).ends_with("rect")) {
        kit.same_line_if_room(130);
        const std::vector<std::string> anchors{"x, y at corner", "x, y at centre"};
        if (const auto chosen = kit.choice("anchor", anchors.at(static_cast<std::size_t>(formula.anchor)),
                                           anchors, "What a rect's x and y are in your game")) {
            change([&](FormulaSource& changed) { changed.anchor = static_cast<Anchor>(*chosen); });
        }
    }
}

void draw_starters(Kit& kit, const Workbench& workbench, PairKind kind) {
    std::vector<std::string> names;
    std::vector<FormulaSource> rules;
    for (const Model* model : workbench.feature<AuditFeature>().bench.models()) {
        const Model::Rule* rule = model->rule_for(kind);
        if (rule == nullptr || model == &workbench.feature<AuditFeature>().bench.own()) continue;
        names.push_back(printable(model->name));
        rules.push_back(rule->program.source);
    }
    if (rules.empty()) return;
    kit.same_line_if_room(110);
    if (const auto chosen = kit.choice("start", "Start from", names,
                                       "Replace the text with an engine's test. Undo brings yours back")) {
        kit.send([rule = rules[*chosen]](Workbench& w) { set_formula(w, rule); });
    }
}

/// A wavy line under `range`, on each line that it covers.
void underline(Kit& kit, std::string_view text, TextRange range, Vec2 origin) {
    ImDrawList& list = compat::text_box_draw_list();
    const auto width_of = [&](std::size_t from, std::size_t to) {
        return kit.measure(text.substr(from, to - from), Face::mono_small).x;
    };
    double bottom = origin.y;
    for (std::size_t start = 0; start <= std::min(range.end, text.size());) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        bottom += kit.fonts.size(Face::mono_small);
        if (end >= range.begin) {
            const double left = origin.x + width_of(start, std::max(range.begin, start));
            const double length = std::clamp(origin.x + width_of(start, std::min(range.end, end)) - left,
                                             kit.px(7), kit.px(2000));
            std::vector<ImVec2> wave;
            for (int step = 0; step * kit.px(2) <= length; ++step)
                wave.push_back(to_imgui({left + step * kit.px(2), bottom - (step % 2) * kit.px(2)}));
            compat::add_polyline(list, wave.data(), static_cast<int>(wave.size()),
                                 packed(kit.palette.overlapping), false, static_cast<float>(1.3 * kit.scale));
        }
        start = end + 1;
    }
}

/// What the formula box held before this frame's edit.
struct Wrapping {
    std::string_view before;
    /// The formula itself, which an undo may have changed.
    std::string_view formula;
    std::size_t columns;
    bool goes_left;
};

/// Keeps the caret out of the soft breaks, and those in their places.
int keep_wrapped(ImGuiInputTextCallbackData* box) {
    const auto& wrapping = *static_cast<const Wrapping*>(box->UserData);
    const std::string_view text(box->Buf, box->BufTextLen);
    const bool is_undone = unwrapped(wrapping.before) != wrapping.formula;
    if (text == wrapping.before && !is_undone) {
        for (int* place : {&box->CursorPos, &box->SelectionStart, &box->SelectionEnd})
            *place = static_cast<int>(beside_break(text, *place, wrapping.goes_left));
        return 0;
    }
    const BoxText now =
        is_undone ? replaced(wrapping.before, wrapping.formula, wrapping.columns)
                  : rewrapped(wrapping.before, {std::string(text), static_cast<std::size_t>(box->CursorPos)},
                              wrapping.columns);
    if (now.text == text || std::ssize(now.text) >= box->BufSize) return 0;
    box->DeleteChars(0, box->BufTextLen);
    box->InsertChars(0, now.text.c_str());
    box->CursorPos = box->SelectionStart = box->SelectionEnd = static_cast<int>(now.caret);
    return 0;
}

void draw_problem(Kit& kit, const FormulaSource& formula, const FormulaBench::Problem& problem) {
    const Diagnostic place = Source{{}, formula.text}.at(problem.range.begin, {});
    kit.label(fmt::format("⚠ Line {}, column {}", place.line, place.column), Face::strong,
              kit.palette.overlapping);
    kit.paragraph(problem.cause, Face::small, kit.palette.text);
    if (problem.fits && kit.button(fmt::format("Use it for {}", name(*problem.fits)), 0, true)) {
        kit.send([kind = *problem.fits](Workbench& w) { move_formula_to(w, kind); });
    }
}

void draw_finding(Kit& kit, const Finding& finding) {
    const bool is_fault = finding.kind == Finding::Kind::fault;
    const std::string text =
        is_fault ? fmt::format("✗ {}: {}", name(finding.fault), finding.message()) : finding.message();
    const double wrap = room().x - kit.px(58);
    ImGui::PushID(&finding);
    if (ImGui::InvisibleButton("finding",
                               to_imgui({room().x, kit.measure(text, Face::small, wrap).y + kit.px(8)}))) {
        kit.send([example = finding.example](Workbench& w) { show_example(w, example.a, example.b); });
    }
    ImGui::PopID();
    const Bounds row = last_item();
    kit.fill(row, ImGui::IsItemHovered() ? kit.palette.hover : kit.palette.raised, 5);
    kit.write(row.min + Vec2{kit.px(7), kit.px(4)}, text, Face::small,
              is_fault ? kit.palette.of(finding.fault) : kit.palette.text, wrap);
    kit.write_in({row.min, row.max - Vec2{kit.px(7), 0}}, "Show", Face::small, kit.palette.a, 1);
    kit.tooltip(fmt::format("Put this case on the canvas:\na: {}\nb: {}", describe(finding.example.a),
                            describe(finding.example.b)));
}

void draw_audit(Kit& kit, const Job<AuditReport>& job) {
    const AuditReport* report = job.result();
    if (report == nullptr) {
        kit.label(fmt::format("Searching… {:.0f}%", job.progress() * 100), Face::body, kit.palette.text);
        if (kit.button("Cancel"))
            kit.send([](Workbench& w) { w.feature<AuditFeature>().bench.audit.reset(); });
        return;
    }
    kit.paragraph("Audit: " + report->summary(), Face::strong,
                  report->faults.empty() ? kit.palette.good : kit.palette.overlapping);
    for (const Finding& finding : report->faults) draw_finding(kit, finding);
    const std::string_view touching = report->conventions.front().touching;
    kit.paragraph(touching == "mixed" ? "Some touches count as a hit, and some do not."
                                      : fmt::format("Touching counts as a {}.", touching),
                  Face::small, kit.palette.text);
    if (!report->caveats.empty()) kit.heading("CAVEATS");
    for (const Finding& finding : report->caveats) draw_finding(kit, finding);
}

/// Beside the text: its error, or the audit and how it was read.
void draw_results(Kit& kit, const Workbench& workbench, const FormulaSource& formula) {
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    if (const FormulaBench::Problem* problem = bench.problem_with(formula.pair))
        return draw_problem(kit, formula, *problem);

    const Model::Rule* rule = bench.own().rule_for(formula.pair);
    const auto [a, b] = blank_pair(formula.pair);
    if (rule == nullptr) {
        kit.paragraph(fmt::format("Paste your game's test: an expression or a whole function, in C, C++, C#, "
                                  "Java, JavaScript, Python or Lua.\n"
                                  "Here a is a {} and b is a {}.",
                                  type_name(a), type_name(b)),
                      Face::small, kit.palette.muted);
    } else if (bench.audit && bench.audit->formula == formula) {
        draw_audit(kit, bench.audit->job);
    } else {
        kit.paragraph("It runs. Drag A to try it, or press Audit to search for inputs that it gets wrong.",
                      Face::small, kit.palette.muted);
    }
    if (workbench.inspection() == nullptr) {
        if (kit.button("Add a pair to try it on")) kit.send(add_pair_for_formula);
        kit.tooltip("Or select two shapes of these types");
    }
    if (rule == nullptr || rule->program.readings.empty()) return;
    kit.heading("HOW IT WAS READ");
    for (const std::string& reading : rule->program.readings)
        kit.paragraph(printable(reading), Face::small, kit.palette.text);
}

}  // namespace

void FormulaPanel::draw_text_box(Kit& kit, const Workbench& workbench, Vec2 size) {
    FormulaSource formula = current_formula(workbench);
    const UsingFace using_face(kit.fonts, Face::mono_small);
    const Bounds box{pen(), pen() + size};
    const auto across = static_cast<std::size_t>(std::max(size.x - kit.px(32), 0.0) * 16 /
                                                 kit.measure("0123456789abcdef", Face::mono_small).x);
    const std::string shown = kit.stand_ins.hide(formula.text.substr(0, formula.text.find('\0')));
    // While it is typed in, the box has its own copy, which a change of width does not reach.
    if (!compat::is_active(box_id_)) in_box_ = wrapped(shown, across);
    std::string buffer = in_box_;
    Wrapping wrapping{in_box_, shown, across, compat::is_left_arrow_down()};
    // Room for a paste that is too long, so that it is refused with a message and not cut short.
    buffer.resize(64 * max_formula_bytes);
    kit.fonts.require(formula.text);

    ImGui::PushID(static_cast<int>(formula.pair));
    const ImGuiID id = box_id_ = ImGui::GetID("##text");
    ImGui::InputTextMultiline("##text", buffer.data(), buffer.size(), to_imgui(size),
                              ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_NoUndoRedo |
                                  ImGuiInputTextFlags_CallbackAlways,
                              keep_wrapped, &wrapping);
    ImGui::PopID();
    kit.typing_formula = compat::is_active(id);
    buffer.resize(buffer.find('\0'));
    in_box_ = buffer;
    has_typed_ = has_typed_ && kit.typing_formula;
    const FormulaBench::Problem* problem = workbench.feature<AuditFeature>().bench.problem_with(formula.pair);
    const Vec2 origin =
        box.min + from_imgui(ImGui::GetStyle().FramePadding) - from_imgui(compat::text_box_scroll(id));
    const auto in_box = [&](std::size_t offset) {
        return wrapped_offset(buffer,
                              kit.stand_ins.hide(std::string_view(formula.text).substr(0, offset)).size());
    };
    if (problem != nullptr)
        underline(kit, buffer, {in_box(problem->range.begin), in_box(problem->range.end)}, origin);
    kit.outline(inflated(box, 1), kit.typing_formula ? kit.palette.a : kit.palette.border, 5);
    if (buffer.empty() && !kit.typing_formula) {
        compat::text_box_draw_list().AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(origin),
                                             packed(kit.palette.muted), "Click here, then type or paste.",
                                             nullptr, static_cast<float>(size.x - kit.px(16)));
    }

    buffer = unwrapped(buffer);
    if (!kit.typing_formula || buffer == shown) return;
    // A paste, a cut and each new word are undo steps of their own.
    const std::ptrdiff_t growth = std::ssize(buffer) - std::ssize(shown);
    const bool is_large = std::abs(growth) > 4;
    const bool adds_word = std::ranges::count(buffer, ' ') > std::ranges::count(shown, ' ');
    const bool goes_on = std::exchange(has_typed_, !is_large) && !is_large && !adds_word;
    formula.text = kit.stand_ins.restore(buffer);
    if (formula.text.size() > max_formula_bytes) compat::end_text_input();
    kit.send([formula, goes_on](Workbench& w) { set_formula(w, formula, goes_on); });
}

void FormulaPanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    const Vec2 start = pen();
    const double switches = kit.px(176);
    if (beside_tabs.max.x - beside_tabs.min.x > switches) {
        move_pen({beside_tabs.max.x - switches, beside_tabs.min.y});
        kit.action_toggle(workbench, "map", "Map");
        ImGui::SameLine();
        kit.action_toggle(workbench, "ulps");
        move_pen(start);
    }
    const FormulaSource formula = current_formula(workbench);
    draw_settings(kit, formula);
    draw_starters(kit, workbench, formula.pair);
    kit.same_line_if_room(80);
    kit.action_button(workbench, "audit", kit.px(80), "Audit");

    const double height = std::max(room().y - kit.px(4), kit.px(60));
    move_pen(pen() + Vec2{1, 1});
    draw_text_box(kit, workbench, {std::floor(room().x * 0.6), height - 2});
    ImGui::SameLine(0, static_cast<float>(kit.px(12)));
    ImGui::BeginChild("results", to_imgui({0, height - 2}));
    draw_results(kit, workbench, formula);
    ImGui::EndChild();
}

}  // namespace graze
