#include "features/frames/sheet_commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "features/frames/timeline_commands.hpp"
#include "formats/flipbook_json.hpp"
#include "frames/boxes_json.hpp"
#include "frames/sheet_cutting.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"
#include "scene/posing.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_characters();

namespace {

void edit_animation(Workbench& workbench, std::string label, const std::function<void(Animation&)>& change) {
    const std::uint32_t index = workbench.document.scene().playhead().value_or(Playhead()).animation;
    if (owns_animations(workbench))
        edit_flipbook(workbench, std::move(label), [&](Flipbook& book) { change(book.animations[index]); });
}

void write_boxes(Workbench& workbench, const std::string& path) {
    try {
        write_output(path, boxes_json(workbench.document.scene()), workbench.own_document().inputs());
        workbench.say("Exported " + printable(path));
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"The boxes were not exported", failure.what(), {{"OK"}}};
    }
}

}  // namespace

bool can_cut(const Workbench& workbench) { return !workbench.document.level() && !workbench.staging; }

bool owns_animations(const Workbench& workbench) {
    return shows_a_frame(workbench) && !workbench.document.level();
}

void begin_cutting(Workbench& workbench) {
    const Picture* sheet = art_of(workbench).sheet;
    if (sheet == nullptr) {
        return choose_file(workbench, "Choose a sprite sheet", {".png", ".jpg", ".jpeg"},
                           [](Workbench& w, const std::string& path) {
                               open_file(w, path);
                               if (art_of(w).sheet != nullptr) begin_cutting(w);
                           });
    }
    const Flipbook* book = workbench.document.scene().flipbook();
    workbench.feature<FramesFeature>().cut =
        book != nullptr && book->cut ? with_columns(*book->cut, *sheet) : guess_cut(*sheet);
    // A picture that is opened goes behind whatever was there, which may have nothing to do with it.
    const Scene& scene = workbench.document.scene();
    const Vec2 corner = scene.setup().image_at;
    const Bounds picture{corner,
                         corner + Vec2{1.0 * sheet->width, 1.0 * sheet->height} * scene.setup().image_scale};
    workbench.feature<FramesFeature>().keeps_shapes =
        book != nullptr || !workbench.document.path().empty() ||
        std::ranges::all_of(scene.ids(),
                            [&](ShapeId id) { return boxes_meet(picture, bounds(scene.at(id).shape)); });
    show_workspace(workbench, Workspace::level);
    workbench.view.wants_framing = true;
    workbench.say("Check the size of a frame in the bar above the picture, and press Cut.");
}

void set_cut_number(Workbench& workbench, Vec2 SheetCut::*member, std::optional<Axis> axis,
                    const std::string& typed) {
    std::optional<SheetCut>& cut = workbench.feature<FramesFeature>().cut;
    const Picture* sheet = art_of(workbench).sheet;
    if (!cut || sheet == nullptr) return;
    const int least = member == &SheetCut::cell ? 1 : 0;
    const double value = parse_number(typed).value_or(-1);
    if (value < least || value > max_picture_side || value != std::floor(value))
        return workbench.warn(
            fmt::format("Type a whole number of pixels, from {} to {}.", least, max_picture_side));
    for (const Axis each : {Axis::x, Axis::y}) {
        if (axis.value_or(each) == each) along((*cut).*member, each) = value;
    }
    cut = with_columns(*cut, *sheet);
}

void finish_cutting(Workbench& workbench) {
    std::optional<SheetCut>& cut = workbench.feature<FramesFeature>().cut;
    const Picture* sheet = art_of(workbench).sheet;
    if (!cut || sheet == nullptr) return;
    Scene scene = workbench.document.scene();
    if (scene.flipbook() == nullptr && !workbench.feature<FramesFeature>().keeps_shapes) {
        for (const ShapeId id : scene.ids()) scene.remove(id);
    }
    if (const std::string why = cut_sheet(scene, *sheet, *cut); !why.empty())
        return workbench.warn("Nothing changed: " + why + ".");
    if (!workbench.edit("Cut into frames", [&](Document::State& state) { state = {scene}; })) return;
    cut.reset();
    workbench.scene_settings().grid_size = scene.setup().image_scale;
    show_panel(workbench, timeline_panel);
    workbench.view.wants_framing = true;
    workbench.say(fmt::format("Cut into {}. Saving keeps them in the scene.",
                              counted(scene.flipbook()->frames.size(), "frame")));
}

