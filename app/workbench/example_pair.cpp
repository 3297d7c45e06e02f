#include "workbench/example_pair.hpp"

#include "formats/shape_json.hpp"
#include "workbench/framing.hpp"

namespace graze {

void show_example(Workbench& workbench, const Shape& first, const Shape& second,
                  const std::string& first_name, const std::string& second_name) {
    workbench.document.preview(
        [&](Document::State& state) {
            const auto put = [&](const std::string& slot, const std::string& name, const Shape& shape) {
                const bool fits = !name.empty() && slot.size() + 3 + name.size() <= max_name_bytes;
                const Item item{shape, fits ? name + " (" + slot + ")" : slot, "example"};
                std::optional<ShapeId> old;
                state.scene.for_each([&](ShapeId id, const Item& each) {
                    if (each.layer == item.layer &&
                        (each.name == slot || each.name.ends_with(" (" + slot + ")")))
                        old = id;
                });
                if (old) state.scene.replace(*old, item);
                return old ? *old : state.scene.add(item);
            };
            const ShapeId a = put("case a", first_name, first);
            state.selection = Selection(a, {.id = put("case b", second_name, second), .in_isolation = true});
        },
        Document::Unheld::allowed);
    workbench.document.commit("Show an example", true);
    frame_selection(workbench);
}

}  // namespace graze
