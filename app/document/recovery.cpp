#include "document/recovery.hpp"

#include <fmt/core.h>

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

void remove_file(const std::string& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

/// `[[path, text], …]`
std::string table_json(const std::map<std::string, std::string>& table) {
    std::string rows;
    for (const auto& [path, text] : table)
        rows += fmt::format("{}[{}, {}]", rows.empty() ? "" : ", ", json_string(path), json_string(text));
    return "[" + rows + "]";
}

std::map<std::string, std::string> table_in(const MarkupRef& root) {
    if (root.number("graze_recovery") != 1) root.fail("the recovery copy is damaged, or from a newer Graze");
    std::map<std::string, std::string> table;
    for (const MarkupRef& file : root["files"].items()) {
        if (const std::vector<MarkupRef> row = file.items(); row.size() == 2)
            table[row[0].raw->text] = row[1].raw->text;
    }
    return table;
}

}  // namespace

Snapshot::Snapshot(const Document& document)
    : scene(document.scene()),
      path(document.path()),
      level(document.level()),
      read(document.on_disk.files.read) {
    for (const auto& each : document.on_disk.bytes) saved.insert(each.first);
}

std::optional<RecoveryCopy> RecoveryCopy::claim(const std::string& stem) {
    std::optional<LockFile> lock = LockFile::try_hold(stem + ".lock");
    if (!lock) return std::nullopt;
    return RecoveryCopy(stem, std::move(*lock));
}

std::string RecoveryCopy::original_path() const {
    try {
        return read_file(stem_ + ".origin");
    } catch (const Failure&) {
        return {};
    }
}

void RecoveryCopy::write(const Snapshot& work) const {
    FileContents files{
        {stem_ + ".origin", work.path},
        {stem_ + ".read", fmt::format(R"({{"graze_recovery": 1, "files": {}}})", table_json(work.read))}};
    Scene rest = work.scene;
    if (work.level) {
        const WrittenLevel written = write_back(*work.level, work.scene);
        std::map<std::string, std::string> texts;
        // A file that was saved and then undone differs from the disk too.
        for (const MarkupFile& file : work.level->files) {
            if (work.saved.contains(file.path)) texts[file.path] = file.text;
        }
        for (const auto& [file, text] : written.texts) texts[file->path] = text;
        // JSON cannot hold a binary file, so that gets a copy of its own.
        if (const MarkupFile& own = work.level->files.front(); own.is_binary) {
            files[stem_ + ".bytes"] = written.bytes_of(own);
            texts.erase(own.path);
        }
        files[stem_ + ".level"] = fmt::format(R"({{"graze_recovery": 1, "level": {}, "files": {}}})",
                                              json_string(work.level->level_name), table_json(texts));
        rest = without_shapes(work.scene);
        for (const ShapeId id : written.unsaved_shapes) rest.add(work.scene.at(id));
    }
    files[scene_path()] = scene_file_text(scene_path(), rest);
    write_files(files);
    if (!work.level) remove_file(stem_ + ".level");
    if (!files.contains(stem_ + ".bytes")) remove_file(stem_ + ".bytes");
}

Fingerprint RecoveryCopy::basis_of(const std::string& path) const {
    if (stamp_of(stem_ + ".read") != FileStamp{}) {
        const MarkupFile notes(stem_ + ".read", read_file(stem_ + ".read"));
        return table_in({&notes, &notes.root})[path];
    }
    // The first release kept no fingerprints, but wrote this file once, at the first edit.
    const bool is_newer = std::get<2>(stamp_of(path)) > std::get<2>(stamp_of(stem_ + ".origin"));
    return is_newer ? Fingerprint() : fingerprint_of_file(path);
}

Document RecoveryCopy::read() const {
    settle_interrupted_save(scene_path());
    const Scene scene = load_scene(scene_path());
    const std::string path = original_path();
    if (stamp_of(stem_ + ".level") == FileStamp{}) {
        Document document(scene, path);
        if (!path.empty()) document.on_disk = {{{{path, basis_of(path)}}}, {{path, stamp_of(path)}}};
        return document;
    }
    const MarkupFile notes(stem_ + ".level", read_file(stem_ + ".level"));
    const MarkupRef root{&notes, &notes.root};
    const std::map<std::string, std::string> texts = table_in(root);
    std::map<std::string, std::string> on_disk;
    const auto read_patched = [&](const std::string& file) {
        const bool is_binary = file == path && stamp_of(stem_ + ".bytes") != FileStamp{};
        if (!is_binary && !texts.contains(file)) return read_file(file);
        on_disk[file] = stamp_of(file) == FileStamp{} ? "" : read_file(file);
        return is_binary ? read_file(stem_ + ".bytes") : encode_like(on_disk[file], texts.at(file));
    };
    Document document = open_document(path, {root.text("level"), true, read_patched});
    for (const auto& each : on_disk) document.on_disk.files.read[each.first] = basis_of(each.first);
    document.on_disk.files.read[setup_path(path)] = basis_of(setup_path(path));
    if (document.level())
        document.on_disk.files.read[document.level()->roles_path] = basis_of(document.level()->roles_path);
    document.on_disk.bytes = std::move(on_disk);
    document.preview(
        [&](Document::State& state) {
            change_setup(*document.level(), state.scene, scene.setup());
            for (const FormulaSource& formula : scene.formulas()) state.scene.set_formula(formula);
            scene.for_each([&](ShapeId, const Item& item) { state.scene.add(item); });
        },
        Document::Unheld::allowed);
    document.commit("Recover");
    // Most of the work came in with the files, so an undo would take back only a part.
    document.forget_history();
    return document;
}

void RecoveryCopy::discard() const {
    for (const std::string& file : {scene_path(), stem_ + ".origin", stem_ + ".level", stem_ + ".bytes",
                                    stem_ + ".read", stem_ + ".lock"})
        remove_file(file);
}

std::optional<std::chrono::duration<double>> Recovery::update(const Document& document, bool at_once) {
    if (folder_.empty() || document.is_previewing()) return std::nullopt;
    if (writing_) writing_->poll();
    if (!document.is_modified()) discard();
    if (!document.is_modified() || document.version() == copied_revision_) return std::nullopt;

    const auto start = std::chrono::steady_clock::now();
    const std::size_t size =
        document.scene().size() + (document.level() ? document.level()->placements.size() / 4 : 0);
    if (size > largest_prompt_copy && start < next_copy_) return next_copy_ - start;
    if (writing_ && !writing_->poll()) return std::chrono::milliseconds(200);

    copied_revision_ = document.version();
    if (!own_) {
        std::error_code ignored;
        fs::create_directories(folder_, ignored);
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        own_ = RecoveryCopy::claim(fmt::format("{}/{}-{}", folder_, now, process_id()));
    }
    if (!own_) fail_with_errno(folder_, "keep a recovery copy");
    next_copy_ = start + rest_per_shape * size;
    std::optional<Job<bool>> last = std::exchange(writing_, {});
    if (size <= largest_prompt_copy || at_once) {
        own_->write(Snapshot(document));
    } else {
        writing_.emplace(
            [&copy = *own_, work = Snapshot(document)](Progress&) {
                copy.write(work);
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
        const std::string file = entry->path().string();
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
