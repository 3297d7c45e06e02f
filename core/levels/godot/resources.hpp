#pragma once

#include <map>
#include <string>
#include <utility>

#include "levels/godot/project.hpp"
#include "levels/godot/values.hpp"

namespace graze::godot {

/// What a SubResource or an ExtResource stands for.
struct Resource {
    /// Its class. For a file that is not read, what the scene says that it is.
    std::string type;
    /// Its properties or, for a scene, its heading. None unless it is in a text file that could be read.
    MarkupRef section;
    /// As the scene spells it; empty for one within the file.
    std::string path;
    /// Where it is on the disk; empty if it is missing.
    std::string file;
};

/// Finds resources, each once. Files are read only while a level is being read.
class Resources {
public:
    void start_reading(LevelReader& reader, Project& project);
    void stop_reading() { reader_ = nullptr; }

    /// An empty one for a null. If it cannot be read, this warns that `lost` left out, as in "its tiles are".
    /// With no `lost` only art is at stake.
    const Resource& find(const MarkupRef& reference, std::string_view lost = {}) const;
    /// The path of an external one, which is not looked for.
    [[nodiscard]] std::string path_of(const MarkupRef& reference) const;
    /// Null if it cannot be read.
    [[nodiscard]] const Picture* picture(const MarkupRef& reference) const;

private:
    [[nodiscard]] MarkupRef declaration(const MarkupRef& reference) const;
    [[nodiscard]] Resource load(const MarkupRef& reference, const MarkupRef& declared,
                                std::string_view lost) const;
    void miss(const MarkupRef& where, const std::string& cause, std::string_view lost) const;

    LevelReader* reader_ = nullptr;
    Project* project_ = nullptr;
    /// For each file, its sections by their tags and ids.
    mutable std::map<const MarkupFile*, std::map<std::pair<std::string, std::string>, MarkupRef>> declared_;
    mutable std::map<const MarkupNode*, Resource> found_;
};

}  // namespace graze::godot
