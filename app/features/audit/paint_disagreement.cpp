#include "features/audit/paint_disagreement.hpp"

#include <fmt/format.h>

// Each fault of a query has its own stripes, so that they differ by more than colour.
namespace graze {
namespace {

/// Plain grey, with no stripes, is where there was no answer.
constexpr double no_answer_strength = 0.3;

constexpr std::size_t stripe_spacing = 4;

struct FaultLook {
    Colour colour;
    bool across;
    bool down;
    std::string_view legend;
};

FaultLook look_of(Fault fault, const Palette& palette, bool has_move) {
    switch (fault) {
        case Fault::phantom:
            return {palette.phantom, true, false,
                    has_move ? "Phantom: says hit, but the way is clear" : "Phantom: says hit, but separate"};
        case Fault::missed:
            return {
                palette.missed, false, true,
                has_move ? "Missed: says miss, but B is in the way" : "Missed: says miss, but overlapping"};
        case Fault::still_overlapping:
            return {palette.missed, false, true, "Still overlapping after the push"};
        case Fault::too_far: return {palette.touching, true, true, "Pushed further than it needs"};
        case Fault::wrong_time: return {palette.touching, true, true, "The wrong time of impact"};
        case Fault::wrong_normal: return {palette.b, false, false, "The wrong normal"};
        case Fault::tunnels: return {palette.missed, false, true, "Tunnels through a solid"};
        case Fault::ends_inside: return {palette.touching, true, true, "Ends inside a solid"};
        case Fault::snags: return {palette.phantom, true, false, "Snags, though its way is clear"};
        default: return {palette.muted, false, false, "No answer: it crashes, or cannot take these shapes"};
    }
}

/// Calls `paint_run(from, to)` for each run of indices below `count` that `is_in`.
template <class Test, class Paint>
void for_each_run(std::size_t count, const Test& is_in, const Paint& paint_run) {
    for (std::size_t from = 0; from < count; ++from) {
        if (!is_in(from)) continue;
        std::size_t to = from + 1;
        while (to < count && is_in(to)) ++to;
        paint_run(static_cast<double>(from), static_cast<double>(to));
        from = to;
    }
}

void paint_swatch(Drawing& drawing, const Bounds& box, Fault fault, const Palette& palette) {
    const FaultLook look = look_of(fault, palette, false);
    drawing.block(box, look.colour.faded(0.35));
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (axis == Axis::x ? !look.down : !look.across) continue;
        Bounds stripe = box;
        along(stripe.min, axis) = std::floor(along(centre_of(box), axis)) - 1;
        along(stripe.max, axis) = along(stripe.min, axis) + 2;
        drawing.block(stripe, look.colour);
    }
}

void paint_ulp_cell(Drawing& drawing, const Bounds& box, const UlpView::Cell& cell, const Palette& palette) {
    const Fault fault = fault_in(cell.hit, cell.truth);
    if (fault != Fault::none) return paint_swatch(drawing, box, fault, palette);
    if (!cell.hit) return drawing.block(box, palette.muted.faded(no_answer_strength));
    drawing.block(box, cell.hit == true ? palette.shape.faded(0.75) : palette.hover);
    if (cell.truth == Verdict::touching)
        drawing.fill(diamond_outline(centre_of(box), (box.max.x - box.min.x) * 0.4), palette.touching);
}

/// A card in a corner of the canvas: a title, then rows of a swatch and its meaning.
class Inset {
public:
    Inset(Painter& painter, Drawing& drawing) : painter_(painter), drawing_(drawing) {}

    struct Row {
        std::string text;
        std::optional<UlpView::Cell> swatch;
        /// Takes the place of the swatch's own.
        Fault fault = Fault::none;
    };

    /// Paints it with `picture` of room left of the rows, and returns that room's corner. Empty if it does
    /// not fit.
    std::optional<Vec2> paint(const std::string& title, const std::vector<Row>& rows, Vec2 picture,
                              bool at_top) {
        const Palette& palette = painter_.view.palette;
        const double pad = whole(9);
        const double line = whole(19);
        const double indent = picture.x > 0 ? picture.x + pad : 0;
        double width = painter_.labels.size_of(title, Face::heading).x;
        for (const Row& row : rows)
            width = std::max(
                width, indent + (row.swatch ? line : 0) + painter_.labels.size_of(row.text, Face::small).x);
        const Vec2 size{
            std::ceil(width) + 2 * pad,
            line + std::max(picture.y, line * static_cast<double>(rows.size())) + 2 * pad - whole(2)};
        const Vec2 canvas = painter_.view.camera.size;
        if (size.x > canvas.x - 2 * pad || size.y > canvas.y - 2 * pad) return std::nullopt;

        const double rightmost = canvas.x - size.x - pad;
        const Vec2 corner{at_top ? rightmost : std::min(whole(44), rightmost),
                          at_top ? whole(28) : canvas.y - size.y - pad};
        drawing_.block({corner, corner + size}, palette.border);
        drawing_.block(inflated({corner, corner + size}, -1), palette.panel);
        const Vec2 before_turning{corner.x, painter_.view.y_up ? canvas.y - corner.y - size.y : corner.y};
        painter_.labels.reserve({before_turning, before_turning + size});

        Vec2 pen = corner + Vec2{pad, pad};
        text(pen, title, Face::heading, palette.muted);
        for (const Row& row : rows) {
            pen = {corner.x + pad + indent, pen.y + line};
            const Bounds box{pen + Vec2{0, whole(2)}, pen + Vec2{whole(12), whole(14)}};
            if (row.fault != Fault::none) paint_swatch(drawing_, box, row.fault, palette);
            if (row.fault == Fault::none && row.swatch) paint_ulp_cell(drawing_, box, *row.swatch, palette);
            text(pen + Vec2{row.swatch ? line : 0, 0}, row.text, Face::small, palette.text);
        }
        return corner + Vec2{pad, pad + line};
    }

private:
    [[nodiscard]] double whole(double points) const { return std::round(painter_.px(points)); }

