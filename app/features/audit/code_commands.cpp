#include "features/audit/code_commands.hpp"

#include <fmt/format.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/sized_cases.hpp"
#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/pair_in_view.hpp"
#include "os/encoding.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/example_pair.hpp"
#include "workbench/framing.hpp"

namespace graze {
namespace {

const CodeRun::Result* code_result(const Workbench& workbench) {
    const CodeRun* run = code_bench(workbench).run.get();
    return run != nullptr && run->result ? &*run->result : nullptr;
}

/// The case with room for both answers. Of a level, only what is near.
Bounds view_of(const Finding& finding) {
    const Bounds start = bounds(finding.example.a);
    const double size = length(start.max - start.min);
    Bounds box = bounds_of_case(finding.example);
    const Vec2 move = finding.example.move.value_or(Vec2{});
    if (!finding.example.solids.empty())
        box = inflated(united(start, {start.min + move, start.max + move}), finding.place ? 2 * size : size);
    for (const CodeAnswer& answer : {finding.answer, finding.query->exact_answer(finding.example)}) {
        const Vec2 offset = finding.query->offset_in(finding.example, answer).value_or(Vec2{});
        if (length(offset) < 4 * extent_of(finding.example))
            box = united(box, {start.min + offset, start.max + offset});
    }
    return box;
}

void present_code_result(Workbench& workbench, const CodeRun& run) {
    CodeBench& bench = code_bench(workbench);
    if (run.failure) {
        if (run.failure->file == bench.study().code.name && run.failure->line != 0)
            bench.point_at(run.failure->line, false);
        return workbench.say("The code could not be audited. The Code panel says why.");
    }
    if (!run.result) return;
    const AuditReport& report = run.result->report;
    // A case is added to the scene, so it must not come unasked into a level or the middle of other work.
    const bool may_show = workbench.view.panel == code_panel && !workbench.document.level() &&
                          !bench.replays_after_run && !workbench.input.press && !workbench.playback &&
                          !workbench.dialogs.is_open();
    const bool is_a_place = !report.faults.empty() && report.faults.front().place && !workbench.input.press;
    if ((may_show || is_a_place) && !report.faults.empty())
        show_code_finding(workbench, report.faults.front());
    workbench.say(fmt::format("{}: {}.", printable(report.subject), printable(report.summary())));
}

}  // namespace

const CodeBench& code_bench(const Workbench& workbench) { return workbench.feature<AuditFeature>().code; }
CodeBench& code_bench(Workbench& workbench) { return workbench.feature<AuditFeature>().code; }

std::vector<std::string_view> source_endings() {
    return {".c",  ".h",   ".cc", ".cpp", ".cxx", ".hpp", ".cs", ".java", ".pde",
            ".js", ".mjs", ".ts", ".py",  ".lua", ".gd",  ".rs", ".go"};
}

void show_code_panel(Workbench& workbench) {
    show_panel(workbench, code_panel);
    workbench.feature<AuditFeature>().speaks_of_code = true;
    if (code_result(workbench) != nullptr) workbench.view.inspector_tab = formula_panel;
    workbench.view.holds_pair = true;
    hold_pair(workbench);
}

void change_code(Workbench& workbench, const std::string& label,
                 const std::function<void(SavedCode&)>& change, bool goes_on) {
    SavedCode code = saved_code_in(workbench.document.scene());
    change(code);
    if (std::max(code.text.size(), code.adapter.size()) > max_pasted_bytes)
        return workbench.warn(fmt::format("Pasted code can have at most {} KB. Open longer code as a file.",
                                          max_pasted_bytes >> 10));
    workbench.document.preview([&](Document::State& state) { put_saved_code(state.scene, code); });
    workbench.document.commit(label, goes_on);
    code_bench(workbench).update(workbench.document.scene(), workbench.host.scheduling);
}

void set_pasted_code(Workbench& workbench, const std::string& text, bool goes_on) {
    change_code(
        workbench, "Edit the code",
        [&](SavedCode& code) {
            code.text = text;
            if (text.empty()) code = {};
        },
        goes_on);
}

bool paste_code(Workbench& workbench, const std::string& text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    const bool has_body = has("return") || has("=>") || has("{") || has("def ") || has("func");
    // Opening the panel would end a lesson.
    if (workbench.staging || !has("(") || !has_body) return false;
    show_code_panel(workbench);
    code_bench(workbench).page = CodeBench::Page::result;
    workbench.say("Pasted as code, and not run. Check the function, then press Run audit.");
    change_code(workbench, "Paste code", [&](SavedCode& code) { code = {.text = text}; });
    return true;
}

void open_code_file(Workbench& workbench, const std::string& path) {
    try {
        const std::string file = full_path(path);
        (void)decode_text(read_file(file, max_code_bytes), file);
        // The panel first, because that ends a lesson, whose scene is not the one to edit.
        show_code_panel(workbench);
        change_code(workbench, "Open code", [&](SavedCode& code) {
            if (code.file != file) code = {.file = file, .text = code.text};
        });
        code_bench(workbench).page = CodeBench::Page::result;
        workbench.say("Opened, and not run. Check the function, then press Run audit.");
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void choose_code_file(Workbench& workbench) {
    choose_file(workbench, "Open a source file to audit", source_endings(), open_code_file);
}

void close_code_file(Workbench& workbench, bool as_copy) {
    const UserCode shown = code_bench(workbench).study().code;
    change_code(workbench, "Close the code's file", [&](SavedCode& code) {
        if (as_copy) {
            code.file.clear();
            code.text = shown.text;
            code.language = shown.language;
        } else {
            code = {.text = code.text};
        }
    });
}

void use_earlier_code(Workbench& workbench) {
    const SavedCode earlier = code_bench(workbench).earlier;
    change_code(workbench, "Bring the code back", [&](SavedCode& code) { code = earlier; });
}

void choose_function(Workbench& workbench, const std::string& function) {
    change_code(workbench, "Choose a function", [&](SavedCode& code) {
        code = {code.file, code.text, code.language, function};
    });
}

void choose_code_pair(Workbench& workbench, OperandPair pair) {
    change_code(workbench, "Choose the shapes", [&](SavedCode& code) {
        code = {code.file, code.text, code.language, code.function, name(pair), code.query};
    });
}

void choose_code_query(Workbench& workbench, QueryKind query) {
    change_code(workbench, "Choose what the code answers", [&](SavedCode& code) {
        code = {code.file, code.text, code.language, code.function, {}, std::string(name(query))};
    });
}

void bind_input(Workbench& workbench, const std::string& input, const std::string& value) {
    const Binding* shown = code_bench(workbench).binding();
    change_code(workbench, "Edit the binding", [&](SavedCode& code) {
        // The edit was chosen for these shapes, and must not sway the guess at them.
        if (shown != nullptr) code.pair = name(shown->pair);
        if (shown != nullptr && shown->query != QueryKind::overlap) code.query = name(shown->query);
        std::erase_if(code.binds, [&](const auto& bind) { return bind.first == input; });
        if (!value.empty()) code.binds.emplace_back(input, value);
    });
}

void set_adapter(Workbench& workbench, const std::string& source, bool goes_on) {
    change_code(
        workbench, "Edit the adapter", [&](SavedCode& code) { code.adapter = source; }, goes_on);
}

bool can_run_code(const Workbench& workbench) { return code_bench(workbench).saved().has_code(); }

void run_code(Workbench& workbench) {
    show_code_panel(workbench);
    CodeBench& bench = code_bench(workbench);
    bench.update(workbench.document.scene(), workbench.host.scheduling);
    const CodeStudy& study = bench.study();
    if (study.saved == bench.saved() && study.binding && !study.binding->unbound.empty() &&
        study.saved.adapter.empty()) {
        bench.page = CodeBench::Page::binding;
        return workbench.warn("Not run yet. Say what feeds each input that is marked unbound.");
    }
    if (bench.saved().has_code()) bench.start_run(workbench.host.scheduling);
}

void run_formula_as_code(Workbench& workbench) {
    const FormulaSource formula = current_formula(workbench);
    show_code_panel(workbench);
    change_code(workbench, "Run the formula as code", [&](SavedCode& code) {
        code = {.text = formula.text};
        for (const LanguageName& language : language_names()) {
            if (formula_language_named(language.id) == formula.language) code.language = language.id;
        }
    });
    run_code(workbench);
}

void show_code_finding(Workbench& workbench, const Finding& finding) {
    const ShapePair& example = finding.example;
    end_playback(workbench);
    code_bench(workbench).shown_place.reset();
    if (finding.place) {
        code_bench(workbench).shown_place = {finding, workbench.document.selection().ids()};
    } else {
        show_moving_example(workbench, example.a, example.move.value_or(Vec2{}), obstacles_of(example));
    }
    if (finding.query->kind() != QueryKind::overlap) frame_box(workbench, view_of(finding));
    workbench.feature<AuditFeature>().speaks_of_code = true;
    workbench.view.inspector_tab = formula_panel;
    if (finding.answer.line != 0) code_bench(workbench).point_at(finding.answer.line);
}

void add_pair_for_code(Workbench& workbench) {
    const CodeRun::Result* result = code_result(workbench);
    if (result == nullptr) return;
    const Query& query = query_of(result->report.query);
    // The first of the audit's cases that has something to show, at a size that suits the grid.
    for (std::size_t index = 0; index < 1000; ++index) {
        const ShapePair pair = query.make_case(result->binding.pair, CaseSort::plain, index);
        const bool is_mover = !pair.solids.empty();
        if (denominator_of(pair) != 1 || (!is_mover && magnitude_of(pair) > 16) || !query.admits(pair) ||
            !query.could_show(pair, query.kind() == QueryKind::overlap ? Fault::phantom : Fault::tunnels))
            continue;
        const ShapePair shown =
            is_mover ? pair
                     : with_fixed_sizes(with_stances(scaled_case(pair, 16), result->binding.stances),
                                        result->binding.fixed, 0);
        return show_code_finding(workbench, {.example = shown, .query = &query});
    }
}

void copy_code_fault(Workbench& workbench, std::size_t index) {
    const CodeRun::Result* result = code_result(workbench);
    if (result == nullptr || index >= result->report.faults.size()) return;
    workbench.host.write_clipboard(handover_text(result->report, result->report.faults[index],
                                                 code_to_hand_over(result->code, result->binding),
                                                 result->code.language, result->lines.at(index)));
    workbench.say("Copied the code, the counterexample, the situation and the picture, as Markdown.");
}

void copy_code_test(Workbench& workbench, std::size_t index) {
    const CodeRun::Result* result = code_result(workbench);
    if (result == nullptr || index >= result->report.faults.size()) return;
    try {
        workbench.host.write_clipboard(test_for(result->binding, result->report.faults[index]));
        workbench.say("Copied a test that calls your function, and fails until this is fixed.");
    } catch (const Failure& failure) {
        workbench.warn(failure.what());
    }
}

bool is_code_in_view(const Workbench& workbench) {
    const std::string& judge = workbench.feature<AuditFeature>().bench.judge_id;
    return judge == CodeBench::judge_id || (judge.empty() && workbench.view.panel == code_panel);
}

WakeIn advance_code_work(Workbench& workbench) {
    auto& feature = workbench.feature<AuditFeature>();
    CodeBench& bench = feature.code;
    const bool is_reading = bench.update(workbench.document.scene(), workbench.host.scheduling);
    if (workbench.view.panel == code_panel || workbench.view.panel == formula_panel)
        feature.speaks_of_code = workbench.view.panel == code_panel;
    constexpr double soon = 0.01;
    CodeRun* const run = bench.run.get();
    if (run == nullptr && feature.bench.judge_id == CodeBench::judge_id) feature.bench.judge_id.clear();
    if (run == nullptr) return is_reading ? WakeIn(soon) : WakeIn();

    run->poll();
    if (!run->is_auditing() && std::exchange(bench.awaits_result, false))
        present_code_result(workbench, *run);
    CodeRun::Wishes wishes;
    const bool is_in_view = is_code_in_view(workbench);
    if (bench.shown_place && bench.shown_place->second != workbench.document.selection().ids())
        bench.shown_place.reset();
    const bool is_overlap = !run->result || run->result->report.query == QueryKind::overlap;
    wishes.map =
        is_in_view && workbench.scene_settings().show_map && !bench.session.is_open() && !bench.shown_place;
    if (run->result &&
        (is_in_view || (feature.speaks_of_code && workbench.view.inspector_tab == formula_panel)))
        wishes.pair = code_pair_in_view(workbench, *run->result, wishes.map);
    wishes.maps_ends = bench.maps_ends && wishes.pair && wishes.pair->move;
    wishes.ulps = is_in_view && is_overlap && workbench.settings.show_ulps;
    if (feature.bench.judge_id == CodeBench::judge_id && !is_overlap) feature.bench.judge_id.clear();
    if (feature.bench.judge_id == CodeBench::judge_id) wishes.judged = shapes_to_judge(workbench);
    run->follow(wishes, workbench.document.scene(), workbench.document.revision(), workbench.camera);
    if (run->is_auditing()) return 10 * soon;
    return is_reading || run->is_busy() ? WakeIn(soon) : WakeIn();
}

}  // namespace graze
