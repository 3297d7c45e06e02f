#include "editor/recovery.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

#include "formats/scene_file.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// Scenes up to this size are copied after every edit. Larger ones spend at most a twentieth of the time.
constexpr std::size_t largest_prompt_copy = 5000;
constexpr int rest_per_copy = 20;

}  // namespace

std::optional<RecoveryCopy> RecoveryCopy::claim(const std::string& stem) {
    Descriptor lock(open((stem + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!lock || flock(lock.number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
    return RecoveryCopy(stem, std::move(lock));
}

std::string RecoveryCopy::original_path() const {
    try {
        return read_file(stem_ + ".origin");
    } catch (const Failure&) {
        return {};
    }
}

void RecoveryCopy::write(const Document& document) const {
    if (original_path() != document.path()) write_file(stem_ + ".origin", document.path());
    save_scene(scene_path(), document.scene());
}

void RecoveryCopy::discard() const {
    for (const std::string& file : {scene_path(), stem_ + ".origin", stem_ + ".lock"}) unlink(file.c_str());
}

std::optional<std::chrono::duration<double>> Recovery::update(const Document& document) {
    if (folder_.empty() || document.is_previewing()) return std::nullopt;
    if (!document.is_modified()) discard();
    if (!document.is_modified() || document.revision() == copied_revision_) return std::nullopt;

    const auto start = std::chrono::steady_clock::now();
    if (document.scene().size() > largest_prompt_copy && start < next_copy_) return next_copy_ - start;
    copied_revision_ = document.revision();
    if (!own_) {
        std::error_code ignored;
        fs::create_directories(folder_, ignored);
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        own_ = RecoveryCopy::claim(fmt::format("{}/{}-{}", folder_, now, getpid()));
    }
    if (!own_) fail_with_errno(folder_, "keep a recovery copy");
    own_->write(document);
    const auto end = std::chrono::steady_clock::now();
    next_copy_ = end + (end - start) * rest_per_copy;
    return std::nullopt;
}

void Recovery::discard() {
    if (own_) own_->discard();
    own_.reset();
    copied_revision_ = 0;
    next_copy_ = {};
}

std::optional<RecoveryCopy> Recovery::find_lost_work(const std::string& path) const {
    std::vector<std::string> stems;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder_, ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        const std::string file = entry->path();
        if (file.ends_with(scene_extension))
            stems.push_back(file.substr(0, file.size() - scene_extension.size()));
    }
    // Names start with the time.
    std::sort(stems.rbegin(), stems.rend());

    std::optional<RecoveryCopy> newest;
    for (const std::string& stem : stems) {
        std::optional<RecoveryCopy> copy = RecoveryCopy::claim(stem);
        if (copy && !path.empty() && copy->original_path() == path) return copy;
        if (!newest) newest = std::move(copy);
    }
    return newest;
}

}  // namespace graze
