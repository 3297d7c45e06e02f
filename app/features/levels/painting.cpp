#include "features/levels/painting.hpp"

#include "base/text.hpp"
#include "features/levels/levels_feature.hpp"
#include "levels/cell_edits.hpp"
#include "scene/roles.hpp"

namespace graze {

namespace {

/// A stroke or a box is cut off here, so that a slip at a far zoom does not fill an endless map.
constexpr std::size_t most_cells_in_stroke = 100'000;

const CellLayer& brush_layer(const Workbench& workbench) {
    return workbench.document.level()->cell_layers.at(workbench.feature<LevelsFeature>().brush.cell_layer);
}

void show_brush_tile(Workbench& workbench) {
    auto& levels = workbench.feature<LevelsFeature>();
    if (brush_layer(workbench).is_int_grid || levels.brush.value == 0) return;
    const std::vector<Level::Tile>& tiles = workbench.document.level()->tiles;
    const std::optional<std::uint32_t> only = brush_layer(workbench).tileset;
    const auto tile = std::ranges::find_if(tiles, [&](const Level::Tile& each) {
        return each.value == (levels.brush.value & tile_value_bits) && only.value_or(each.set) == each.set;
    });
    if (tile == tiles.end()) return;
    levels.tileset = tile->set;
    levels.chosen_tiles = {static_cast<std::uint32_t>(tile - tiles.begin())};
}

class Stroke : public Gesture {
public:
    Stroke(const Workbench& workbench, const Pointer& pointer)
        : brush_(workbench.feature<LevelsFeature>().brush),
          pressed_(pointer),
          start_(workbench.camera.to_scene(pointer.pixel).rounded()),
          last_(start_) {
        if (workbench.view.tool == erase_tool) brush_.value = 0;
        picks_ = pointer.modifiers.alt;
        lacks_value_ = workbench.view.tool == paint_tool && brush_.value == 0;
    }

    void drag(Workbench& workbench, const Pointer& pointer) override {
        if (picks_) return;
        if (lacks_value_)
            return workbench.warn("Choose what to paint with in the Tiles panel, or Alt-click a cell.");
        const CellLayer& layer = brush_layer(workbench);
        const Vec2 place = workbench.camera.to_scene(pointer.pixel).rounded();
        const std::set<Cell> before = cells_;
        pressed_.modifiers.shift ? cover_box(layer, place) : cover_line(layer, place);
        if (cells_.empty()) {
            workbench.document.cancel();
            return workbench.warn("That is outside the layer " + in_quotes(layer.name) + ".");
        }

        if (cells_ == before) return;

        const std::vector<Cell> cells(cells_.begin(), cells_.end());
        std::string problem;
        workbench.notice = {};
        workbench.document.preview([&](Document::State& state) {
            problem =
                paint_cells(*workbench.document.level(), state.scene, brush_.cell_layer, cells, brush_.value);
        });
        if (!problem.empty()) workbench.warn("Nothing painted: " + problem + ".");
    }

    void drop(Workbench& workbench) override {
        workbench.document.commit(brush_.value == 0 ? "Erase" : "Paint");
    }

    void click(Workbench& workbench) override {
        if (picks_) return pick(workbench);
        drag(workbench, pressed_);
        drop(workbench);
    }

    [[nodiscard]] std::string_view hint() const override { return "Let go to finish · Esc cancels"; }

private:
    void add(const CellLayer& layer, Cell cell) {
        if (can_paint(layer, cell) && cells_.size() < most_cells_in_stroke) cells_.insert(cell);
    }

    void cover_line(const CellLayer& layer, Vec2 to) {
        const Vec2 from = std::exchange(last_, to);
        const Vec2 cell = layer.projection->cell_size;
        const int steps =
            static_cast<int>(std::min(4 * length(to - from) / std::min(cell.x, cell.y), 1e5)) + 1;
        for (int step = 0; step <= steps; ++step)
            add(layer, layer.cell_at(from + (to - from) * (1.0 * step / steps)));
    }

