#pragma once

#include <functional>

#include "editor/selection.hpp"
#include "scene/scene.hpp"

namespace graze {

/// The editor keeps no more contacts than this, so that a pile of shapes cannot fill memory.
inline constexpr std::size_t max_live_pairs = 1'000'000;

/// The open scene, its live contacts, its selection and its history. Every edit goes through `preview`.
class Document {
public:
    explicit Document(const Scene& scene = {}, std::string path = {});

    /// What an edit may change.
    struct State {
        Scene scene;
        Selection selection;
    };
    using Change = std::function<void(State&)>;

    [[nodiscard]] const Scene& scene() const { return state_.scene; }
    /// The shapes that are not hidden.
    [[nodiscard]] const ContactSet& world() const { return world_; }
    [[nodiscard]] const Selection& selection() const { return state_.selection; }
    /// Not an edit: it makes no undo step.
    void select(Selection selection) { state_.selection = std::move(selection); }

    /// Shows `change` applied to the state before any preview, so a drag can call it on every move.
    /// Refused, with false, if it would make an invalid shape.
    bool preview(const Change& change);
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

    /// Empty until the scene has a file.
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool is_modified() const { return version_ != saved_version_; }
    void mark_saved(std::string path);
    void mark_modified() { saved_version_ = 0; }

    // Stamps for caches. No two scenes share one, even in different documents.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Stays the same while shapes only move or change size.
    [[nodiscard]] std::uint64_t listing_revision() const { return listing_revision_; }

private:
    struct HistoryStep {
        std::string label;
        State state;
        std::uint64_t version;
    };

    void show(State next);
    void travel(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to);

    State state_;
    ContactSet world_{max_live_pairs};
    std::optional<State> before_preview_;
    std::vector<HistoryStep> undo_;
    std::vector<HistoryStep> redo_;
    std::string path_;
    std::uint64_t version_;
    std::uint64_t saved_version_;
    std::uint64_t revision_;
    std::uint64_t listing_revision_;
};

}  // namespace graze
