#include "features/recording/frame_commands.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "features/recording/recording_feature.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::optional<ShapeId> followed_shape(const Viewing& viewing) {
    const std::optional<TrackId> track =
        viewing.followed ? viewing.recording().track_named(*viewing.followed) : std::nullopt;
    return track ? viewing.frames.shape_of_track(*track) : std::nullopt;
}

/// The view holds still while the shape is in its middle part.
void keep_in_view(Camera& camera, const Bounds& box) {
    const Vec2 off = camera.to_screen(centre_of(box)) - camera.size * 0.5;
    const Vec2 free = camera.size * 0.35;
    if (std::abs(off.x) > camera.size.x || std::abs(off.y) > camera.size.y)
        return camera.look_at(centre_of(box), camera.scale);
    const Vec2 pan{std::clamp(off.x, -free.x, free.x) - off.x, std::clamp(off.y, -free.y, free.y) - off.y};
    if (pan != Vec2{}) camera.pan(pan);
}

/// Only ever closer, and only if the shape would be less than `points` across.
void close_in_on(Camera& camera, const Bounds& box, double points = 32) {
    const double size = length(box.max - box.min);
    if (size > 0 && size < camera.scene_length(points))
        camera.look_at(centre_of(box), points * camera.ui_scale / size);
    keep_in_view(camera, box);
}

/// Drops any edits of the frame that was shown.
void put_frame(Workbench& workbench, Viewing& viewing, std::size_t frame) {
    Document& document = workbench.document;
    end_playback(workbench);
    viewing.frames.keep_choices_of(document.scene());
    const bool has_own_work = document.is_modified() && !document.scene().formulas().empty();
    if (viewing.has_frames()) {
        viewing.frame = std::min(frame, viewing.recording().frame_count() - 1);
        viewing.frames.go_to(viewing.replay, viewing.frame);
    }
    document.preview([&](Document::State& state) { state.scene = viewing.frames.scene(); });
    document.commit({});
    document.forget_history();
    document.mark_saved({});
    if (has_own_work) document.mark_modified();
    // So that no export or copy replaces them.
    document.on_disk = {viewing.level.inputs};
    document.on_disk.files.linked.insert(viewing.replay.file().path());
    name_the_frame(workbench);
    if (const std::optional<ShapeId> id = followed_shape(viewing))
        keep_in_view(workbench.camera, bounds(document.scene().at(*id).shape));
}

void when_frame_may_go(Workbench& workbench, const std::function<void(Workbench&, Viewing&)>& then) {
    const Command run = [then](Workbench& w) {
        if (Viewing* viewing = viewing_of(w); viewing != nullptr && viewing->has_frames()) then(w, *viewing);
    };
    if (!has_frame_edits(workbench)) return run(workbench);
    workbench.dialogs.question =
        Question{"Leave this frame?",
                 "Its shapes have been edited. The recording cannot keep that, but a scene can.",
                 {{"Save as a scene…", [](Workbench& w) { run_action(w, "save-as"); }},
                  {"Drop the edits", run},
                  {"Cancel"}}};
}

void show_event(Workbench& workbench, Viewing& viewing, const ReplayEvent& event) {
    const BodyId mover = event.bodies.front();
    viewing.chosen_mover = mover;
    if (viewing.followed) viewing.followed = viewing.replay.finder().bodies()[mover].name;
    put_frame(workbench, viewing, event.frame);
    const std::optional<ShapeId> id = viewing.frames.shape_of_body(mover);
    if (!id) return;
    const auto other = event.bodies.size() > 1 ? viewing.frames.shape_of_body(event.bodies[1]) : std::nullopt;
    workbench.document.select(other ? Selection(*id, {*other}) : Selection({*id}));
    // Close, but with both sides of what it went through in sight.
    const Bounds box = bounds(workbench.document.scene().at(*id).shape);
    const std::optional<TrackId> track = viewing.frames.track_of(*id);
    const std::optional<Shape> before = track ? viewing.shape_before(*track) : std::nullopt;
    const Bounds seen =
        before && event.kind == ReplayEvent::Kind::tunnelled ? united(box, bounds(*before)) : box;
    close_in_on(workbench.camera, seen, 80);
}

/// An event's solid is soon left behind, so the inspector goes back to the nearest.
void let_partner_go(Document& document) {
    if (document.selection().partner()) document.select(Selection(document.selection().ids()));
}

/// The frame must hold still under a drag, a dialog, play mode and edits.
bool is_held(const Workbench& workbench) {
    return (workbench.input.press && workbench.input.press->button == Button::left) ||
           workbench.dialogs.is_open() || workbench.playback || has_frame_edits(workbench);
}

void choose_first_mover(Workbench& workbench, Viewing& viewing) {
    const Recording& recording = viewing.recording();
    if (viewing.has_chosen_mover || recording.movers().empty()) return;
    const std::optional<TrackId> known =
        viewing.followed ? recording.track_named(*viewing.followed) : std::nullopt;
    const TrackId track =
        known.value_or(recording.track_named("player").value_or(recording.movers().front()));
    viewing.has_chosen_mover = true;
    if (const std::optional<ShapeId> id = viewing.frames.shape_of_track(track))
        workbench.document.select(Selection({*id}));
    if (known) return;
    viewing.followed = recording.name_of(track);
    viewing.wants_zoom = true;
}

}  // namespace

