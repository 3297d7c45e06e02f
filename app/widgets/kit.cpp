#include "widgets/kit.hpp"

#include <cfloat>

#include "canvas/regions.hpp"
#include "widgets/theme.hpp"

namespace graze {
namespace {

constexpr double tooltip_delay = 0.45;

std::vector<ImVec2> shifted(const Outline& points, Vec2 origin) {
    std::vector<ImVec2> result;
    result.reserve(points.size());
    for (const Vec2 point : points) result.push_back(to_imgui(point + origin));
    return result;
}

}  // namespace

double Kit::px(double points) const { return std::round(points * scale); }

void Kit::focus_next() {
    ImGui::SetKeyboardFocusHere();
    frames_without_input = 3;
}

void Kit::wake_in(double seconds) { result.wake_in = sooner(result.wake_in, seconds); }

std::string Kit::wrapped(std::string_view text, Face face, double width) const {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const char* rest = line.data();
        fonts.font(face)->CalcTextSizeA(fonts.size(face), static_cast<float>(std::max(width, px(30))), 0,
                                        line.data(), line.data() + line.size(), &rest);
        auto length = static_cast<std::size_t>(rest - line.data());
        const std::size_t space = line.rfind(' ', length);
        if (length < line.size() && space != std::string_view::npos && space > 0) length = space;
        if (length == 0) length = line.size();
        lines.append(line.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
        if (!text.empty()) lines += '\n';
    }
    return lines;
}

Vec2 Kit::measure(std::string_view text, Face face, double wrap_width) const {
    if (text.empty()) return {0, fonts.size(face)};
    if (wrap_width > 0) return measure(wrapped(text, face, wrap_width), face);
    return from_imgui(fonts.font(face)->CalcTextSizeA(fonts.size(face), FLT_MAX, 0, text.data(),
                                                      text.data() + text.size()));
}

void Kit::write(Vec2 place, std::string_view text, Face face, Colour colour, double wrap_width) {
    if (text.empty()) return;
    if (wrap_width > 0) return write(place, wrapped(text, face, wrap_width), face, colour);
    fonts.require(text);
    const UsingFace using_face(fonts, face);
    ImGui::GetWindowDrawList()->AddText(fonts.font(face), fonts.size(face),
                                        to_imgui({std::round(place.x), std::round(place.y)}), packed(colour),
                                        text.data(), text.data() + text.size());
}

double Kit::write_in(const Bounds& box, std::string_view text, Face face, Colour colour, double align) {
    const Vec2 space = box.max - box.min;
    std::string fitted(text);
    if (measure(text, face).x > space.x + 0.5) {
        const double width = space.x - measure("…", face).x;
        const char* rest = text.data();
        fonts.font(face)->CalcTextSizeA(fonts.size(face), static_cast<float>(width), 0, text.data(),
                                        text.data() + text.size(), &rest);
        fitted = width > 0 ? std::string(text.data(), rest) + "…" : "";
    }
    const Vec2 size = measure(fitted, face);
    write(box.min + Vec2{(space.x - size.x) * align, (space.y - size.y) / 2}, fitted, face, colour);
    return size.x;
}

void Kit::fill(const Bounds& box, Colour colour, double rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), packed(colour),
                                              static_cast<float>(px(rounding)));
}

void Kit::outline(const Bounds& box, Colour colour, double rounding) const {
    compat::add_rect(*ImGui::GetWindowDrawList(), to_imgui(box.min), to_imgui(box.max), packed(colour),
                     static_cast<float>(px(rounding)), static_cast<float>(std::max(px(1), 1.0)));
}

void Kit::draw(const Drawing& drawing, Vec2 origin) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Overloaded draw_item{
        [&](const Drawing::Fill& item) {
            const std::vector<ImVec2> points = shifted(item.convex, origin);
            list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), packed(item.colour));
        },
        [&](const Drawing::Region& item) {
            // Smoothed edges would show the seams between the pieces.
            const ImDrawListFlags flags =
                std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
            for (const std::array<Vec2, 4>& piece : trapezoids(item.loops)) {
                list.AddQuadFilled(to_imgui(piece[0] + origin), to_imgui(piece[1] + origin),
                                   to_imgui(piece[2] + origin), to_imgui(piece[3] + origin),
                                   packed(item.colour));
            }
            list.Flags = flags;
        },
        [&](const Drawing::Stroke& item) {
            const std::vector<ImVec2> points = shifted(item.points, origin);
            compat::add_polyline(list, points.data(), static_cast<int>(points.size()), packed(item.colour),
                                 item.closed, static_cast<float>(item.width));
        },
        [&](const Drawing::Block& item) {
            fill({item.box.min + origin, item.box.max + origin}, item.colour);
        },
        [&](const Drawing::Image& item) {
            Bounds box{origin, origin + Vec2{1.0 * item.picture->width, 1.0 * item.picture->height}};
            if (item.is_upside_down) std::swap(box.min.y, box.max.y);
            compat::add_image(list, textures_.texture_for(item), to_imgui(box.min), to_imgui(box.max),
                              packed({0xFFFFFF, item.opacity}));
        },
        [&](const Drawing::Text& item) { write(item.box.min + origin, item.text, item.face, item.colour); }};
    for (const auto& item : drawing.items) std::visit(draw_item, item);
}

