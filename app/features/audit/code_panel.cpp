#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/report_view.hpp"

namespace graze {
namespace {

using Page = CodeBench::Page;

std::string language_title(std::string_view id) {
    for (const LanguageName& language : language_names()) {
        if (language.id == id) return language.title;
    }
    return "Language";
}

/// So that the row of choices fits a small window.
std::string cut_short(std::string_view text, std::size_t most) {
    const std::u32string letters = to_code_points(printable(text));
    return letters.size() <= most ? from_code_points(letters)
                                  : "…" + from_code_points(letters.substr(letters.size() - most + 1));
}

void draw_source_choice(Kit& kit, const CodeBench& bench) {
    const std::string& file = bench.saved().file;
    if (file.empty()) {
        if (kit.button("Open file…")) kit.send(choose_code_file);
        return kit.tooltip("Audit a function of a source file. You can also drop the file on the window");
    }
    const auto chosen =
        kit.choice("source", cut_short(std::filesystem::path(file).filename().string(), 16),
                   {"Open another file…", "Edit a copy here", "Close the file"},
                   printable(file) + "\nEdit it in your own editor: Graze follows it as you save");
    if (chosen == 0) kit.send(choose_code_file);
    if (chosen > 0) kit.send([as_copy = chosen == 1](Workbench& w) { close_code_file(w, as_copy); });
}

void draw_language_choice(Kit& kit, const CodeBench& bench) {
    const std::vector<LanguageName> languages = language_names();
    std::vector<std::string> titles{"Detect"};
    for (const LanguageName& language : languages) titles.push_back(language.title);
    const std::string& id =
        bench.saved().language.empty() ? bench.study().code.language : bench.saved().language;
    if (const auto chosen =
            kit.choice("language", language_title(id), titles, "The language that it is built and run as")) {
        kit.send([language = *chosen == 0 ? "" : languages[*chosen - 1].id](Workbench& w) {
            change_code(w, "Choose the language", [&](SavedCode& code) { code.language = language; });
        });
    }
}

void draw_function_choice(Kit& kit, const CodeBench& bench) {
    const std::vector<FunctionInfo>& functions = bench.study().functions;
    if (functions.empty()) return;
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const FunctionInfo& function : functions) names.push_back(cut_short(function.name, 30));
    const Binding* binding = bench.binding();
    kit.same_line_if_room(80);
    if (const auto chosen =
            kit.choice("function", binding != nullptr ? cut_short(binding->function.name, 20) : "Function",
                       names, "Which function to audit. The likeliest collision tests come first"))
        kit.send([function = functions[*chosen].name](Workbench& w) { choose_function(w, function); });
}

void draw_code_problem(Kit& kit, const CodeBench& bench, const Diagnostic& problem) {
    const bool is_in_code = problem.file == bench.study().code.name;
    const std::string file =
        is_in_code ? "" : printable(std::filesystem::path(problem.file).filename().string());
    const std::string title = problem.line == 0 ? "⚠ It cannot be audited yet"
                              : is_in_code      ? fmt::format("⚠ Line {}", problem.line)
                                                : fmt::format("⚠ {}, line {}", file, problem.line);
    kit.paragraph(title, Face::strong, kit.palette.overlapping);
    if (is_in_code && problem.line != 0) {
        if (ImGui::IsItemClicked())
            kit.send([line = problem.line](Workbench& w) { code_bench(w).point_at(line, false); });
        kit.tooltip("Click to go to the line");
    }
    for (std::size_t start = 0; start < problem.cause.size();) {
        const std::size_t end = std::min(problem.cause.find('\n', start), problem.cause.size());
        kit.paragraph(printable(problem.cause.substr(start, end - start)), Face::small, kit.palette.text);
        start = end + 1;
    }
    const SavedCode& saved = bench.saved();
    if (bench.run ||
        (saved.function.empty() && saved.pair.empty() && saved.query.empty() && saved.binds.empty()))
        return;
    if (kit.button("Let Graze choose again")) kit.send([](Workbench& w) { choose_function(w, {}); });
    kit.tooltip("Forget which function and shapes you chose, and your edits to the binding");
}

void draw_before_run(Kit& kit, const CodeBench& bench) {
    const Binding* binding = bench.binding();
    if (!bench.saved().has_code() && bench.earlier.has_code()) {
        if (kit.button("Use the last code here")) kit.send(use_earlier_code);
        kit.tooltip("The code and the binding that you had before, for this scene");
    }
    if (!bench.saved().has_code() || binding == nullptr) {
        return kit.paragraph(
            "Paste an overlap test, a push-out, a sweep or a mover, or open or drop a source file, in C, "
            "C++, C#, Java, JavaScript, "
            "TypeScript, Python, Lua, GDScript, Rust or Go.\nGraze runs it and searches for inputs that it "
            "gets wrong.",
            Face::small, kit.palette.muted);
    }
    if (!binding->unbound.empty() && bench.saved().adapter.empty()) {
        kit.paragraph(fmt::format("Graze cannot tell how to call {}.", printable(binding->function.name)),
                      Face::strong, kit.palette.text);
        if (kit.button("Bind the inputs", 0, true))
            kit.send([](Workbench& w) { code_bench(w).page = Page::binding; });
        kit.tooltip("Say which shapes it takes, and which of their numbers feeds each input");
        for (const std::string& sentence : binding->unbound)
            kit.paragraph("⚠ " + printable(sentence), Face::small, kit.palette.touching);
        return;
    }
    constexpr std::array jobs{"test", "push-out", "sweep", "ray cast", "mover"};
    kit.paragraph(fmt::format("{} looks like a {} {}.", printable(binding->function.name),
                              name(binding->pair), jobs.at(static_cast<std::size_t>(binding->query))),
                  Face::strong, kit.palette.text);
    kit.paragraph(fmt::format("Nothing has run yet. Run audit builds and runs this code{} on your computer, "
                              "so use it only on code that you trust.",
                              bench.saved().adapter.empty() ? "" : " and its edited adapter"),
                  Face::small, kit.palette.muted);
    draw_sentences(kit, "ASSUMES", binding->assumes);
}

void draw_code_result(Kit& kit, const Workbench& workbench) {
    const CodeBench& bench = code_bench(workbench);
    if (const Diagnostic* problem = bench.problem()) return draw_code_problem(kit, bench, *problem);
    if (!bench.run) return draw_before_run(kit, bench);
    const CodeRun& run = *bench.run;
    const ReportCommands commands{show_code_finding, copy_code_fault, copy_code_test};
    if (!run.result) {
        kit.label(run.progress() == 0 ? "Building…" : fmt::format("Searching… {:.0f}%", run.progress() * 100),
                  Face::strong, kit.palette.text);
        kit.progress_bar(run.progress(), room().x);
        for (const Finding& finding : run.early_faults) draw_finding_card(kit, finding, commands);
        return;
    }
    const AuditReport& report = run.result->report;
    draw_report(kit, report, commands);
    if (report.query == QueryKind::move)
        kit.action_button(workbench, "audit-here", 0, "Try it on this level");
    if (!run.verdict && !run.is_busy() && !workbench.document.level()) {
        if (report.query == QueryKind::move) kit.same_line_if_room(170);
        if (kit.button(report.query == QueryKind::move ? "Add a case to try it on"
                                                       : "Add a pair to try it on"))
            kit.send(add_pair_for_code);
        kit.tooltip("Or select shapes of the kinds that it takes");
    }
    if (!report.faults.empty()) draw_sentences(kit, "ASSUMES", report.assumes);
    kit.paragraph(fmt::format("Answered by {}.{}", printable(report.ran),
                              bench.runs_on_save() ? " It runs again when you save the file." : ""),
                  Face::small, kit.palette.muted);
}

void draw_adapter_page(Kit& kit, const CodeBench& bench) {
    const bool is_own = !bench.saved().adapter.empty();
    kit.paragraph("The adapter, at the left, turns each case's numbers into a call of your function.",
                  Face::small, kit.palette.text);
    if (is_own) {
        kit.paragraph("It is yours, so the binding's table does not change it.", Face::small,
                      kit.palette.muted);
        if (kit.button("Give it back to Graze")) kit.send([](Workbench& w) { set_adapter(w, {}); });
        return kit.tooltip("Have it written from the binding again. Undo brings yours back");
    }
    kit.paragraph(bench.study().adapter.empty()
                      ? "Graze writes it once every input is bound."
                      : "Graze writes it from the binding. Type in it to take it over.",
                  Face::small, kit.palette.muted);
}

bool has_play_page(const CodeBench& bench) {
    return bench.session.can_replay() || bench.session.is_open() ||
           (bench.run && bench.run->result && bench.run->result->report.query == QueryKind::move);
}

/// The ulp view is for overlap tests. Code that takes a move has a choice of maps in its place.
void draw_code_switches(Kit& kit, const Workbench& workbench, QueryKind query, const Bounds& beside_tabs) {
    if (query == QueryKind::overlap) return draw_map_switches(kit, workbench, beside_tabs);
    const bool has_choice = query != QueryKind::push && workbench.scene_settings().show_map;
    const double width = kit.px(has_choice ? 200 : 72);
    if (beside_tabs.max.x - beside_tabs.min.x <= width) return;
    const Vec2 start = pen();
    move_pen({beside_tabs.max.x - width, beside_tabs.min.y});
    kit.action_toggle(workbench, "map", "Map");
    if (has_choice) {
        ImGui::SameLine();
        const std::vector<std::string> maps{"of A's start", "of A's move"};
        if (const auto chosen = kit.choice("map of", maps[code_bench(workbench).maps_ends ? 1 : 0], maps,
                                           "Try every start with this move, or every move from this start"))
            kit.send([ends = *chosen == 1](Workbench& w) { code_bench(w).maps_ends = ends; });
    }
    move_pen(start);
}

void draw_page_tabs(Kit& kit, const CodeBench& bench) {
    const Binding* binding = bench.binding();
    const auto draw = [&](Page page, std::string_view label, std::string_view mark, std::string_view hint) {
        if (page != Page::result) ImGui::SameLine(0, 0);
        if (kit.tab(label, mark, bench.page == page, 5))
            kit.send([page](Workbench& w) { code_bench(w).page = page; });
        kit.tooltip(hint);
    };
    draw(Page::result, "Result", {}, "What the audit found");
    draw(Page::binding, "Binding", binding != nullptr && !binding->unbound.empty() ? "⚠" : "",
         "Which shapes the function takes, and which number feeds each input");
    draw(Page::adapter, "Adapter", bench.saved().adapter.empty() ? "" : "•",
         "The code that calls your function, to read or to take over");
    if (has_play_page(bench))
        draw(Page::play, "Play", {}, "Steer a shape with your mover, and pause where it goes wrong");
}

}  // namespace