bool has_frame_edits(const Workbench& workbench) {
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr || !workbench.document.is_modified()) return false;
    bool differs = false;
    workbench.document.scene().for_each_change(viewing->frames.scene(),
                                               [&](ShapeId, const Item*, const Item*) { differs = true; });
    return differs;
}

void name_the_frame(Workbench& workbench) {
    if (const Viewing* viewing = viewing_of(workbench))
        workbench.view.title = std::filesystem::path(viewing->replay.file().path()).filename().string();
}

void go_to_frame(Workbench& workbench, std::size_t frame) {
    when_frame_may_go(workbench, [frame](Workbench& w, Viewing& viewing) {
        const std::size_t before = viewing.frame;
        put_frame(w, viewing, frame);
        viewing.is_playing = false;
        viewing.is_live = false;
        if (std::max(before, viewing.frame) - std::min(before, viewing.frame) > 1) let_partner_go(w.document);
    });
}

void go_to_frame_number(Workbench& workbench, const std::string& typed) {
    const Viewing* viewing = viewing_of(workbench);
    const std::optional<double> number = parse_number(typed);
    if (!number) return workbench.warn(in_quotes(typed) + " is not a frame's number.");
    const auto whole = static_cast<std::int64_t>(std::clamp(*number, -max_frame_number, max_frame_number));
    if (viewing != nullptr) go_to_frame(workbench, viewing->recording().frame_numbered(whole));
}

void step_recording(Workbench& workbench, bool forwards) {
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr) return;
    if (forwards ? viewing->frame + 1 >= viewing->recording().frame_count() : viewing->frame == 0)
        return workbench.say(forwards ? "That is the last frame." : "That is the first frame.");
    go_to_frame(workbench, forwards ? viewing->frame + 1 : viewing->frame - 1);
}

void go_to_event(Workbench& workbench, std::size_t place) {
    when_frame_may_go(workbench, [place](Workbench& w, Viewing& viewing) {
        if (place >= viewing.replay.events().size()) return;
        viewing.is_playing = false;
        viewing.is_live = false;
        viewing.chosen_kind = viewing.replay.events()[place].kind;
        show_panel(w, recording_panel);
        show_event(w, viewing, viewing.replay.events()[place]);
    });
}

void step_event(Workbench& workbench, bool forwards) {
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr) return;
    const std::vector<ReplayEvent>& events = viewing->replay.events();
    // Several may start in one frame.
    const ReplayEvent* current = viewing->current_event();
    const bool is_at_start = current != nullptr && current->frame == viewing->frame;
    const std::ptrdiff_t here =
        is_at_start
            ? current - events.data()
            : std::ranges::lower_bound(events, viewing->frame, {}, &ReplayEvent::frame) - events.begin();
    const std::ptrdiff_t place = !forwards ? here - 1 : is_at_start ? here + 1 : here;
    if (place < 0 || place >= std::ssize(events))
        return workbench.say(forwards ? "There is no later event." : "There is no earlier event.");
    go_to_event(workbench, static_cast<std::size_t>(place));
}

void toggle_recording_playing(Workbench& workbench) {
    if (Viewing* viewing = viewing_of(workbench);
        viewing != nullptr && std::exchange(viewing->is_playing, false))
        return;
    when_frame_may_go(workbench, [](Workbench& w, Viewing& viewing) {
        put_frame(w, viewing, viewing.frame + 1 == viewing.recording().frame_count() ? 0 : viewing.frame);
        let_partner_go(w.document);
        viewing.is_playing = true;
        viewing.is_live = false;
        viewing.frames_owed = -1;
    });
}

void toggle_live(Workbench& workbench) {
    if (Viewing* viewing = viewing_of(workbench);
        viewing != nullptr && std::exchange(viewing->is_live, false))
        return;
    when_frame_may_go(workbench, [](Workbench& w, Viewing& viewing) {
        put_frame(w, viewing, viewing.recording().frame_count() - 1);
        let_partner_go(w.document);
        viewing.is_playing = false;
        viewing.is_live = true;
    });
}

void follow_shape(Workbench& workbench, std::optional<std::string> name) {
    Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr) return;
    viewing->followed = std::move(name);
    const std::optional<ShapeId> id = followed_shape(*viewing);
    if (viewing->followed && !id) workbench.say(in_quotes(*viewing->followed) + " is not in this frame.");
    if (!id || workbench.document.scene().find(*id) == nullptr) return;
    workbench.document.select(Selection({*id}));
    close_in_on(workbench.camera, bounds(workbench.document.scene().at(*id).shape));
}

std::optional<TrackId> track_in_focus(const Workbench& workbench) {
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr) return std::nullopt;
    const Selection& selection = workbench.document.selection();
    const std::optional<ShapeId> id = selection.empty() ? followed_shape(*viewing) : selection.ids().front();
    return id && workbench.document.scene().find(*id) != nullptr ? viewing->frames.track_of(*id)
                                                                 : std::nullopt;
}

