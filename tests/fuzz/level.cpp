// Any bytes as a scene or a level: refused with a Failure, or opened, edited and written back.

#include "levels/cell_edits.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace graze;
    const std::string path = "/nonexistent/level";
    std::string bytes(reinterpret_cast<const char*>(data), size);
    const auto read = [&](const std::string& file) {
        return file == path ? bytes : throw Failure({file, 0, 0, "not there"});
    };
    Opened opened;
    WrittenLevel written;
    try {
        opened = open_any(path, {.read = read});
        if (!opened.level) return 0;
        if (!write_back(*opened.level, opened.scene).texts.empty()) __builtin_trap();
        for (const ShapeId id : opened.scene.ids()) {
            id % 3 == 2
                ? opened.scene.remove(id)
                : opened.scene.set_shape(
                      id, transformed(opened.scene.at(id).shape,
                                      Transform::turning(30 * (id % 3)).then(Transform::shift({1, 2}))));
        }
        opened.scene.add(
            {Circle{1, 2, 3}, "new", opened.level->layers.empty() ? "" : opened.level->layers.back().name});
        for (std::uint32_t layer = 0; layer < opened.level->cell_layers.size(); ++layer)
            paint_cells(*opened.level, opened.scene, layer, std::vector<Cell>{{0, 0}, {-20, 1}}, size % 2);
        written = write_back(*opened.level, opened.scene);
    } catch (const Failure&) {
        return 0;
    }
    // What was written must parse: a Failure from here is a finding.
    for (const auto& changed : written.texts) (void)MarkupFile(path, changed.second);
    return 0;
}
