#include "editor/export_commands.hpp"

#include <utility>

#include "base/text.hpp"
#include "canvas/svg.hpp"
#include "editor/save_commands.hpp"
#include "editor/view_commands.hpp"

namespace graze {
namespace {

using FileCommand = std::function<void(Editor&, const std::string&)>;

void write_figure(Editor& editor, const std::string& path, const std::string& bytes) {
    try {
        write_file(path, bytes);
        editor.say("Exported " + printable(path));
    } catch (const Failure& failure) {
        editor.question = Question{"The figure was not saved", failure.what(), {{"OK"}}};
    }
}

void choose_figure_file(Editor& editor, std::string title, std::string_view ending,
                        const FileCommand& write) {
    const auto on_chosen = [write](Editor& e, const std::string& path) {
        if (stamp_of(path) == FileStamp{}) return write(e, path);
        e.question =
            Question{"Replace the file?",
                     printable(path) + " is there already.",
                     {{"Replace", [write, path](Editor& again) { write(again, path); }}, {"Cancel"}}};
    };
    editor.file_dialog = FileDialog{
        std::move(title),
        {FileBrowser::Purpose::save, starting_folder(editor), std::string("figure").append(ending), {ending}},
        on_chosen};
}

}  // namespace

void choose_svg_file(Editor& editor) {
    choose_figure_file(editor, "Export the canvas as SVG", ".svg", [](Editor& e, const std::string& path) {
        CanvasView view = canvas_view(e, [&e](std::string_view text, Face face) {
            return svg_text_size(text, face) * e.camera.ui_scale;
        });
        view.with_handles.clear();
        view.hovered.reset();
        write_figure(e, path, svg_of(view));
    });
}

void choose_png_file(Editor& editor) {
    choose_figure_file(editor, "Export the canvas as PNG", ".png",
                       [](Editor& e, const std::string& path) { e.png_path = path; });
}

void finish_png(Editor& editor, const Picture& canvas) {
    if (const std::optional<std::string> path = std::exchange(editor.png_path, std::nullopt))
        write_figure(editor, *path, png_bytes(canvas));
}

}  // namespace graze
