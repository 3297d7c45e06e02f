#include "features/audit/code_editor.hpp"

#include "widgets/soft_wrap.hpp"
#include "widgets/theme.hpp"

namespace graze {
namespace {

constexpr Face code_face = Face::mono_small;

/// What the box held before this frame's edit.
struct Wrapping {
    std::string_view before;
    /// The text itself, which an undo may have changed.
    std::string_view text;
    std::size_t columns;
    bool goes_left;
    std::size_t caret = 0;
};

/// Keeps the caret out of the soft breaks, and those in their places.
void keep_wrapped(ImGuiInputTextCallbackData* box) {
    auto& wrapping = *static_cast<Wrapping*>(box->UserData);
    const std::string_view text(box->Buf, box->BufTextLen);
    const bool is_undone = unwrapped(wrapping.before) != wrapping.text;
    if (text == wrapping.before && !is_undone) {
        for (int* place : {&box->CursorPos, &box->SelectionStart, &box->SelectionEnd})
            *place = static_cast<int>(beside_break(text, *place, wrapping.goes_left));
        return;
    }
    const BoxText now =
        is_undone ? replaced(wrapping.before, wrapping.text, wrapping.columns)
                  : rewrapped(wrapping.before, {std::string(text), static_cast<std::size_t>(box->CursorPos)},
                              wrapping.columns);
    if (now.text == text || std::ssize(now.text) >= box->BufSize) return;
    box->DeleteChars(0, box->BufTextLen);
    box->InsertChars(0, now.text.c_str());
    box->CursorPos = box->SelectionStart = box->SelectionEnd = static_cast<int>(now.caret);
}

int on_code_box_event(ImGuiInputTextCallbackData* box) {
    keep_wrapped(box);
    static_cast<Wrapping*>(box->UserData)->caret = static_cast<std::size_t>(box->CursorPos);
    return 0;
}

Colour colour_of(CodeSpan::Kind kind, const Palette& palette) {
    switch (kind) {
        case CodeSpan::Kind::comment: return palette.muted;
        case CodeSpan::Kind::text: return palette.good;
        case CodeSpan::Kind::number: return palette.touching;
        case CodeSpan::Kind::keyword: break;
    }
    return palette.a;
}

void write_in_code_box(Vec2 place, std::string_view text, Colour colour, double wrap_width = 0) {
    compat::text_box_draw_list().AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(place),
                                         packed(colour), text.data(), text.data() + text.size(),
                                         static_cast<float>(wrap_width));
}

}  // namespace

void CodeEditor::lay_out_rows(std::string_view language) {
    if (!rows_.empty() && laid_out_.first == in_box_ && laid_out_.second == language) return;
    laid_out_ = {in_box_, std::string(language)};
    spans_ = colour_spans(in_box_, language);
    rows_.clear();
    for (std::size_t begin = 0, line = 0; begin <= in_box_.size();) {
        const std::size_t end = std::min(in_box_.find('\n', begin), in_box_.size());
        const bool is_first = begin == 0 || !std::string_view(in_box_).substr(begin).starts_with("↪");
        rows_.push_back({begin, end, is_first ? ++line : line, is_first});
        begin = end + 1;
    }
}

Vec2 CodeEditor::place_of(const Kit& kit, std::size_t offset) const {
    offset = std::min(offset, in_box_.size());
    const auto row = std::ranges::lower_bound(rows_, offset, {}, &Row::end);
    return {kit.measure(std::string_view(in_box_).substr(row->begin, offset - row->begin), code_face).x,
            static_cast<double>(row - rows_.begin()) * kit.fonts.size(code_face)};
}

void CodeEditor::underline(Kit& kit, TextRange range, Vec2 origin) const {
    for (auto row = std::ranges::lower_bound(rows_, range.begin, {}, &Row::end);
         row != rows_.end() && row->begin <= range.end; ++row) {
        const Vec2 left =
            origin + place_of(kit, std::max(range.begin, row->begin)) + Vec2{0, kit.fonts.size(code_face)};
        const double length = std::clamp(origin.x + place_of(kit, std::min(range.end, row->end)).x - left.x,
                                         kit.px(7), kit.px(2000));
        std::vector<ImVec2> wave;
        for (int step = 0; step * kit.px(2) <= length; ++step)
            wave.push_back(to_imgui(left + Vec2{step * kit.px(2), -(step % 2) * kit.px(2)}));
        compat::add_polyline(compat::text_box_draw_list(), wave.data(), static_cast<int>(wave.size()),
                             packed(kit.palette.overlapping), false, static_cast<float>(1.3 * kit.scale));
    }
}

