#include <fmt/format.h>

#include "widgets/parts.hpp"

namespace graze {
namespace {

struct PlacedText {
    Vec2 place;
    std::string text;
    Face face;
    Colour colour;
    std::string symbol;
};

/// Sets the lines of one step in a column, breaking between parts where it can and between spans where it
/// must.
class Typesetter {
public:
    Typesetter(const Kit& kit, double width) : kit_(kit), width_(width), line_height_(kit.px(20)) {}

    void add(const Line& line) {
        const double top = pen_.y;
        const double space = width_of(" ");
        // An equation continues under its "=", unless that would leave too little room.
        indent_ = line.outcome ? 0 : std::min(width_of(line.parts[0][0].text) + space, 3 * space);
        for (const Phrase& part : line.parts) {
            if (pen_.x > 0) pen_.x += space * (line.outcome ? 3 : 1);
            double needed = width_of(plain_text(part));
            if (line.outcome && &part == &line.parts.back()) needed += width_of(outcome(line)) + 2 * space;
            make_room(needed);
            for (const Span& span : part) {
                // An operator or an opening bracket goes to the next line with what follows it.
                std::string together = span.text;
                for (const Span* next = &span + 1;
                     next <= &part.back() &&
                     (together.ends_with('(') || (next == &span + 1 && together.starts_with(' ')));
                     ++next)
                    together += next->text;
                if (together != span.text) make_room(width_of(together));
                put(span.text, kit_.palette.of(span.owner), span.symbol);
            }
        }
        const double last_row = pen_.y;
        if (line.outcome) {
            make_room(width_of(outcome(line)) + space);
            pen_.x = width_ - width_of(outcome(line));
            put(outcome(line), *line.outcome == Order::less ? kit_.palette.good : kit_.palette.touching);
        }
        pen_ = {0, pen_.y + line_height_};
        if (!line.deciding) return;
        texts.push_back({{0, last_row + line_height_ + kit_.px(1)},
                         line.outcome ? "This comparison decides" : "This decides",
                         Face::heading,
                         kit_.palette.muted});
        pen_.y = last_row + 2 * line_height_;
        deciding = Bounds{{-kit_.px(8), top - kit_.px(2)}, {width_ + kit_.px(4), pen_.y - kit_.px(1)}};
        pen_.y += kit_.px(2);
    }

    [[nodiscard]] double height() const { return pen_.y; }

    std::vector<PlacedText> texts;
    std::optional<Bounds> deciding;

private:
    static std::string outcome(const Line& line) {
        const Order order = line.outcome.value_or(Order::equal);
        return fmt::format("{} {}", order == Order::less ? "✓" : "✗", outcome_text(order));
    }

    [[nodiscard]] double width_of(std::string_view text) const { return kit_.measure(text, Face::mono).x; }

    void make_room(double needed) {
        if (pen_.x > indent_ && pen_.x + needed > width_ + 0.5) pen_ = {indent_, pen_.y + line_height_};
    }

    void put(const std::string& text, Colour colour, const std::string& symbol = {}) {
        if (text != "²" && text != ")") make_room(width_of(text));
        texts.push_back({pen_, text, Face::mono, colour, symbol});
        pen_.x += width_of(text);
    }

    const Kit& kit_;
    double width_;
    double line_height_;
    double indent_ = 0;
    Vec2 pen_;
};

/// Notes the symbol if the pointer is on it, and underlines it while it is lit.
void point_at_symbol(Kit& kit, const PlacedText& text, Vec2 place, bool is_step_hovered) {
    const Bounds box = inflated({place, place + kit.measure(text.text, text.face)}, kit.px(1));
    const Vec2 pointer = from_imgui(ImGui::GetMousePos());
    if (is_step_hovered && boxes_meet(box, {pointer, pointer})) kit.pointed_symbol = text.symbol;
    if (text.symbol != kit.lit_symbol) return;
    kit.fill(box, kit.palette.touching.faded(0.22), 3);
    kit.fill({{box.min.x, box.max.y - kit.px(2)}, box.max}, kit.palette.touching);
}

/// Returns whether the pointer is on the step.
bool draw_step(Kit& kit, const Step& step, std::size_t number) {
    const Vec2 inset{kit.px(30), kit.px(4)};
    const double width = room().x - inset.x - kit.px(8);
    const double title_height = kit.measure(step.title, Face::small, width).y + kit.px(5);
    Typesetter body(kit, width);
    for (const Line& line : step.lines) body.add(line);

    const double note_height =
        step.note.empty() ? 0 : kit.measure(step.note, Face::small, width).y + kit.px(4);
    const Bounds box = Kit::reserve({room().x, title_height + body.height() + note_height + 2 * inset.y});
    const bool hovered = ImGui::IsItemHovered() && !ImGui::IsAnyMouseDown();
    if (hovered) kit.fill(box, kit.palette.raised.faded(0.7), 6);

    const Vec2 badge = box.min + Vec2{kit.px(3), inset.y - kit.px(1)};
    const Bounds disc{badge, badge + Vec2{kit.px(19), kit.px(19)}};
    kit.fill(disc, kit.palette.hover, 10);
    kit.write_in(disc, std::to_string(number), Face::heading, kit.palette.text, 0.5);
    kit.write(box.min + inset, step.title, Face::small, kit.palette.muted, width);

    const Vec2 origin = box.min + inset + Vec2{0, title_height};
    if (body.deciding) kit.mark_deciding({origin + body.deciding->min, origin + body.deciding->max});
    for (const PlacedText& text : body.texts) {
        if (!text.symbol.empty() && (hovered || text.symbol == kit.lit_symbol))
            point_at_symbol(kit, text, origin + text.place, hovered);
        kit.write(origin + text.place, text.text, text.face, text.colour);
    }
    kit.write(origin + Vec2{0, body.height() + kit.px(2)}, step.note, Face::small, kit.palette.text, width);
    return hovered;
}

}  // namespace

void draw_steps(Kit& kit, std::span<const Step> steps, std::size_t first_index) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (std::size_t index = 0; index < steps.size(); ++index) {
        kit.step_tops.push_back(pen().y);
        if (draw_step(kit, steps[index], index + 1)) kit.lit_step = first_index + index;
    }
    ImGui::PopStyleVar();
}

void draw_working(Kit& kit, const Workbench& workbench, const Working& working) {
    draw_steps(kit, working.steps);
    if (working.exact_steps.empty()) return;
    if (working.is_close) {
        kit.paragraph("This is a close call, so here is the exact check, with nothing rounded.", Face::small,
                      kit.palette.text);
    } else {
        if (draw_fold_row(kit, "exact", "The exact check", workbench.view.unfolds_exact))
            kit.send([](Workbench& w) { w.view.unfolds_exact = !w.view.unfolds_exact; });
        kit.tooltip(
            "What Graze itself decides by: the same test with no root and no division, so nothing is "
            "rounded");
        if (!workbench.view.unfolds_exact) return;
    }
    // The usual method has its own deciding row, and the panel scrolls to that.
    const std::optional<Bounds> deciding = kit.deciding_row;
    draw_steps(kit, working.exact_steps.written(), working.steps.size());
    kit.deciding_row = deciding;
}

}  // namespace graze
