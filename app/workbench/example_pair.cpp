#include "workbench/example_pair.hpp"

#include "formats/shape_json.hpp"
#include "workbench/framing.hpp"

namespace graze {
namespace {

Item example_item(const Shape& shape, std::size_t index, const std::string& name = {}) {
    const std::string slot =
        index < 26 ? std::string("case ") + static_cast<char>('a' + index) : "case solid";
    const bool fits = !name.empty() && slot.size() + 3 + name.size() <= max_name_bytes;
    return {shape, fits ? name + " (" + slot + ")" : slot, "example"};
}

void put_example(Workbench& workbench, const std::vector<Item>& items) {
    workbench.document.preview(
        [&](Document::State& state) {
            std::vector<ShapeId> ids;
            state.scene.for_each([&](ShapeId id, const Item& each) {
                if (is_in_example(each)) ids.push_back(id);
            });
            for (; ids.size() > items.size(); ids.pop_back()) state.scene.remove(ids.back());
            for (std::size_t index = 0; index < items.size(); ++index) {
                if (index < ids.size()) state.scene.replace(ids[index], items[index]);
                if (index == ids.size()) ids.push_back(state.scene.add(items[index]));
            }
            state.selection = Selection(ids.front(), {.id = ids.at(1), .in_isolation = true});
        },
        Document::Unheld::allowed);
    workbench.document.commit("Show an example", true);
    frame_selection(workbench);
}

}  // namespace

bool is_in_example(const Item& item) {
    return item.layer == "example" && (item.name.starts_with("case ") || item.name.ends_with(" (case a)") ||
                                       item.name.ends_with(" (case b)"));
}

void show_example(Workbench& workbench, const Shape& first, const Shape& second,
                  const std::string& first_name, const std::string& second_name) {
    put_example(workbench, {example_item(first, 0, first_name), example_item(second, 1, second_name)});
}

void show_moving_example(Workbench& workbench, const Shape& first, Vec2 move, std::span<const Shape> others) {
    std::vector<Item> items{example_item(first, 0)};
    items.front().move = move;
    for (const Shape& other : others) items.push_back(example_item(other, items.size()));
    put_example(workbench, items);
}

}  // namespace graze