    void cover_box(const CellLayer& layer, Vec2 to) {
        constexpr std::int32_t longest_side = 2000;
        const Cell first = layer.cell_at(start_);
        const Cell last = layer.cell_at(to);
        cells_.clear();
        for (auto row = std::max(std::min(first.row, last.row), first.row - longest_side);
             row <= std::min(std::max(first.row, last.row), first.row + longest_side); ++row) {
            for (auto column = std::max(std::min(first.column, last.column), first.column - longest_side);
                 column <= std::min(std::max(first.column, last.column), first.column + longest_side);
                 ++column)
                add(layer, {column, row});
        }
    }

    void pick(Workbench& workbench) const {
        const CellLayer& layer = brush_layer(workbench);
        const std::uint32_t value = cell_value(*workbench.document.level(), workbench.document.scene(),
                                               brush_.cell_layer, layer.cell_at(start_));
        if (value == 0)
            return workbench.warn(in_quotes(layer.name) +
                                  " is empty there. Choose another layer in the Tiles panel.");
        workbench.feature<LevelsFeature>().brush.value = value;
        workbench.view.tool = paint_tool;
        show_brush_tile(workbench);
    }

    Brush brush_;
    Pointer pressed_;
    Vec2 start_;
    Vec2 last_;
    bool picks_;
    bool lacks_value_;
    std::set<Cell> cells_;
};

}  // namespace

bool has_cells(const Workbench& workbench) {
    return workbench.document.level() && !workbench.document.level()->cell_layers.empty();
}

bool is_painting(const Workbench& workbench) {
    return workbench.view.tool == paint_tool || workbench.view.tool == erase_tool;
}

void choose_first_brush(Workbench& workbench) {
    constexpr std::size_t most_sampled = 2000;
    auto& levels = workbench.feature<LevelsFeature>();
    levels.brush = {};
    levels.tileset = 0;
    levels.chosen_tiles.clear();
    if (!has_cells(workbench)) return;

    const Level& level = *workbench.document.level();
    const Scene& scene = workbench.document.scene();
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> counts;
    const std::size_t stride = scene.size() / most_sampled + 1;
    for (ShapeId id = 0; id < scene.size(); id += static_cast<ShapeId>(stride)) {
        const Item* item = scene.find(id);
        const auto cell = item != nullptr && is_solid(*item, scene.setup())
                              ? cell_of(level, scene, item->origin)
                              : std::nullopt;
        if (cell) ++counts[{cell->cell_layer, cell_value(level, scene, cell->cell_layer, cell->cell)}];
    }
    if (counts.empty()) return choose_cell_layer(workbench, 0);
    const auto [cell_layer, value] =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
    levels.brush = {cell_layer, value};
    show_brush_tile(workbench);
}

void choose_cell_layer(Workbench& workbench, std::uint32_t cell_layer) {
    auto& levels = workbench.feature<LevelsFeature>();
    const CellLayer& before = brush_layer(workbench);
    levels.brush.cell_layer = cell_layer;
    const CellLayer& layer = brush_layer(workbench);
    if (layer.is_int_grid || before.is_int_grid || layer.tileset != before.tileset) {
        levels.brush.value = layer.values.empty() ? 0 : layer.values.front().value;
        levels.chosen_tiles.clear();
    }
    levels.tileset = layer.tileset.value_or(levels.tileset);
}

void choose_tiles(Workbench& workbench, std::set<std::uint32_t> tiles) {
    auto& levels = workbench.feature<LevelsFeature>();
    if (tiles.size() == 1) levels.brush.value = workbench.document.level()->tiles[*tiles.begin()].value;
    levels.chosen_tiles = std::move(tiles);
}

void choose_brush_tool(Workbench& workbench, std::string_view tool) {
    show_column_tab(workbench, tiles_panel);
    workbench.document.select({});
    workbench.view.tool = tool;
}

std::unique_ptr<Gesture> start_stroke(Workbench& workbench, const Pointer& pointer) {
    return std::make_unique<Stroke>(workbench, pointer);
}

void paint_brush_cell(Painter& painter, const Workbench& workbench) {
    if (!workbench.input.pointer) return;
    const CellLayer& layer = brush_layer(workbench);
    const Cell cell = layer.cell_at(workbench.camera.to_scene(workbench.input.pointer->pixel).rounded());
    if (!can_paint(layer, cell)) return;
    const Palette& palette = painter.view.palette;
    painter.shape(Polygon{layer.outline(cell)}, 2,
                  workbench.view.tool == erase_tool ? palette.overlapping : palette.a, 0.25);
}

}  // namespace graze
