#include "workbench/workbench.hpp"

#include "base/text.hpp"
#include "workbench/pointer.hpp"

namespace graze {

namespace {

ActionTable actions_of(const Features& features) {
    ActionTable actions;
    for (const auto& feature : features) feature->add_actions(actions);
    return actions;
}

Pane main_pane_of(Workspace workspace) { return workspace == Workspace::learn ? Pane::left : Pane::right; }

void choose_panel(View& view, std::string_view id) {
    if (view.inspector_tab == view.panel) view.inspector_tab = exact_tab;
    view.panel = id;
    view.holds_pair = false;
}

}  // namespace

Workbench::Workbench(Host system, Features all)
    : host(std::move(system)), features(std::move(all)), actions(actions_of(features)) {}

Feature& Workbench::feature_of_type(const std::type_info& type) const {
    for (const auto& each : features) {
        if (const Feature& candidate = *each; typeid(candidate) == type) return *each;
    }
    throw std::logic_error("a feature is missing from shell/features.cpp");
}

bool Workbench::edit(std::string label, const Document::Change& change) {
    end_playback(*this);
    const Scene before = document.scene();
    if (!document.preview(change, Document::Unheld::refused)) {
        mention_refusal(*this);
        return false;
    }
    document.commit(std::move(label), input.is_repeating);
    for (const auto& each : features) each->edited(*this, before);
    return true;
}

bool Workbench::y_runs_up() const {
    if (staging && staging->y_up) return *staging->y_up;
    return settings.y_up && !document.level() && document.scene().setup().image.empty();
}

const Inspection* Workbench::inspection() const {
    const Selection& selection = document.selection();
    if (selection.empty() || selection.size() > 2) return nullptr;

    if (const std::tuple inputs{document.revision(), selection, y_runs_up()}; inspected_ != inputs) {
        inspected_ = inputs;
        inspection_.reset();

        std::vector<ShapeId> ids = selection.ids();
        if (const std::optional<Selection::Partner>& partner = selection.partner()) {
            ids.insert(partner->is_a ? ids.begin() : ids.end(), partner->id);
        } else if (ids.size() == 1 && document.world().contains(ids[0])) {
            if (const std::vector<ShapeId> nearest = document.world().nearest(ids[0]); !nearest.empty())
                ids.push_back(nearest.front());
        }
        const Scene& scene = document.scene();
        const auto is_answered = [&](ShapeId id) { return !self_crossing(scene.at(id).shape); };
        if (ids.size() == 2 && std::ranges::all_of(ids, is_answered))
            inspection_ = {ids[0], ids[1],
                           explain(scene.at(ids[0]).shape, scene.at(ids[1]).shape, y_runs_up())};
    }
    return inspection_ ? &*inspection_ : nullptr;
}

void start(Workbench& workbench, const Launch& launch) {
    for (const auto& feature : workbench.features) feature->start(workbench, launch);
}

WakeIn tick(Workbench& workbench, double seconds) {
    WakeIn wake_in;
    for (const auto& feature : workbench.features)
        wake_in = sooner(wake_in, feature->tick(workbench, seconds));
    return wake_in;
}

bool watch(Workbench& workbench) {
    bool has_news = false;
    for (const auto& feature : workbench.features) has_news = feature->watch(workbench) || has_news;
    return has_news;
}

void leave_document(Workbench& workbench, const Command& then) {
    for (const auto& feature : workbench.features) {
        if (feature->leave_document(workbench, then)) return;
    }
}

bool take_pasted_text(Workbench& workbench, const std::string& text) {
    return std::ranges::any_of(
        workbench.features, [&](const auto& feature) { return feature->take_pasted_text(workbench, text); });
}

void replace_document(Workbench& workbench, Document document) {
    cancel_gesture(workbench);
    workbench.document = std::move(document);
    View& view = workbench.view;
    view.title.clear();
    view.crowd = {};
    view.backdrop.forget();
    view.tool = select_tool;
    const bool has_art = workbench.document.level() || !workbench.document.scene().setup().image.empty();
    show_workspace(workbench, workbench.staging ? Workspace::learn
                              : has_art         ? Workspace::level
                                                : Workspace::debug);
    view.front = main_pane_of(view.workspace);
    view.wants_framing = true;
    if (workbench.document.scene().size() == 2 && !workbench.document.level())
        workbench.document.select({0, {1}});
    for (const auto& feature : workbench.features) feature->document_replaced(workbench);
}

FileKind file_kind_of(const Workbench& workbench, const std::string& path) {
    std::vector<FileKind> kinds;
    for (const auto& feature : workbench.features) feature->add_file_kinds(kinds);
    const std::string name = folded(path);
    FileKind other;
    for (const FileKind& kind : kinds) {
        if (kind.endings.empty()) other = kind;
        if (std::ranges::any_of(kind.endings,
                                [&](std::string_view ending) { return name.ends_with(ending); }))
            return kind;
    }
    return other;
}

void open_file(Workbench& workbench, const std::string& path) {
    // A dialog's choices are about the document that is open now, unless it only asks what to open.
    std::optional<FileDialog>& chooser = workbench.dialogs.file_dialog;
    if (chooser && chooser->browser.purpose() == FileBrowser::Purpose::open) chooser.reset();
    if (workbench.dialogs.is_open())
        return workbench.warn("The file was not opened. Close the dialog first.");
    file_kind_of(workbench, path).open(workbench, path);
}

void show_workspace(Workbench& workbench, Workspace workspace) {
    if (workspace != Workspace::learn) end_staging(workbench);
    View& view = workbench.view;
    if (std::exchange(view.workspace, workspace) == workspace) return;
    view.front = main_pane_of(workspace);
    view.tool = select_tool;
    if (!workbench.actions.at(view.panel).workspaces.has(workspace)) choose_panel(view, View().panel);
}

void show_panel(Workbench& workbench, std::string_view id) {
    if (!workbench.actions.at(id).workspaces.has(workbench.view.workspace))
        show_workspace(workbench, Workspace::debug);
    choose_panel(workbench.view, id);
    workbench.view.fold(Pane::bottom, false);
}

void show_column_tab(Workbench& workbench, std::string_view id) {
    show_workspace(workbench, Workspace::level);
    workbench.view.column_tab = id;
    workbench.view.fold(Pane::right, false);
}

void mention_refusal(Workbench& workbench) {
    const std::string why = workbench.document.take_refusal();
    if (!why.empty()) workbench.notice = {"Nothing changed: " + why + ".", true};
}

void end_playback(Workbench& workbench) {
    const std::optional<Playback> ended = std::exchange(workbench.playback, {});
    if (!ended) return;
    workbench.document.cancel();
    workbench.camera.look_at(ended->first_centre, workbench.camera.scale);
}

void end_staging(Workbench& workbench) {
    if (!workbench.staging) return;
    const std::unique_ptr<Staging> staging = std::move(workbench.staging);
    const Selection selection = staging->own_document.selection();
    const SceneSettings own_settings = workbench.settings.own;
    choose_panel(workbench.view, View().panel);
    replace_document(workbench, std::move(staging->own_document));
    // It is only coming back, so what features do for a new document is undone.
    workbench.document.select(selection);
    workbench.settings.own = own_settings;
    workbench.view.wants_framing = false;
    workbench.camera.look_at(staging->own_camera.centre, staging->own_camera.scale);
}

}  // namespace graze
