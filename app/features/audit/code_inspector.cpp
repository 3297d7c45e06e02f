// The inspector's tab for the user's real code: its answer, and the lines that ran.

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

void draw_ran_line(Kit& kit, const RanLine& ran, bool is_lit) {
    const double indent = kit.px(30 + 10 * std::min(ran.depth, 6));
    const double width = room().x - indent - kit.px(4);
    const std::string code = printable(ran.code);
    const std::string values = ran.values.empty() ? "" : "→ " + printable(ran.values);
    const double code_height = kit.measure(code, Face::mono_small, width).y;
    const double values_height = values.empty() ? 0 : kit.measure(values, Face::mono_small, width).y;
    ImGui::PushID(&ran);
    if (ImGui::InvisibleButton(
            "line", to_imgui({std::max(room().x, 1.0), code_height + values_height + kit.px(5)})) &&
        ran.line != 0) {
        kit.send([line = ran.line](Workbench& w) {
            show_code_panel(w);
            if (code_bench(w).page == CodeBench::Page::adapter) code_bench(w).page = CodeBench::Page::result;
            code_bench(w).point_at(line);
        });
    }
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return;
    const Bounds row = last_item();
    const Vec2 corner = row.min + Vec2{indent, kit.px(2)};
    if (ran.line != 0) {
        if (is_lit || ImGui::IsItemHovered()) kit.fill(row, kit.palette.raised, 4);
        kit.write_in({{row.min.x - kit.px(8), corner.y},
                      {row.min.x + kit.px(24), corner.y + kit.fonts.size(Face::mono_small)}},
                     std::to_string(ran.line), Face::mono_small, kit.palette.muted, 1);
        kit.tooltip("Click to go to this line");
    }
    kit.write(corner, code, Face::mono_small, kit.palette.text, width);
    kit.write(corner + Vec2{0, code_height}, values, Face::mono_small, kit.palette.touching, width);
}

void draw_response(Kit& kit, const CodeVerdict& verdict) {
    const Query& query = *verdict.query;
    const bool is_right = verdict.fault == Fault::none;
    kit.paragraph(fmt::format("It gives {}", query.answer_text(verdict.answer)), Face::strong,
                  kit.palette.text);
    if (!verdict.is_judged)
        return kit.paragraph("A starts in an overlap, so no answer is wrong.", Face::small,
                             kit.palette.muted);
    kit.paragraph(
        is_right ? "✓ right"
                 : fmt::format("✗ {}: it {}.", name(verdict.fault), query.words_for(verdict.fault).effect),
        Face::body, is_right ? kit.palette.good : kit.palette.overlapping);
    if (verdict.is_on_a_touch)
        kit.paragraph("The shapes exactly touch, so this is only a caveat.", Face::small, kit.palette.muted);
    kit.paragraph(fmt::format("{} answer is {}.", query.kind() == QueryKind::move ? "One right" : "The exact",
                              query.answer_text(verdict.exact)),
                  Face::small, kit.palette.text);
}

void draw_lines_run(Kit& kit, const CodeBench& bench, const CodeVerdict& verdict) {
    if (verdict.lines.empty() && verdict.answer.kind != CodeAnswer::Kind::skipped &&
        verdict.answer.kind != CodeAnswer::Kind::hang) {
        kit.paragraph(
            "Graze cannot follow this code line by line. To step through the case in your own debugger, use "
            "Copy as a test.",
            Face::small, kit.palette.muted);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const RanLine& ran : verdict.lines)
        draw_ran_line(kit, ran, bench.pointer.is_lit && ran.line == bench.pointer.line);
    ImGui::PopStyleVar();
    Kit::reserve({1, 1});
}

std::string why_not_asked(const CodeRun::Result& result) {
    const OperandPair kinds = result.binding.pair;
    if (result.report.query == QueryKind::move)
        return fmt::format("Select a {} and give it a move (Shift+A), to see what the code makes of it.",
                           name(kinds.a));
    if (result.report.query == QueryKind::sweep || result.report.query == QueryKind::ray)
        return fmt::format("The code takes a {} with a move (Shift+A), and a {}.", name(kinds.a),
                           name(kinds.b));
    return fmt::format("The code is a {} test, and these are other shapes.", name(kinds));
}