bool can_sweep_wanted_move(const Workbench& workbench) {
    const std::optional<TrackId> track = track_in_focus(workbench);
    if (!track) return false;
    const Viewing& viewing = *viewing_of(workbench);
    const std::optional<LoggedShape> now = viewing.recording().shape_at(*track, viewing.frame);
    return now && now->move.value_or(Vec2{}) != Vec2{} && viewing.shape_before(*track);
}

void sweep_wanted_move(Workbench& workbench) {
    if (!can_sweep_wanted_move(workbench)) return;
    Viewing& viewing = *viewing_of(workbench);
    const TrackId track = track_in_focus(workbench).value();
    const ShapeId id = viewing.frames.shape_of_track(track).value();
    viewing.is_playing = false;
    workbench.edit("Sweep the frame's move", [&](Document::State& state) {
        Item item = state.scene.at(id);
        item.shape = viewing.shape_before(track).value();
        item.move = viewing.recording().shape_at(track, viewing.frame).value().move.value();
        state.scene.replace(id, std::move(item));
        state.selection = Selection({id});
    });
    run_action(workbench, "motion");
}

void show_news(Workbench& workbench) {
    Viewing& viewing = *viewing_of(workbench);
    const bool was_empty = workbench.document.scene().size() == 0;
    if (std::exchange(viewing.run, viewing.replay.run()) != viewing.run) {
        viewing.frames = FrameScene(viewing.level.scene);
        viewing.frame = 0;
        viewing.has_chosen_mover = viewing.is_playing = false;
        viewing.is_live = true;
        workbench.document.select({});
        if (viewing.has_caught_up) workbench.say("The game has started again.");
    }
    const bool is_running = viewing.has_caught_up;
    viewing.has_caught_up = viewing.has_caught_up || !viewing.replay.is_behind();
    // A frame that the user has stopped on stays as it is, and so does a scene that was saved from it.
    if (!viewing.is_live) return;
    put_frame(workbench, viewing, is_running ? viewing.recording().frame_count() - 1 : 0);
    if (was_empty && viewing.has_frames() && !viewing.followed) workbench.view.wants_framing = true;
    choose_first_mover(workbench, viewing);
    if (is_running) let_partner_go(workbench.document);
    if (!is_running && viewing.has_caught_up && !viewing.replay.events().empty())
        show_event(workbench, viewing, viewing.replay.events().front());
}

bool read_more_frames(Workbench& workbench) {
    Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr || is_held(workbench)) return false;
    bool changed = false;
    const std::string old_problem = std::exchange(viewing->problem, {});
    try {
        const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(40);
        do {
            changed = viewing->replay.read_more() || changed;
        } while (viewing->replay.is_behind() && std::chrono::steady_clock::now() < end);
    } catch (const Failure& failure) {
        viewing->problem = failure.what();
    }
    if (!changed && viewing->run == viewing->replay.run()) return viewing->problem != old_problem;
    viewing->seconds_alert = 1;
    show_news(workbench);
    // The file was empty when it was opened, and has turned out to be the other kind of log.
    if (const Replay& replay = viewing->replay; !viewing->has_frames() && replay.is_log_of_cases()) {
        const std::string path = replay.file().path();
        workbench.feature<RecordingFeature>().viewing.reset();
        workbench.view.title.clear();
        open_case_log(workbench, path);
    }
    return true;
}

WakeIn advance_recording(Workbench& workbench, double seconds) {
    read_more_frames(workbench);
    Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr || is_held(workbench)) return {};
    if (!workbench.view.wants_framing && std::exchange(viewing->wants_zoom, false)) {
        if (const ReplayEvent* event = viewing->current_event();
            event != nullptr && event->frame == viewing->frame) {
            show_event(workbench, *viewing, *event);
        } else if (const std::optional<ShapeId> id = followed_shape(*viewing)) {
            close_in_on(workbench.camera, bounds(viewing->frames.scene().at(*id).shape));
        }
    }
    if (viewing->is_playing) {
        // The first tick's time was spent at rest, before Play was pressed.
        constexpr double longest_step = 0.25;
        const double owed =
            viewing->frames_owed < 0
                ? 0
                : viewing->frames_owed + std::min(seconds, longest_step) * viewing->frames_a_second;
        viewing->frames_owed = owed - std::floor(owed);
        if (owed >= 1) put_frame(workbench, *viewing, viewing->frame + static_cast<std::size_t>(owed));
        viewing->is_playing = viewing->frame + 1 < viewing->recording().frame_count();
        viewing->is_live = !viewing->is_playing;
    }
    viewing->seconds_alert -= seconds;
    if (viewing->is_playing || viewing->wants_zoom ||
        (viewing->replay.is_behind() && viewing->problem.empty()))
        return 0;
    return viewing->seconds_alert > 0 ? WakeIn(1.0 / 60) : WakeIn();
}

}  // namespace graze