void CodePanel::draw_code(Kit& kit, const CodeBench& bench, Vec2 size) {
    const SavedCode& saved = bench.saved();
    const CodeStudy& study = bench.study();
    CodeEditor::Look look{study.code.language, "Click here, then paste your function.",
                          saved.file.empty() ? max_pasted_bytes : 0};
    if (const Diagnostic* problem = bench.problem(); problem != nullptr && problem->file == study.code.name)
        look.wrong_line = problem->line;
    if (bench.pointer.is_lit) look.lit_line = bench.pointer.line;
    if (bench.run && bench.run->verdict) {
        for (const RanLine& each : bench.run->verdict->lines) look.lines_run.insert(each.line);
    }
    if (std::exchange(times_pointed_, bench.pointer.times) != bench.pointer.times)
        code_.scroll_to(bench.pointer.line);
    if (!saved.file.empty()) look.placeholder = "";
    ImGui::PushID(saved.file.empty() ? "pasted" : "file");
    if (const auto edit = code_.draw(kit, saved.file.empty() ? saved.text : study.code.text, look, size))
        kit.send([edit = *edit](Workbench& w) { set_pasted_code(w, edit.text, edit.goes_on); });
    ImGui::PopID();
}

void CodePanel::draw_adapter(Kit& kit, const CodeBench& bench, Vec2 size) {
    const std::string& own = bench.saved().adapter;
    CodeEditor::Look look{bench.study().code.language, "", max_pasted_bytes};
    if (const Diagnostic* problem = bench.problem();
        problem != nullptr && problem->file == RunOptions().adapter_name)
        look.wrong_line = problem->line;
    const std::string& written =
        bench.run && bench.run->result ? bench.run->result->adapter : bench.study().adapter;
    ImGui::PushID("adapter");
    if (const auto edit = adapter_.draw(kit, own.empty() ? written : own, look, size))
        kit.send([edit = *edit](Workbench& w) { set_adapter(w, edit.text, edit.goes_on); });
    ImGui::PopID();
}

void CodePanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    const CodeBench& bench = code_bench(workbench);
    const bool has_code = bench.saved().has_code();
    if (bench.run && bench.run->result)
        draw_code_switches(kit, workbench, bench.run->result->report.query, beside_tabs);
    const Vec2 size{room().x, std::max(room().y - kit.px(2), kit.px(90))};
    ImGui::BeginChild(
        "code",
        to_imgui({std::floor(std::min(size.x * 0.57, std::max(size.x - kit.px(310), size.x / 2))), size.y}),
        false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_source_choice(kit, bench);
    if (has_code) {
        kit.same_line_if_room(90);
        draw_language_choice(kit, bench);
        draw_function_choice(kit, bench);
    }
    move_pen(pen() + Vec2{1, 1});
    const Vec2 editor{std::max(room().x - 1, kit.px(80)), std::max(room().y - 1, kit.px(30))};
    has_code&& bench.page == Page::adapter ? draw_adapter(kit, bench, editor) : draw_code(kit, bench, editor);
    ImGui::EndChild();

    ImGui::SameLine(0, static_cast<float>(kit.px(12)));
    ImGui::BeginGroup();
    const double top = pen().y;
    if (has_code) {
        // A fourth page must fit beside it.
        const bool is_tight = has_play_page(bench);
        const double width = kit.px(is_tight ? 50 : 82);
        if (bench.run && bench.run->is_auditing()) {
            if (kit.button("Stop", width)) kit.send([](Workbench& w) { code_bench(w).stop(); });
            kit.tooltip("End the audit, and the code's process");
        } else {
            const Action& action = workbench.actions.at("run-code");
            if (kit.button(is_tight ? "Audit" : "Run audit", width, !bench.run)) kit.send(action);
            kit.tooltip(action.hint, workbench.actions.at("audit").shortcut());
        }
        kit.same_line_if_room(170);
        draw_page_tabs(kit, bench);
    }
    const bool cannot_play =
        !has_play_page(bench) || bench.problem() != nullptr || (bench.run && bench.run->is_auditing());
    const Page page = has_code && !(bench.page == Page::play && cannot_play) ? bench.page : Page::result;
    ImGui::PushID(static_cast<int>(page));
    ImGui::BeginChild("page", to_imgui({0, std::max(size.y - (pen().y - top), 1.0)}));
    if (page == Page::result) draw_code_result(kit, workbench);
    if (page == Page::binding) draw_binding_table(kit, bench);
    if (page == Page::adapter) draw_adapter_page(kit, bench);
    if (page == Page::play) draw_mover_page(kit, workbench);
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::EndGroup();
}

}  // namespace graze
