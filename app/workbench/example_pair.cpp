#include "workbench/example_pair.hpp"

#include "workbench/framing.hpp"

namespace graze {

void show_example(Workbench& workbench, const Shape& first, const Shape& second) {
    workbench.document.preview(
        [&](Document::State& state) {
            const auto put = [&](const char* name, const Shape& shape) {
                const Item item{shape, name, "example"};
                std::optional<ShapeId> old;
                state.scene.for_each([&](ShapeId id, const Item& each) {
                    if (each.name == item.name && each.layer == item.layer) old = id;
                });
                if (old) state.scene.replace(*old, item);
                return old ? *old : state.scene.add(item);
            };
            const ShapeId a = put("case a", first);
            state.selection = Selection(a, {.id = put("case b", second), .in_isolation = true});
        },
        Document::Unheld::allowed);
    workbench.document.commit("Show an example", true);
    frame_selection(workbench);
}

}  // namespace graze