Bounds Kit::reserve(Vec2 size) {
    ImGui::Dummy(to_imgui(size));
    return last_item();
}

void Kit::label(std::string_view text, Face face, Colour colour) {
    write(reserve(measure(text, face)).min, text, face, colour);
}

void Kit::paragraph(std::string_view text, Face face, Colour colour, double width) {
    if (width == 0) width = room().x;
    write(reserve(measure(text, face, width)).min, text, face, colour, width);
}

void Kit::mark_deciding(const Bounds& box) {
    deciding_row = box;
    fill(box, palette.text.faded(0.07), 4);
    fill({box.min, {box.min.x + px(3), box.max.y}}, palette.text, 1);
}

void Kit::rows(std::size_t count, double height, const std::function<void(std::size_t)>& draw_row) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), static_cast<float>(height));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(index);
            draw_row(static_cast<std::size_t>(index));
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
}

void Kit::scroll_to_row(std::size_t index, double height) {
    const double top = static_cast<double>(index) * height;
    const double least = std::min(top + height - ImGui::GetWindowHeight(), top);
    ImGui::SetScrollY(static_cast<float>(std::clamp<double>(ImGui::GetScrollY(), least, top)));
}

void Kit::rule() {
    const Bounds box = reserve({room().x, px(5)});
    fill({{box.min.x, box.min.y + px(2)}, {box.max.x, box.min.y + px(2) + 1}}, palette.border);
}

void Kit::tooltip(std::string_view text, std::string_view shortcut) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    const Bounds item = last_item();
    const bool rested = tooltip_place_ == item.min && tooltip_frame_ + 1 >= ImGui::GetFrameCount();
    if (!rested) tooltip_since_ = ImGui::GetTime();
    // Once the widget has been used, its tooltip would only cover the result.
    if (ImGui::IsAnyMouseDown() || ImGui::GetIO().WantTextInput) tooltip_since_.reset();
    tooltip_place_ = item.min;
    tooltip_frame_ = ImGui::GetFrameCount();
    if (!tooltip_since_) return;

    const double waited = ImGui::GetTime() - *tooltip_since_;
    if (waited < tooltip_delay) return wake_in(tooltip_delay - waited + 0.01);
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const bool above = item.max.y > screen.y * 0.75;
    const double left =
        std::min<double>(ImGui::GetMousePos().x, screen.x - measure(text, Face::small, px(340)).x - px(36));
    ImGui::SetNextWindowPos(to_imgui({left, above ? item.min.y - px(4) : item.max.y + px(4)}),
                            ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
    ImGui::BeginTooltip();
    // A tooltip's first frame only measures it.
    if (ImGui::IsWindowAppearing()) wake_in(0);
    paragraph(text, Face::small, palette.text, px(340));
    if (!shortcut.empty()) label(shortcut, Face::mono_small, palette.muted);
    ImGui::EndTooltip();
}

bool Kit::button(std::string_view label, double width, bool primary) const {
    if (primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(palette.a.faded(0.28)));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(palette.a.faded(0.42)));
    }
    const bool pressed = ImGui::Button(std::string(label).c_str(), to_imgui({width, 0}));
    if (primary) ImGui::PopStyleColor(2);
    return pressed;
}

void Kit::action_button(const Workbench& workbench, std::string_view id, double width,
                        std::string_view label) {
    const Action& chosen = workbench.actions.at(id);
    ImGui::BeginDisabled(!chosen.is_available(workbench));
    const bool pressed = button(label.empty() ? chosen.label : label, width);
    ImGui::EndDisabled();
    tooltip(chosen.hint, chosen.shortcut());
    if (pressed) send(chosen);
}

void Kit::send(const Action& chosen) {
    send([&chosen](Workbench& workbench) { run_action(workbench, chosen); });
}

void Kit::run_commands(Workbench& workbench) {
    for (const Command& command : std::exchange(commands_, {})) command(workbench);
}

void Kit::begin_frame() {
    result = {};
    key.reset();
    lit_step.reset();
    lit_symbol = std::exchange(pointed_symbol, {});
    deciding_row.reset();
    step_tops.clear();
}

}  // namespace graze
