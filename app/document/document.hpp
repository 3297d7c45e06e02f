#pragma once

#include <functional>
#include <utility>

#include "document/layer_table.hpp"
#include "document/selection.hpp"
#include "levels/level.hpp"
#include "scene/scene.hpp"

namespace graze {

/// The editor keeps no more contacts than this, so that a pile of shapes cannot fill memory.
inline constexpr std::size_t max_live_pairs = 1'000'000;
/// A large level gets this many more, which is room for a solid field of tiles.
inline constexpr std::size_t live_pairs_per_shape = 4;

/// The open scene, its live contacts, its selection and its history. Every edit goes through `preview`.
class Document {
public:
    explicit Document(const Scene& scene = {}, std::string path = {},
                      std::shared_ptr<const Level> level = {});

    /// What an edit may change.
    struct State {
        Scene scene;
        Selection selection;
    };
    using Change = std::function<void(State&)>;

    [[nodiscard]] const Scene& scene() const { return state_.scene; }
    /// The shapes that are not hidden.
    [[nodiscard]] const ContactSet& world() const { return world_; }
    [[nodiscard]] const LayerTable& layers() const { return layers_; }
    /// Null unless the scene was read from a level.
    [[nodiscard]] const std::shared_ptr<const Level>& level() const { return level_; }
    [[nodiscard]] const Selection& selection() const { return state_.selection; }
    /// Not an edit: it makes no undo step.
    void select(Selection selection) { state_.selection = std::move(selection); }

    /// Shows a frame of the scene's flipbook, or none for its rest pose. Not an edit either.
    void show_frame(std::optional<Playhead> playhead);

    /// The point of the first selected shape that was last clicked, if that shape still has it.
    [[nodiscard]] std::optional<std::size_t> chosen_point() const;
    void choose_point(ShapeId id, std::size_t index) { chosen_point_ = {id, index}; }
    void unchoose_point() { chosen_point_.reset(); }

    /// What becomes of a change that the open level's format cannot hold.
    enum class Unheld {
        refused,
        /// Taken to the nearest that it can hold, as suits a drag. Refused if there is none.
        rounded,
        /// For what is only shown, and for work that must not be lost.
        allowed,
    };
    /// Shows `change` applied to the state before any preview, so a drag can call it on every move.
    /// False if it is refused, as is any that would make an invalid shape.
    bool preview(const Change& change, Unheld unheld = Unheld::rounded);
    /// Why the last preview was refused, as a clause; empty if it was not. Each reason is given once.
    [[nodiscard]] std::string take_refusal() { return std::exchange(refusal_, {}); }
    /// Makes the preview one undo step, unless it changed nothing. `merge` joins it to a step just before
    /// with the same label.
    void commit(std::string label, bool merge = false);
    void cancel();
    [[nodiscard]] bool is_previewing() const { return before_preview_.has_value(); }

    /// What undo and redo would do; empty if nothing.
    [[nodiscard]] std::string undo_label() const { return undo_.empty() ? "" : undo_.back().label; }
    [[nodiscard]] std::string redo_label() const { return redo_.empty() ? "" : redo_.back().label; }
    void undo() { travel(undo_, redo_); }
    void redo() { travel(redo_, undo_); }
    void forget_history() { undo_.clear(); }

    /// Empty until the scene has a file.
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool is_modified() const { return version_ != saved_version_; }
    void mark_saved(std::string path);
    void mark_modified() { saved_version_ = 0; }

    /// What is known of the files on the disk.
    struct OnDisk {
        /// What each held when it was last read or written, which a save compares it with.
        FilesRead files;
        /// To notice a change without reading them.
        std::map<std::string, FileStamp> noticed;
        /// For a level: its files where they no longer have the bytes that it was read from, and its choices.
        std::map<std::string, std::string> bytes;
        Scene choices;
    } on_disk;
    /// Every file that the scene was read from or shows, which no other output may replace.
    [[nodiscard]] FilesRead inputs() const;

    // Stamps for caches. No two scenes share one, even in different documents.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Changes only with a commit, an undo or a redo.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    /// Stays the same while shapes only move or change size.
    [[nodiscard]] std::uint64_t listing_revision() const { return listing_revision_; }

private:
    struct HistoryStep {
        std::string label;
        State state;
        std::uint64_t version;
    };

    void show(State next);
    void rebuild_world();
    void travel(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to);

    State state_;
    ContactSet world_{max_live_pairs};
    LayerTable layers_;
    std::shared_ptr<const Level> level_;
    std::optional<std::pair<ShapeId, std::size_t>> chosen_point_;
    std::optional<State> before_preview_;
    std::vector<HistoryStep> undo_;
    std::vector<HistoryStep> redo_;
    std::string path_;
    std::string refusal_;
    std::uint64_t version_;
    std::uint64_t saved_version_;
    std::uint64_t revision_;
    std::uint64_t listing_revision_;
};

}  // namespace graze
