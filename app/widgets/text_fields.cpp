#include "widgets/text_fields.hpp"

#include "widgets/kit.hpp"

namespace graze {
namespace {

constexpr std::size_t longest_text = 4096;

}  // namespace

bool TextFields::live_field(Kit& kit, const char* id, std::string& text, const Look& look) {
    const UsingFace using_face(kit.fonts, look.face);
    const double height = kit.px(28);
    const Vec2 corner = pen();
    const Bounds box{corner, corner + Vec2{look.width, height}};
    const double indent = look.prefix.empty() ? 0 : kit.measure(look.prefix, look.face).x + kit.px(9);
    kit.fill(box, kit.palette.field, 5);
    kit.write_in({corner + Vec2{kit.px(7), 0}, box.max}, look.prefix, look.face, kit.palette.muted);
    kit.fonts.require(text);

    const std::string shown = kit.stand_ins.hide(text);
    std::string buffer = shown;
    buffer.resize(std::max(shown.size() + 1, longest_text));
    ImGui::BeginGroup();
    move_pen(corner + Vec2{indent, 0});
    ImGui::SetNextItemWidth(static_cast<float>(look.width - indent));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, to_imgui({kit.px(look.prefix.empty() ? 8 : 4),
                                                              (height - kit.fonts.size(look.face)) / 2}));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, IM_COL32_BLACK_TRANS);
    ImGui::InputTextWithHint(id, look.placeholder, buffer.data(), buffer.size(),
                             ImGuiInputTextFlags_AutoSelectAll);
    const bool active = ImGui::IsItemActive();
    kit.outline(box, active ? kit.palette.a : kit.palette.border, 5);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    ImGui::EndGroup();

    buffer.resize(buffer.find('\0'));
    if (buffer != shown.substr(0, shown.find('\0'))) text = kit.stand_ins.restore(buffer);
    return active;
}

bool TextFields::field(Kit& kit, const char* id, const std::string& value, const Look& look, Commit commit) {
    const ImGuiID own_id = ImGui::GetID(id);
    std::string text = own_id == id_ ? typed_ : value;
    const bool active = live_field(kit, id, text, look);
    if (active && own_id != id_) {
        this->commit(kit);
        id_ = own_id;
        before_ = value;
    }
    if (own_id != id_) return false;

    box_ = last_item();
    typed_ = text;
    commit_ = std::move(commit);
    if (active) return true;
    if (!kit.pressed(Key::escape)) this->commit(kit);
    id_ = 0;
    return false;
}

void TextFields::commit(Kit& kit) {
    if (id_ == 0 || typed_ == before_) return;
    before_ = typed_;
    kit.send([commit = commit_, typed = typed_](Workbench& workbench) { commit(workbench, typed); });
}

void TextFields::commit_unless_at(Kit& kit, Vec2 pixel) {
    if (!boxes_meet(box_, {pixel, pixel})) finish(kit);
}

void TextFields::finish(Kit& kit) {
    commit(kit);
    id_ = 0;
}

}  // namespace graze
