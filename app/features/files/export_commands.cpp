#include "features/files/export_commands.hpp"

#include "base/text.hpp"
#include "canvas/svg.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

void write_figure(Workbench& workbench, const std::string& path, const std::string& bytes) {
    try {
        write_output(path, bytes, workbench.own_document().inputs());
        workbench.say("Exported " + printable(path));
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"The figure was not saved", failure.what(), {{"OK"}}};
    }
}

void choose_figure_file(Workbench& workbench, std::string title, std::string_view ending,
                        const FileCommand& write) {
    const auto on_chosen = [write](Workbench& w, const std::string& path) {
        // A file that is open is refused, without a question first.
        if (w.own_document().inputs().contains(path)) return write(w, path);
        ask_before_replacing(w, path, [write, path](Workbench& again) { write(again, path); });
    };
    workbench.dialogs.file_dialog = FileDialog{std::move(title),
                                               {FileBrowser::Purpose::save,
                                                starting_folder(workbench),
                                                std::string("figure").append(ending),
                                                {ending}},
                                               on_chosen};
}

}  // namespace

void choose_svg_file(Workbench& workbench) {
    choose_figure_file(workbench, "Export the canvas as SVG", ".svg",
                       [](Workbench& w, const std::string& path) {
                           const CanvasView view = figure_view(w, [&w](std::string_view text, Face face) {
                               return svg_text_size(text, face) * w.camera.ui_scale;
                           });

                           write_figure(w, path, svg_of(view));
                       });
}

void choose_png_file(Workbench& workbench) {
    choose_figure_file(workbench, "Export the canvas as PNG", ".png",
                       [](Workbench& w, const std::string& path) {
                           w.view.on_captured = [path](Workbench& later, const Picture& canvas) {
                               write_figure(later, path, png_bytes(canvas));
                           };
                       });
}

}  // namespace graze
