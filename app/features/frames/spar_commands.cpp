#include "features/frames/spar_commands.hpp"

#include <algorithm>
#include <cmath>

#include "features/frames/timeline_commands.hpp"
#include "frames/frame_data.hpp"
#include "levels/open.hpp"
#include "os/paths.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

constexpr double farthest_target = 1e9;

class TargetDrag final : public Gesture {
public:
    TargetDrag(Vec2 from, SparPlace start) : from_(from), start_(start) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const Vec2 moved = workbench.camera.to_scene(pointer.pixel).rounded() - from_;
        const Sparring& sparring = workbench.feature<FramesFeature>().sparring;
        place_target(workbench, &SparPlace::distance,
                     std::round(start_.distance + moved.x * sparring.result.facing));
        place_target(workbench, &SparPlace::height,
                     pointer.modifiers.shift ? std::round(start_.height - moved.y) : start_.height);
    }
    void drop(Workbench& /*workbench*/) override {}
    [[nodiscard]] std::string_view hint() const override { return "Shift also lifts the target"; }

private:
    Vec2 from_;
    SparPlace start_;
};

/// In the attacker's scene. Empty for a level, which is all around.
std::optional<Bounds> target_bounds(const Workbench& workbench) {
    const Sparring& sparring = workbench.feature<FramesFeature>().sparring;
    if (!sparring.pose) return std::nullopt;
    const Vec2 feet = sparring.target.feet;
    Bounds box{feet, feet};
    for (const Shape& shape : sparring.target.shapes) box = united(box, bounds(shape));
    for (const Shape& shape : sparring.target.bodies) box = united(box, bounds(shape));
    return box_between(sparring.result.placing(box.min), sparring.result.placing(box.max));
}

void frame_both(Workbench& workbench) {
    const std::optional<Bounds> own =
        workbench.view.backdrop.bounds_of_all(workbench.document.level().get(), workbench.document.scene());
    if (!own) return;
    workbench.camera.frame(
        united(*own, target_bounds(workbench).value_or(inflated(*own, length(own->max - own->min)))));
}

}  // namespace

FrameArt target_art(const Workbench& workbench) {
    const Sparring::Other* other = workbench.feature<FramesFeature>().sparring.other.get();
    return other == nullptr
               ? art_of(workbench)
               : FrameArt{other->level.get(), other->scene, other->sheet ? &*other->sheet : nullptr};
}

void work_out_spar(Workbench& workbench, bool may_place) {
    Sparring& sparring = workbench.feature<FramesFeature>().sparring;
    const FrameArt art = target_art(workbench);
    const Flipbook* book = art.scene.flipbook();
    // An edit may have taken away the animation that its double stood in.
    if (!sparring.other && (!sparring.pose || sparring.pose->animation >= book->animations.size() ||
                            sparring.pose->step >= book->animations[sparring.pose->animation].frames.size()))
        sparring.pose = standing_pose(*book);
    const Animation& attack = *shown_animation(workbench.document.scene());
    sparring.target = spar_target(art, sparring.pose);
    const bool places = may_place && !sparring.is_placed;
    if (places) sparring.place.distance = opening_distance(art_of(workbench), attack, sparring.target);
    sparring.result = spar(art_of(workbench), attack, sparring.target, sparring.place);
    if (places) frame_both(workbench);
}

void show_spar(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const std::vector<Animation>& all = scene.flipbook()->animations;
    const auto attacks = [&](const Animation& animation) { return !phases_of(scene, animation).empty(); };
    if (!shows_a_frame(workbench) || !attacks(*shown_animation(scene))) {
        const auto first = static_cast<std::uint32_t>(std::ranges::find_if(all, attacks) - all.begin());
        if (first < all.size() || !shows_a_frame(workbench))
            show_animation(workbench, first < all.size() ? first : 0);
    }
    show_panel(workbench, timeline_panel);
    workbench.view.fold(Pane::right, false);
    workbench.feature<FramesFeature>().tab = FramesTab::spar;
}

void spar_with_itself(Workbench& workbench) { workbench.feature<FramesFeature>().sparring = {}; }

void choose_spar_file(Workbench& workbench) {
    std::vector<std::string_view> endings = level_endings();
    endings.emplace_back(".json");
    choose_file(workbench, "Spar with a character or a level", std::move(endings), spar_with_file);
}

void spar_with_file(Workbench& workbench, const std::string& path) {
    try {
        Opened opened = open_any(path, {.with_art = true});
        Sparring::Other other{file_name_of(path), opened.level, std::move(opened.scene)};
        if (const std::string& image = other.scene.setup().image; !image.empty())
            other.sheet = load_picture(image);
        const std::optional<Playhead> pose = pose_as_target(other.scene);
        workbench.feature<FramesFeature>().sparring = {
            std::make_shared<const Sparring::Other>(std::move(other)), pose};
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void place_target(Workbench& workbench, double SparPlace::*member, double value) {
    Sparring& sparring = workbench.feature<FramesFeature>().sparring;
    sparring.place.*member = std::clamp(value, -farthest_target, farthest_target) + 0.0;
    sparring.is_placed = true;
}

bool is_on_target(const Workbench& workbench, const Pointer& pointer) {
    if (!is_sparring(workbench) || workbench.view.tool != select_tool) return false;
    const Vec2 at = workbench.camera.to_scene(pointer.pixel).rounded();
    // Handles stand a little outside their box.
    const double margin = workbench.camera.scene_length(workbench.document.selection().empty() ? 4 : 32);
    const bool is_clear = workbench.document.world().tree().visit(
        inflated({at, at}, margin), [](ShapeId, const Bounds&) { return false; });
    return is_clear && boxes_meet(target_bounds(workbench).value_or(Bounds{at, at}), {at, at});
}

std::unique_ptr<Gesture> drag_target(const Workbench& workbench, const Pointer& pointer) {
    return std::make_unique<TargetDrag>(workbench.camera.to_scene(pointer.pixel).rounded(),
                                        workbench.feature<FramesFeature>().sparring.place);
}

}  // namespace graze
