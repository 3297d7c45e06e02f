#include "document/open_document.hpp"

#include "base/progress.hpp"

namespace graze {

Document open_document(const std::string& path, const OpenOptions& options) {
    // Stamped before they are read, so that a change in between is not missed.
    std::map<std::string, FileStamp> stamps;
    OpenOptions watched = options;
    watched.with_art = true;
    watched.read = [&](const std::string& file) {
        stamps[file] = stamp_of(file);
        return options.read(file);
    };
    const Opened opened = open_any(path, watched);
    report_progress(0.9);
    Document document(opened.scene, opened.level ? opened.level->path() : path, opened.level);
    for (const auto& each : opened.inputs.read) stamps.try_emplace(each.first, stamp_of(each.first));
    document.on_disk = {opened.inputs, stamps, {}, without_shapes(opened.scene)};
    return document;
}

}  // namespace graze
