#pragma once

#include "base/diagnostic.hpp"
#include "scene/scene.hpp"

// NAME.graze.json, as docs/file-format.md describes it. All that read or write throw Failure.
namespace graze {

/// The newest. A scene is saved in the oldest version that holds it.
inline constexpr int scene_format_version = 2;
inline constexpr std::size_t max_scene_shapes = 2'000'000;
inline constexpr std::string_view scene_extension = ".graze.json";

[[nodiscard]] Scene read_scene(const Source& source);
[[nodiscard]] std::string scene_json(const Scene& scene);

// In a file, the path of the picture behind the scene counts from the file's folder.
[[nodiscard]] Scene read_scene_file(const Source& source);
/// Refuses a scene that would be too large to open again.
[[nodiscard]] std::string scene_file_text(const std::string& path, Scene scene);

[[nodiscard]] Scene load_scene(const std::string& path);

/// Shapes from pasted text: a whole scene, a list of shapes, one shape, lines cut from a scene file, or a
/// case `{"a": …, "b": …}`.
[[nodiscard]] std::vector<Item> read_pasted_shapes(const Source& source);

}  // namespace graze