    void text(Vec2 place, const std::string& words, Face face, Colour colour) {
        drawing_.items.emplace_back(
            Drawing::Text{{place, place + painter_.labels.size_of(words, face)}, words, face, colour});
    }

    Painter& painter_;
    Drawing& drawing_;
};

constexpr UlpView::Cell phantom_cell{Verdict::separate, true};
constexpr UlpView::Cell missed_cell{Verdict::overlapping, false};

void paint_legend(Painter& painter, Drawing& drawing, const DisagreementMap& map) {
    std::vector<Inset::Row> rows;
    const bool has_move = map.subject().move || map.subject().start;
    for (const Fault fault : map.faults())
        rows.push_back(
            {std::string(look_of(fault, painter.view.palette, has_move).legend), UlpView::Cell{}, fault});
    if (map.is_given_up()) rows = {{"No map: the formula runs past its step limit"}};
    if (rows.empty())
        rows.push_back({map.is_complete() ? "No disagreement in view" : "No disagreement so far…"});
    Inset(painter, drawing)
        .paint(map.subject().start ? "WITH THE TIP OF THE ARROW HERE" : "WITH THE CENTRE OF A HERE", rows, {},
               false);
}

void paint_ulp_view(Painter& painter, Drawing& drawing, const UlpView& ulps) {
    const double cell = std::round(painter.px(7));
    std::vector<Inset::Row> rows{{"says hit", UlpView::Cell{Verdict::overlapping, true}},
                                 {"says miss", UlpView::Cell{Verdict::separate, false}},
                                 {"touching", UlpView::Cell{Verdict::touching, false}},
                                 {"phantom", phantom_cell},
                                 {"missed", missed_cell}};
    const auto differs = [&](const UlpView::Cell& each) {
        return each.truth != ulps.cells[0].truth || each.hit != ulps.cells[0].hit;
    };
    if (std::ranges::none_of(ulps.cells, differs))
        rows.insert(rows.end(), {{"All alike: T goes"}, {"to the edge"}});
    const std::optional<Vec2> corner =
        Inset(painter, drawing)
            .paint(fmt::format("A AT THE NEXT {} VALUES", long_name(ulps.numbers)), rows,
                   Vec2{cell, cell} * UlpView::side, true);
    if (!corner) return;

    const auto box_at = [&](int across, int down) {
        const Vec2 place =
            *corner + Vec2{across * cell, (painter.view.y_up ? UlpView::side - 1 - down : down) * cell};
        return Bounds{place, place + Vec2{cell - 1, cell - 1}};
    };
    for (int index = 0; index < UlpView::side * UlpView::side; ++index) {
        paint_ulp_cell(drawing, box_at(index % UlpView::side, index / UlpView::side), ulps.cells[index],
                       painter.view.palette);
    }
    drawing.loop(box_outline(inflated(box_at(UlpView::reach, UlpView::reach), 1)), painter.px(2),
                 painter.view.palette.a);
}

}  // namespace

void paint_map(Painter& painter, const DisagreementMap& map) {
    const Palette& palette = painter.view.palette;
    const double cell = map.cell_size();
    if (map.is_given_up()) return;
    // A figure may be drawn at another size than the map was made for.
    const Camera& camera = painter.view.camera;
    const Camera& own = map.subject().camera;
    const bool is_refitted = camera.size != own.size;
    const Vec2 origin = is_refitted ? camera.to_screen(own.to_scene({})) : Vec2{};
    const double factor = is_refitted ? camera.scale / own.scale : 1;
    const auto placed = [&](const Bounds& box) {
        return Bounds{origin + box.min * factor, origin + box.max * factor};
    };
    if (is_refitted) painter.drawing.loop(box_outline(placed({{}, own.size})), painter.px(1), palette.muted);
    for (const Fault fault : map.faults()) {
        const FaultLook look = look_of(fault, palette, false);
        const double strength = look.across || look.down ? 0.17 : no_answer_strength;
        for (std::size_t row = 0; row < map.rows(); ++row) {
            const double top = static_cast<double>(row) * cell;
            const Colour colour =
                look.colour.faded(look.across && row % stripe_spacing == 0 ? 0.42 : strength);
            for_each_run(
                map.columns(), [&](std::size_t column) { return map.at(column, row) == fault; },
                [&](double from, double to) {
                    painter.drawing.block(placed({{from * cell, top}, {to * cell, top + cell}}), colour);
                });
        }
        for (std::size_t column = 0; look.down && column < map.columns(); column += stripe_spacing) {
            const double left = static_cast<double>(column) * cell;
            for_each_run(
                map.rows(), [&](std::size_t row) { return map.at(column, row) == fault; },
                [&](double from, double to) {
                    painter.drawing.block(placed({{left, from * cell}, {left + cell, to * cell}}),
                                          look.colour.faded(0.3));
                });
        }
    }
    if (const Inspection* pair = painter.view.inspection) {
        const RoundedBox box = rounded_box(painter.view.scene.at(pair->a).shape);
        painter.dot(painter.view.camera.to_screen((box.min + box.max) * 0.5), 3.5, palette.a);
    }
}

Drawing paint_insets(Painter& painter, const std::optional<DisagreementMap>& map,
                     const std::optional<UlpView>& ulp_view) {
    Drawing drawing;
    if (map) paint_legend(painter, drawing, *map);
    if (ulp_view) paint_ulp_view(painter, drawing, *ulp_view);
    return drawing;
}

}  // namespace graze
