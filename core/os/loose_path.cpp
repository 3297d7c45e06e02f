#include "os/loose_path.hpp"

#include "base/text.hpp"
#include "os/paths.hpp"

namespace graze {

std::filesystem::path LoosePaths::find(const std::filesystem::path& folder, const std::string& relative) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::path written = path_from(folder.string(), relative);
    if (fs::exists(written, error)) return written;
    fs::path found = folder.empty() ? "." : folder;
    // Windows takes "missing/.." away without looking.
    for (const fs::path& part : fs::path(relative).lexically_normal()) {
        if (fs::exists(found / part, error)) {
            found /= part;
            continue;
        }
        const auto [listing, is_new] = listings_.try_emplace(found);
        for (auto entry = is_new ? fs::directory_iterator(found, error) : fs::directory_iterator();
             entry != fs::directory_iterator(); entry.increment(error))
            listing->second.emplace(folded(entry->path().filename().string()),
                                    entry->path().filename().string());
        const std::string wanted = folded(part.string());
        if (listing->second.count(wanted) != 1) return written;
        found /= listing->second.find(wanted)->second;
    }
    return found;
}

}  // namespace graze