void CodeEditor::paint_row_text(Kit& kit, const Row& row, Vec2 place) const {
    const std::string_view text = in_box_;
    std::size_t done = row.begin;
    const auto write_until = [&](std::size_t end, Colour colour) {
        if (end <= done) return;
        const double left = kit.measure(text.substr(row.begin, done - row.begin), code_face).x;
        write_in_code_box(place + Vec2{std::round(left), 0}, text.substr(done, end - done), colour);
        done = end;
    };
    for (auto span = std::ranges::upper_bound(spans_, row.begin, {}, &CodeSpan::end);
         span != spans_.end() && span->begin < row.end; ++span) {
        write_until(span->begin, kit.palette.text);
        write_until(std::min(span->end, row.end), colour_of(span->kind, kit.palette));
    }
    write_until(row.end, kit.palette.text);
}

void CodeEditor::paint_rows(Kit& kit, const Look& look, const Bounds& box, double gutter, Vec2 origin) const {
    const double height = kit.fonts.size(code_face);
    const auto first = static_cast<std::size_t>(std::max(0.0, (box.min.y - origin.y) / height));
    ImGui::PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    for (std::size_t index = first; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const double top = origin.y + static_cast<double>(index) * height;
        if (top > box.max.y) break;
        const bool is_wrong = row.line == look.wrong_line;
        if (is_wrong || row.line == look.lit_line)
            kit.fill({{box.min.x, top}, {box.max.x, top + height}},
                     (is_wrong ? kit.palette.overlapping : kit.palette.a).faded(0.16));
        paint_row_text(kit, row, {origin.x, top});
        const bool has_run = look.lines_run.contains(row.line);
        const double edge = box.min.x + gutter;
        if (has_run) kit.fill({{edge - kit.px(2), top}, {edge, top + height}}, kit.palette.a);
        if (!row.is_first) continue;
        kit.write_in({{box.min.x, top}, {edge - kit.px(5), top + height}},
                     is_wrong ? "⚠" : std::to_string(row.line), code_face,
                     is_wrong  ? kit.palette.overlapping
                     : has_run ? kit.palette.text
                               : kit.palette.muted.faded(0.7),
                     1);
    }
    ImGui::PopClipRect();
}

/// A paste, a cut and each new word are undo steps of their own.
CodeEditor::Edit CodeEditor::edit_from(Kit& kit, const std::string& typed) {
    const bool is_large = std::abs(std::ssize(typed) - std::ssize(shown_)) > 4;
    const bool adds_word = std::ranges::count(typed, ' ') > std::ranges::count(shown_, ' ');
    return {kit.stand_ins.restore(typed), std::exchange(has_typed_, !is_large) && !is_large && !adds_word};
}