void make_animation(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    Animation made{.frames = reached_frames(scene)};
    for (int number = 1; made.name.empty() || find_animation(*scene.flipbook(), made.name) != nullptr;
         ++number)
        made.name = fmt::format("Animation {}", number);
    const auto place = static_cast<std::uint32_t>(scene.flipbook()->animations.size() - 1);
    workbench.edit("Make an animation", [&](Document::State& state) {
        change_flipbook(state.scene, [&](Flipbook& book) {
            book.animations.back() = made;
            add_listing(book);
        });
        state.scene.set_playhead(Playhead{place});
    });
}

void set_frame_time(Workbench& workbench, const std::string& typed) {
    const double seconds = parse_number(typed).value_or(0) / 1000;
    if (seconds < 1e-3 || seconds > longest_frame)
        return workbench.warn("Type a time in milliseconds, from 1 to an hour's.");
    if (!owns_animations(workbench)) return;
    const FrameList frames = reached_frames(workbench.document.scene());
    edit_flipbook(workbench, "Time the frames", [&](Flipbook& book) {
        for (const std::uint32_t frame : frames) book.frames[frame].seconds = seconds;
    });
}

void rename_animation(Workbench& workbench, const std::string& typed) {
    if (!owns_animations(workbench) || trimmed(typed).empty() || !fits_name_limit(workbench, typed)) return;
    const Scene& scene = workbench.document.scene();
    if (const Animation* twin = find_animation(*scene.flipbook(), typed);
        twin != nullptr && twin != shown_animation(scene))
        return workbench.warn("Another animation has that name.");
    edit_animation(workbench, "Rename the animation",
                   [&](Animation& animation) { animation.name = trimmed(typed); });
}

void toggle_looping(Workbench& workbench) {
    edit_animation(workbench, "Loop the animation",
                   [](Animation& animation) { animation.loops = !animation.loops; });
}

void delete_animation(Workbench& workbench) {
    const std::uint32_t index = workbench.document.scene().playhead().value_or(Playhead()).animation;
    edit_flipbook(workbench, "Delete the animation", [&](Flipbook& book) {
        book.animations.erase(book.animations.begin() + index);
        book.animations.pop_back();
        add_listing(book);
    });
}

void choose_boxes_file(Workbench& workbench) {
    const auto on_chosen = [](Workbench& w, const std::string& path) {
        // A file that is open is refused, without a question first.
        if (w.own_document().inputs().contains(path)) return write_boxes(w, path);
        ask_before_replacing(w, path, [path](Workbench& again) { write_boxes(again, path); });
    };
    const std::string own = file_name_of(workbench.document.path());
    const std::string stem = own.empty() ? "sprite" : own.substr(0, own.find('.'));
    workbench.dialogs.file_dialog =
        FileDialog{"Export the boxes as JSON",
                   {FileBrowser::Purpose::save, starting_folder(workbench), stem + ".boxes.json", {".json"}},
                   on_chosen};
}

void open_sample_character(Workbench& workbench) {
    const std::string folder = workbench.host.sample_folder;
    const EmbeddedFile& sample = embedded_characters().front();
    try {
        if (folder.empty()) throw Failure({{}, 0, 0, "there is no home folder to put the sample in"});
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        const std::string path = path_from(folder, std::string(sample.name));
        if (!std::filesystem::exists(path, ignored)) write_file(path, sample.bytes);
        open_file(workbench, path);
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

}  // namespace graze
