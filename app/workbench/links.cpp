#include "workbench/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "workbench/pointer.hpp"

namespace graze {
namespace {

/// Many mail and chat programs cut a longer one.
constexpr std::size_t longest_safe_link = 2000;

/// A link is opened on another machine, so it neither gives away nor follows a path.
Scene without_paths(const Workbench& workbench, Scene scene) {
    Setup setup = scene.setup();
    setup.image.clear();
    scene.set_setup(std::move(setup));
    for (const auto& feature : workbench.features) feature->leave_files_behind(workbench, scene);
    return scene;
}

void show_linked_scene(Workbench& workbench, const Scene& scene, const SharedLink& link) {
    replace_document(workbench, Document(scene));
    workbench.view.title = "From a link";
    const std::vector<ShapeId> ids = scene.ids();
    if (const auto pair = link.pair;
        pair && pair->first != pair->second && std::max(pair->first, pair->second) < ids.size())
        workbench.document.select(Selection(ids[pair->first], {ids[pair->second]}));
    if (!link.panel.empty()) run_action(workbench, link.panel);
    workbench.say(link.panel == "code"
                      ? "Opened the link. Its code has not run: read it first, then press Run audit."
                      : fmt::format("Opened the link: {}.", counted(scene.size(), "shape")));
}

/// Lessons are opened as files, so that homework can be taken up again without the link.
void open_linked_lesson(Workbench& workbench, const std::string& text) {
    if (workbench.host.sample_folder.empty())
        throw Failure({.cause = "There is no home folder to put the lesson in."});
    const std::string folder = workbench.host.sample_folder + "/links";
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const std::string path = fmt::format("{}/{:016x}.graze-lesson", folder, stable_hash(text));
    write_file(path, text);
    open_file(workbench, path);
}

}  // namespace

void copy_link(Workbench& workbench, const SharedLink& link, std::string_view what) {
    try {
        const std::string address = link_address(workbench.settings.site_address, link);
        workbench.host.write_clipboard(address);
        const std::string copied = fmt::format("Copied a link to {}.", what);
        if (workbench.settings.site_address.empty()) {
            workbench.warn(copied +
                           " For links that also open in a browser, set File → Links → Site address.");
        } else if (address.size() > longest_safe_link) {
            workbench.say(fmt::format("{} It has {} characters, and some chat programs cut one so long.",
                                      copied, count_text(address.size())));
        } else {
            workbench.say(copied);
        }
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"No link was copied", failure.what(), {{"OK"}}};
    }
}

void copy_scene_link(Workbench& workbench, Scene scene, std::optional<std::pair<ShapeId, ShapeId>> pair,
                     std::string_view what) {
    const std::vector<ShapeId> ids = scene.ids();
    const auto place = [&](ShapeId id) {
        return static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    };
    SharedLink link{.text = scene_json(without_paths(workbench, std::move(scene)))};
    if (pair) link.pair = {place(pair->first), place(pair->second)};
    if (is_link_panel(workbench.view.panel)) link.panel = workbench.view.panel;
    copy_link(workbench, link, what);
}

void open_link(Workbench& workbench, std::string_view address) {
    if (workbench.dialogs.is_open())
        return workbench.warn("The link was not opened. Close the dialog first.");
    try {
        const SharedLink link = read_link(address);
        if (link.kind == SharedLink::Kind::lesson) return open_linked_lesson(workbench, link.text);
        const std::string name = "the link's scene";
        const Scene scene = without_paths(workbench, read_scene({name, decode_text(link.text, name)}));
        leave_document(workbench, [scene, link](Workbench& w) { show_linked_scene(w, scene, link); });
    } catch (const Failure& failure) {
        cancel_gesture(workbench);
        workbench.dialogs.question = Question{"The link could not be opened", failure.what(), {{"OK"}}};
    }
}

}  // namespace graze
