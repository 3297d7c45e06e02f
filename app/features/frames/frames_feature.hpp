#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "frames/frame_findings.hpp"
#include "frames/spar.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view timeline_panel = "timeline";

enum class FramesTab { boxes, findings, spar };

/// Who or what stands beside the character.
struct Sparring {
    struct Other {
        std::string name;
        std::shared_ptr<const Level> level;
        Scene scene;
        std::optional<Picture> sheet;
    };

    /// Null for the character's own double, which follows its edits.
    std::shared_ptr<const Other> other;
    /// Empty for a level.
    std::optional<Playhead> pose;
    SparPlace place;
    /// The user has chosen the distance, so it no longer follows the attack.
    bool is_placed = false;

    SparTarget target;
    SparResult result;
};

/// Animations and their boxes: the timeline, edits over frames, findings and Spar.
class FramesFeature final : public Feature {
public:
    bool is_playing = false;
    double pace = 1;
    bool shows_onion_skin = false;
    FramesTab tab = FramesTab::boxes;
    /// The track that the tools work on. It stays chosen over frames on which it is off.
    std::optional<std::uint32_t> row;
    FrameReport report;
    bool shows_ignored = false;
    /// The key of the finding that was last gone to.
    std::string chosen_finding;
    Sparring sparring;
    /// Set while the user says how the picture is to be cut.
    std::optional<SheetCut> cut;
    /// Whether the cut keeps the shapes that the scene has already.
    bool keeps_shapes = true;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    void edited(Workbench& workbench, const Scene& before) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    std::unique_ptr<Gesture> gesture_at(Workbench& workbench, const Pointer& pointer) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;

private:
    WakeIn play(Workbench& workbench, double seconds);
    void follow_selection(const Workbench& workbench);
    void follow_edits(Workbench& workbench);

    /// How long the frame on view has been played for.
    double into_frame_ = 0;
    bool was_playing_ = false;
    /// What `report` and Spar's result were worked out from.
    Scene checked_;
    ArtBounds art_bounds_;
    std::optional<std::tuple<std::uint32_t, const Sparring::Other*, std::optional<Playhead>, SparPlace>>
        sparred_;
    // The onion skin and the one who is sparred with.
    mutable Raster ghosts_;
    mutable std::optional<std::tuple<Camera, std::uint64_t, bool, bool, decltype(sparred_)>>
        ghosts_drawn_for_;
};

[[nodiscard]] inline bool is_animated(const Workbench& workbench) {
    return workbench.document.scene().flipbook() != nullptr;
}
[[nodiscard]] inline bool shows_a_frame(const Workbench& workbench) {
    return workbench.document.scene().playhead().has_value();
}
[[nodiscard]] inline bool is_sparring(const Workbench& workbench) {
    return shows_a_frame(workbench) && workbench.view.workspace == Workspace::level &&
           workbench.feature<FramesFeature>().tab == FramesTab::spar;
}
[[nodiscard]] inline FrameArt art_of(const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    return {workbench.document.level().get(), scene, workbench.view.backdrop.picture(scene.setup())};
}

}  // namespace graze