void draw_code_answer(Kit& kit, const CodeVerdict& verdict) {
    const CodeAnswer& answer = verdict.answer;
    if (answer.kind == CodeAnswer::Kind::skipped)
        return kit.paragraph("Not run: the code cannot take shapes of this size or place.", Face::strong,
                             kit.palette.muted);
    if (const Fault failure = failure_in(answer); failure != Fault::none)
        return kit.paragraph("✗ " + Finding{.fault = failure, .answer = answer}.message(), Face::strong,
                             kit.palette.overlapping);
    if (verdict.query->kind() != QueryKind::overlap) return draw_response(kit, verdict);
    const bool hit = answer.kind == CodeAnswer::Kind::hit;
    const Verdict truth = unchecked_verdict(verdict.asked.a, verdict.asked.b);
    const Fault fault = verdict.fault;
    const char* const judged = fault != Fault::none         ? ""
                               : truth == Verdict::touching ? "  (on a touch, either is fair)"
                                                            : "  ✓ right";
    kit.paragraph(fmt::format("It says {}{}", answer_text(hit, truth), judged), Face::strong,
                  kit.palette.of(fault));
}

}  // namespace

void draw_own_code(Kit& kit, const Workbench& workbench, const Inspection& pair) {
    const CodeBench& bench = code_bench(workbench);
    if (!bench.run || !bench.run->result || bench.run->failure) {
        kit.paragraph(
            "Once your code has been run, its answer for this pair and the lines that ran show here.",
            Face::small, kit.palette.muted);
        if (workbench.view.panel != code_panel)
            kit.action_button(workbench, code_panel, 0, "Open the Code panel");
        return;
    }
    const CodeRun& run = *bench.run;
    if (!run.verdict) {
        return kit.paragraph(run.is_busy() ? "Asking…" : why_not_asked(*run.result), Face::small,
                             kit.palette.muted);
    }
    const CodeVerdict& verdict = *run.verdict;
    draw_code_answer(kit, verdict);
    if (verdict.pair.swapped) kit.paragraph("The code takes B first.", Face::small, kit.palette.muted);
    const Scene& scene = workbench.document.scene();
    for (const auto& [id, held] : {std::pair{pair.a, &verdict.pair.moving}, {pair.b, &verdict.pair.fixed}}) {
        if (run.result->binding.numbers != NumberType::whole || verdict.pair.move ||
            bounds(*held) == bounds(scene.at(id).shape))
            continue;
        kit.paragraph(fmt::format("In whole numbers, {} is {}", id == pair.a ? 'A' : 'B', describe(*held)),
                      Face::small, kit.palette.muted);
    }
    draw_lines_run(kit, bench, verdict);
}

void draw_mover_inspector(Kit& kit, const Workbench& workbench) {
    const CodeBench& bench = code_bench(workbench);
    const MoverSession& session = bench.session;
    kit.label(session.is_open() ? fmt::format("Frame {}", session.shown()) : "On the level", Face::title,
              kit.palette.text);
    const CodeVerdict* verdict = bench.run && bench.run->verdict ? &*bench.run->verdict : nullptr;
    const CodeCase* asked = session.is_open()    ? &session.frame().asked
                            : verdict != nullptr ? &verdict->asked
                                                 : nullptr;
    if (asked != nullptr && asked->move) {
        kit.paragraph(fmt::format("From {}, it is asked for a move of {}.", short_text(position(asked->a)),
                                  short_text(*asked->move, 4)),
                      Face::small, kit.palette.text);
    }
    if (session.is_running())
        return kit.paragraph("Pause to see the lines that ran on a frame.", Face::small, kit.palette.muted);
    if (!bench.run)
        return kit.paragraph("The code has changed. Replay to run it.", Face::small, kit.palette.muted);
    if (verdict == nullptr) return;
    draw_code_answer(kit, *verdict);
    ImGui::BeginChild("lines");
    draw_lines_run(kit, bench, *verdict);
    ImGui::EndChild();
}

}  // namespace graze
