#include "features/audit/audit_feature.hpp"

#include <fmt/format.h>

#include "audit/model_file.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/mover_commands.hpp"
#include "features/audit/paint_disagreement.hpp"
#include "features/audit/paint_response.hpp"
#include "workbench/example_pair.hpp"

namespace graze {

namespace {

/// Loading a file again takes up its changes.
void add_model(Workbench& workbench, const std::string& path) {
    Model model = load_model(path);
    model.id = path;
    workbench.feature<AuditFeature>().bench.add_model(std::move(model));
    if (std::ranges::count(workbench.settings.model_files, path) == 0)
        workbench.settings.model_files.push_back(path);
}

void open_model(Workbench& workbench, const std::string& path) {
    try {
        add_model(workbench, full_path(path));
        workbench.view.inspector_tab = engines_tab;
        workbench.say("Loaded. It is listed under What engines say, and under Highlight by.");
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void show_response(const Workbench& workbench, const CodeBench& code, CanvasView& view) {
    const Selection& selection = workbench.document.selection();
    if (selection.is_isolating() && is_in_example(view.scene.at(selection.ids().front()))) {
        view.isolated.clear();
        view.scene.for_each([&](ShapeId id, const Item& item) {
            if (is_in_example(item)) view.isolated.push_back(id);
        });
    }
    view.marks_only_selected = true;
    if (code.session.is_open() || code.shown_place) {
        view.inspection = nullptr;
        view.show_moves = view.show_contacts = false;
        view.with_handles.clear();
    }
    view.explanation = [&code](Painter& painter) {
        if (code.session.is_open()) return paint_mover_session(painter, code.session);
        if (code.run && code.run->verdict)
            paint_response(painter, *code.run->verdict, code.shown_place.has_value());
    };
}

void choose_model_file(Workbench& workbench) {
    choose_file(workbench, "Load an engine model", {model_extension}, open_model);
}

}  // namespace

void AuditFeature::add_actions(ActionTable& actions) const {
    Action panel = panel_action(formula_panel, "Formula", '2',
                                "Run your own collision test, and see where it is wrong", outside_level);
    panel.run = show_formula_panel;
    Action real =
        panel_action(code_panel, "Code", '7', "Audit your game's own code, by running it", only_debug);
    real.run = show_code_panel;
    actions.add({"Debug", {panel, real}});
    actions.add(
        {"Debug",
         {{"open-code",
           "Open code to audit…",
           {},
           "Pick a function of a source file. Nothing runs until you ask",
           choose_code_file},
          {"run-code",
           "Run and audit the code",
           {},
           "Build and run the code on this computer, and search for inputs where it is wrong",
           run_code,
           can_run_code},
          {"audit-here",
           "Try my mover on this level",
           {},
           "Move it against every solid of the open scene, and list the places where it goes wrong",
           audit_mover_here,
           has_running_mover},
          {"play-mover",
           "Play with my mover",
           {},
           "Your audited function moves the selected shape. Graze pauses where it tunnels, sinks or snags",
           play_with_mover,
           has_running_mover}}});
    actions.add({{},
                 {{"highlight-exact",
                   "Highlight exactly",
                   {},
                   "Light up pairs as they really meet",
                   [](Workbench& w) { w.feature<AuditFeature>().bench.judge_id.clear(); }}}});
    actions.add(
        {"Debug",
         {{"audit",
           "Audit",
           {{Key::enter, {.ctrl = true}}},
           "Search for inputs where the formula is wrong or, while the Code panel is open, the code",
           [](Workbench& w) { w.view.panel == code_panel ? run_code(w) : start_audit(w); },
           [](const Workbench& w) { return w.view.panel == code_panel ? can_run_code(w) : can_audit(w); }},
          setting("map", "Disagreement map", plain('M'), "Paint every place of A where your test is wrong",
                  &SceneSettings::show_map),
          {"map-moves",
           "Map every move",
           {},
           "For code that takes a move: try every move from A's start, and not every start with A's move",
           [](Workbench& w) { code_bench(w).maps_ends = !code_bench(w).maps_ends; },
           nullptr,
           [](const Workbench& w) { return code_bench(w).maps_ends; }},
          setting("ulps", "Ulp view", shift('M'),
                  "Show your test's answers at the neighbouring floats around A, where rounding shows",
                  &Settings::show_ulps),
          {"load-model",
           "Load an engine model…",
           {},
           "Add an engine's rules from a .graze-model file",
           choose_model_file}}});
}

void AuditFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{model_extension}, open_model});
    kinds.push_back({source_endings(), open_code_file});
}

