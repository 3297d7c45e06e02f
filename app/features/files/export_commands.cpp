#include "features/files/export_commands.hpp"

#include "base/text.hpp"
#include "features/files/files_feature.hpp"
#include "levels/svg_picture.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

void write_figure(Workbench& workbench, const std::string& path, const std::function<std::string()>& bytes) {
    try {
        write_output(path, bytes(), workbench.own_document().inputs());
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

/// Features draw for the workbench's camera, so for this while it is the figure's.
void export_at(Workbench& workbench, const std::string& path, Vec2 size, FigureFormat format) {
    const Camera own = std::exchange(workbench.camera, camera_for_figure(workbench.camera, size));
    workbench.input.pointer.reset();
    write_figure(workbench, path, [&] {
        return figure_bytes(figure_view(workbench, figure_measure(workbench.camera)), format);
    });
    workbench.camera = own;
}

void capture_canvas(Workbench& workbench, const std::string& path) {
    workbench.view.on_captured = [path](Workbench& later, const Picture& canvas) {
        write_figure(later, path, [&] { return png_bytes(canvas); });
    };
}

}  // namespace

void start_export(Workbench& workbench, FigureFormat format) {
    if (format == FigureFormat::png && !draws_svg_text())
        return choose_figure_file(workbench, "Export the canvas as PNG", ".png", capture_canvas);
    workbench.feature<FilesFeature>().export_format = format;
    workbench.dialogs.sheet = export_sheet;
}

Vec2 usual_export_size(const Workbench& workbench) {
    const auto side = [](double pixels) {
        return std::clamp<double>(std::round(pixels), least_figure_side, greatest_figure_side);
    };
    return workbench.feature<FilesFeature>().export_size.value_or(
        Vec2{side(workbench.camera.size.x), side(workbench.camera.size.y)});
}

void choose_export_file(Workbench& workbench, Vec2 size) {
    const FigureFormat format = workbench.feature<FilesFeature>().export_format;
    const bool is_png = format == FigureFormat::png;
    workbench.feature<FilesFeature>().export_size = size;
    workbench.dialogs.sheet = {};
    choose_figure_file(
        workbench, is_png ? "Save the PNG as" : "Save the SVG as", is_png ? ".png" : ".svg",
        [size, format](Workbench& w, const std::string& path) { export_at(w, path, size, format); });
}

}  // namespace graze