std::optional<CodeEditor::Edit> CodeEditor::draw(Kit& kit, const std::string& text, const Look& look,
                                                 Vec2 size) {
    const UsingFace using_face(kit.fonts, code_face);
    const Bounds box{pen(), pen() + size};
    const bool is_read_only = look.max_bytes == 0;
    const double character = kit.measure("0123456789abcdef", code_face).x / 16;
    const std::size_t digits = std::to_string(rows_.empty() ? 0 : rows_.back().line).size();
    const double gutter =
        std::ceil(character * static_cast<double>(std::max<std::size_t>(digits, 2))) + kit.px(11);
    const auto columns = static_cast<std::size_t>(std::max(size.x - gutter - kit.px(32), 0.0) / character);
    const bool is_new = text != given_;
    if (is_new) {
        given_ = text;
        shown_ = kit.stand_ins.hide(text.substr(0, text.find('\0')));
        kit.fonts.require(text);
        if (is_read_only && compat::is_active(box_id_)) compat::end_text_input();
    }
    // While it is typed in, the box has its own copy, which a change of width does not reach.
    if (compat::is_active(box_id_)) {
        columns_ = 0;
    } else if (std::exchange(columns_, columns) != columns || is_new) {
        in_box_ = wrapped(shown_, columns);
    }
    std::string buffer = in_box_;
    Wrapping wrapping{in_box_, shown_, columns, compat::is_left_arrow_down()};
    // Room for a paste that is too long, so that it is refused with a message and not cut short.
    if (!is_read_only) buffer.resize(buffer.size() + std::max(2 * look.max_bytes, std::size_t{1} << 20));

    kit.fill(box, kit.palette.field, 5);
    ImGui::BeginGroup();
    move_pen(box.min + Vec2{gutter, 0});
    const ImGuiID id = box_id_ = ImGui::GetID("##text");
    // ImGui's own text and caret are hidden, and drawn again below in colour.
    for (const ImGuiCol part : {ImGuiCol_Text, ImGuiCol_FrameBg})
        ImGui::PushStyleColor(part, IM_COL32_BLACK_TRANS);
    ImGui::InputTextMultiline("##text", buffer.data(), buffer.size() + 1, to_imgui(size - Vec2{gutter, 0}),
                              is_read_only
                                  ? ImGuiInputTextFlags_ReadOnly
                                  : ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_NoUndoRedo |
                                        ImGuiInputTextFlags_CallbackAlways,
                              is_read_only ? nullptr : on_code_box_event, &wrapping);
    ImGui::PopStyleColor(2);
    const bool is_typing = !is_read_only && compat::is_active(id);
    kit.typing_formula = kit.typing_formula || is_typing;
    has_typed_ = has_typed_ && is_typing;
    in_box_.assign(buffer, 0, buffer.find('\0'));
    lay_out_rows(look.language);

    const Vec2 origin = box.min + Vec2{gutter, 0} + from_imgui(ImGui::GetStyle().FramePadding) -
                        from_imgui(compat::text_box_scroll(id));
    ImDrawList& list = compat::text_box_draw_list();
    list.PushClipRect(to_imgui(box.min + Vec2{gutter, 1}), to_imgui(box.max - Vec2{1, 1}));
    paint_rows(kit, look, box, gutter, origin);
    if (look.wrong_range) {
        const auto in_box = [&](std::size_t offset) {
            return wrapped_offset(in_box_,
                                  kit.stand_ins.hide(std::string_view(text).substr(0, offset)).size());
        };
        underline(kit, {in_box(look.wrong_range->begin), in_box(look.wrong_range->end)}, origin);
    }
    if (is_typing) {
        const Vec2 caret = origin + place_of(kit, wrapping.caret);
        list.AddRectFilled(to_imgui(caret), to_imgui(caret + Vec2{kit.px(1), kit.fonts.size(code_face)}),
                           packed(kit.palette.text));
    } else if (in_box_.empty()) {
        write_in_code_box(origin, look.placeholder, kit.palette.muted, size.x - gutter - kit.px(16));
    }
    list.PopClipRect();
    if (const std::size_t line = std::exchange(wanted_line_, 0); line != 0) {
        const auto row =
            static_cast<double>(std::ranges::lower_bound(rows_, line, {}, &Row::line) - rows_.begin());
        const double top = row * kit.fonts.size(code_face);
        const bool is_in_sight = origin.y + top >= box.min.y && origin.y + top < box.max.y - size.y / 2;
        if (!is_in_sight) compat::scroll_text_box(static_cast<float>(std::max(0.0, top - size.y / 6)));
        kit.wake_in(0);
    }
    ImGui::EndGroup();
    kit.outline(inflated(box, 1), is_typing ? kit.palette.a : kit.palette.border, 5);

    const std::string typed = is_typing ? unwrapped(in_box_) : shown_;
    if (typed == shown_) return std::nullopt;
    Edit edit = edit_from(kit, typed);
    if (edit.text.size() > look.max_bytes) compat::end_text_input();
    return edit;
}

}  // namespace graze
