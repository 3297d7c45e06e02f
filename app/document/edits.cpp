#include "document/edits.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "levels/tile_objects.hpp"

namespace graze {

std::string FreeNames::like(const std::string& wanted) {
    if (wanted.empty()) return wanted;
    const std::size_t last_other = wanted.find_last_not_of("0123456789");
    const bool numbered = last_other != std::string::npos && wanted[last_other] == ' ';
    std::u32string letters = to_code_points(numbered ? wanted.substr(0, last_other) : wanted);
    constexpr std::size_t room_for_number = 12;
    while (from_code_points(letters).size() + room_for_number > max_name_bytes) letters.pop_back();
    const std::string stem = from_code_points(letters);

    // Gathering every name of a large scene is slow, so for the first few stems only theirs are.
    constexpr std::size_t most_stems_alone = 4;
    const auto [last, is_new] = last_number_.try_emplace(stem, 1);
    if (is_new && last_number_.size() <= most_stems_alone + 1) {
        scene_.for_each([&](ShapeId, const Item& item) {
            if (last_number_.size() > most_stems_alone || item.name.starts_with(stem))
                taken_.insert(item.name);
        });
    }
    std::string name = wanted;
    while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, ++last->second);
    return name;
}

void for_each_unlocked(Document::State& state, const std::function<Shape(const Shape&)>& change) {
    for (const ShapeId id : state.selection.ids()) {
        if (!state.scene.at(id).locked) state.scene.set_shape(id, change(state.scene.at(id).shape));
    }
}

std::vector<Item> selected_items(const Document::State& state) {
    std::vector<Item> items;
    for (const ShapeId id : state.selection.ids()) items.push_back(state.scene.at(id));
    return items;
}

Shape shifted(const Shape& shape, const DoubleDoubleVec& offset) {
    return placed_at(shape, (offset + position(shape)).rounded());
}

void move_selection(Document::State& state, const Level* level,
                    const std::function<Shape(ShapeId, const Shape&)>& moved) {
    std::vector<std::pair<ShapeId, Shape>> shapes;
    shapes.reserve(state.selection.size());
    for (const ShapeId id : state.selection.ids()) {
        if (!state.scene.at(id).locked) shapes.emplace_back(id, moved(id, state.scene.at(id).shape));
    }
    if (level != nullptr) return move_shapes(*level, state.scene, shapes);
    for (const auto& [id, shape] : shapes) state.scene.set_shape(id, shape);
}

void add_copies(Document::State& state, std::vector<Item> items, const DoubleDoubleVec& offset) {
    FreeNames names(state.scene);
    std::vector<ShapeId> added;
    for (Item& item : items) {
        item.shape = shifted(item.shape, offset);
        item.name = names.like(item.name);
        item.hidden = item.locked = false;
        const bool has_model =
            item.origin.kind == Origin::Kind::object || item.origin.kind == Origin::Kind::copy;
        item.origin = has_model ? Origin{Origin::Kind::copy, 0, item.origin.index} : Origin{};
        added.push_back(state.scene.add(std::move(item)));
    }
    state.selection = Selection(std::move(added));
}

void add_drawn_shape(Document::State& state, const Shape& shape, const std::string& name,
                     const std::string& layer) {
    state.selection = Selection({state.scene.add({shape, name, layer})});
}

}  // namespace graze
