#include "document/recovery.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <utility>

#include "document/open_document.hpp"
#include "formats/scene_file.hpp"
#include "levels/level_scene.hpp"
#include "levels/write_back.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// Scenes up to this size are copied after every edit. Larger ones wait a second for each 50,000 shapes.
constexpr std::size_t largest_prompt_copy = 5000;
constexpr std::chrono::microseconds rest_per_shape{20};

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

void RecoveryCopy::write(const Scene& scene, const std::string& path,
                         const std::shared_ptr<const Level>& level) const {
    if (original_path() != path) write_file(stem_ + ".origin", path);
    if (!level) {
        unlink((stem_ + ".level").c_str());
        return save_scene(scene_path(), scene);
    }
    const WrittenLevel written = write_back(*level, scene);
    std::string files;
    for (const auto& [file, text] : written.texts) {
        files +=
            fmt::format("{}[{}, {}]", files.empty() ? "" : ", ", json_string(file->path), json_string(text));
    }
    Scene rest = without_shapes(scene);
    for (const ShapeId id : written.unsaved_shapes) rest.add(scene.at(id));
    write_files({{stem_ + ".level", fmt::format(R"({{"graze_recovery": 1, "level": {}, "files": [{}]}})",
                                                json_string(level->level_name), files)},
                 {scene_path(), scene_file_text(scene_path(), rest)}});
}

Document RecoveryCopy::read() const {
    const Scene scene = load_scene(scene_path());
    if (stamp_of(stem_ + ".level") == FileStamp{}) {
        Document document(scene, original_path());
        // A file that is newer than this copy has been changed by something else.
        const FileStamp file = stamp_of(document.path());
        document.on_disk.noticed[document.path()] = file;
        document.on_disk.stamps[document.path()] =
            std::get<2>(file) > std::get<2>(stamp_of(scene_path())) ? FileStamp{} : file;
        return document;
    }
    const LevelFile notes(stem_ + ".level", read_file(stem_ + ".level"));
    const LevelNode root{&notes, &notes.root};
    if (root.number("graze_recovery") != 1) root.fail("the recovery copy is damaged, or from a newer Graze");
    std::map<std::string, std::string> texts;
    for (const LevelNode& file : root["files"].items()) {
        if (file.items().size() == 2) texts[file.items()[0].raw->text] = file.items()[1].raw->text;
    }
    std::map<std::string, std::string> on_disk;
    const auto read_patched = [&](const std::string& path) {
        return texts.contains(path) ? encode_like(on_disk[path] = read_file(path), texts[path])
                                    : read_file(path);
    };
    Document document = open_document(original_path(), {root.text("level"), true, read_patched});
    for (const auto& each : on_disk) {
        if (std::get<2>(stamp_of(each.first)) > std::get<2>(stamp_of(scene_path())))
            document.on_disk.stamps[each.first] = {};
    }
    document.on_disk.bytes = std::move(on_disk);
    document.preview([&](Document::State& state) {
        for (const Level::LayerInfo& layer : document.level()->layers)
            set_boxes(*document.level(), state.scene, layer.name, scene.setup().layer(layer.name).boxes);
        state.scene.set_setup(scene.setup());
        for (const FormulaSource& formula : scene.formulas()) state.scene.set_formula(formula);
        scene.for_each([&](ShapeId, const Item& item) { state.scene.add(item); });
    });
    document.commit("Recover");
    return document;
}

void RecoveryCopy::discard() const {
    for (const std::string& file : {scene_path(), stem_ + ".origin", stem_ + ".level", stem_ + ".lock"})
        unlink(file.c_str());
}

std::optional<std::chrono::duration<double>> Recovery::update(const Document& document, bool at_once) {
    if (folder_.empty() || document.is_previewing()) return std::nullopt;
    if (writing_) writing_->poll();
    if (!document.is_modified()) discard();
    if (!document.is_modified() || document.revision() == copied_revision_) return std::nullopt;

    const auto start = std::chrono::steady_clock::now();
    const std::size_t size =
        document.scene().size() + (document.level() ? document.level()->placements.size() / 4 : 0);
    if (size > largest_prompt_copy && start < next_copy_) return next_copy_ - start;
    if (writing_ && !writing_->poll()) return std::chrono::milliseconds(200);

    copied_revision_ = document.revision();
    if (!own_) {
        std::error_code ignored;
        fs::create_directories(folder_, ignored);
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        own_ = RecoveryCopy::claim(fmt::format("{}/{}-{}", folder_, now, getpid()));
    }
    if (!own_) fail_with_errno(folder_, "keep a recovery copy");
    next_copy_ = start + rest_per_shape * size;
    std::optional<Job<bool>> last = std::exchange(writing_, {});
    if (size <= largest_prompt_copy || at_once) {
        own_->write(document.scene(), document.path(), document.level());
    } else {
        writing_.emplace(
            [&copy = *own_, scene = document.scene(), path = document.path(),
             level = document.level()](Progress&) {
                copy.write(scene, path, level);
                return true;
            },
            scheduling_);
    }
    if (last) last->take();
    return std::nullopt;
}

void Recovery::discard() {
    writing_.reset();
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