void AuditFeature::start(Workbench& workbench, const Launch& /*launch*/) {
    for (const std::string& file : std::exchange(workbench.settings.model_files, {})) {
        try {
            add_model(workbench, file);
        } catch (const Failure& failure) {
            workbench.warn(fmt::format("A model was left out. {}", failure.what()));
        }
    }
}

void AuditFeature::document_replaced(Workbench& workbench) {
    code.stop();
    code.session = {};
    code.page = CodeBench::Page::result;
    speaks_of_code = false;
    const std::vector<FormulaSource>& formulas = workbench.document.scene().formulas();
    if (formulas.empty()) workbench.view.inspector_tab = exact_tab;
    if (!formulas.empty() && workbench.view.workspace != Workspace::level)
        show_formula(workbench, formulas.front().pair);
    if (!code_member_of(workbench.document.scene()).empty() && workbench.view.workspace == Workspace::debug)
        show_code_panel(workbench);
}

bool AuditFeature::take_pasted_text(Workbench& workbench, const std::string& text) {
    return paste_code(workbench, text);
}

WakeIn AuditFeature::tick(Workbench& workbench, double seconds) {
    if (code.run) code.run->poll();
    // Ahead of the other questions, so that a frame of play never waits behind them.
    const bool is_playing = advance_mover(workbench, seconds);
    const WakeIn for_code =
        sooner(advance_code_work(workbench),
               is_playing || code.replays_after_run ? WakeIn(is_playing ? 0 : 0.1) : WakeIn());
    return sooner(for_code, advance_formula_work(workbench));
}

void AuditFeature::leave_files_behind(const Workbench& /*workbench*/, Scene& scene) const {
    SavedCode saved = saved_code_in(scene);
    if (saved.file.empty()) return;
    if (const CodeStudy& read = code.study(); read.saved.file == saved.file) {
        saved.text = read.code.text;
        saved.language = read.code.language;
    }
    saved.file.clear();
    put_saved_code(scene, saved);
}

bool AuditFeature::watch(Workbench& workbench) { return code.watch_file(workbench.host.scheduling); }

void AuditFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    const bool by_code = code.run && is_code_in_view(workbench);
    const bool has_response =
        code.session.is_open() ||
        (by_code && code.run->verdict && code.run->verdict->query->kind() != QueryKind::overlap);
    // A sweep's own picture would lie over the code's answer.
    if ((has_response || (bench.ray && !by_code)) && view.mover) view.under_shapes = view.over_shapes = {};
    const std::optional<DisagreementMap>* map = by_code ? &code.run->map : &bench.map;
    const std::optional<UlpView>* ulps = by_code ? &code.run->ulp_view : &bench.ulp_view;
    const std::optional<Judgement>& judgement = by_code ? code.run->judgement : bench.judgement;
    // An export has a camera of its own, and cannot wait for the map.
    if (!by_code && bench.map && bench.map->subject().camera.size != view.camera.size) {
        figure_map_ = finished_map(workbench);
        map = &figure_map_;
    }
    if (*map)
        view.under_shapes.emplace(view.under_shapes.begin(),
                                  [shown = &**map](Painter& painter) { paint_map(painter, *shown); });
    view.insets = [map, ulps](Painter& painter) { return paint_insets(painter, *map, *ulps); };
    view.judged = judgement ? &*judgement : nullptr;
    if (has_response) return show_response(workbench, code, view);
    if (bench.ray && !by_code)
        view.explanation = [ray = &*bench.ray](Painter& painter) { paint_response(painter, *ray, false); };
}

void AuditFeature::suggest(const Workbench& /*workbench*/, Hint& hint) const {
    if (!code.session.is_open()) return;
    hint.text = code.session.mode() == MoverSession::Mode::playing
                    ? "Your mover · The arrow keys steer · Esc leaves"
                    : "Your mover · Step through the frames, or edit the code and replay · Esc leaves";
}

void AuditFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    // A lesson may hide the map until the task is done.
    const bool has_map = workbench.view.panel == formula_panel || workbench.view.panel == code_panel;
    if (!has_map || (!workbench.scene_settings().show_map && !workbench.staging)) return;
    clearance.around_b = 0.02;
    clearance.legend = 60;
}

}  // namespace graze
