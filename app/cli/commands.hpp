#pragma once

#include <optional>
#include <string>

#include "explain/derivation.hpp"
#include "levels/open.hpp"

// The subcommands. Each prints to standard output, and throws Failure for bad input.
namespace graze {

/// A file in any format that Graze opens.
struct InputFile {
    std::string path;
    /// Of an LDtk project.
    std::string level;
    /// What to pose it by, and how many seconds into that.
    std::string animation;
    std::optional<double> time;
    /// Of a sprite, from 0.
    std::optional<int> frame;
};
void print_warnings(const Opened& opened);
/// Prints its warnings.
[[nodiscard]] Opened open_input(const InputFile& file, bool with_art = false);

struct Format {
    bool json = false;
    bool csv = false;
};

struct PairsOptions {
    InputFile file;
    bool count = false;
    Format format;
};
void print_pairs(const PairsOptions& options);

void print_shapes(const InputFile& file, bool json);

struct MoveOptions {
    InputFile file;
    std::string object;
    std::string by;
};
void move_object(const MoveOptions& options);

struct RoleCommandOptions {
    InputFile file;
    RoleScope scope;
    std::string role;
};
void choose_role(const RoleCommandOptions& options);

void convert_to_scene(const InputFile& file, const std::string& out);

struct LintCommandOptions {
    std::vector<std::string> files;
    std::string level;
    /// Only its animation and time.
    InputFile pose;
    bool all_levels = false;
    bool faults_only = false;
    std::optional<double> min_gap, speed, frame_rate;
    std::optional<std::string> actor;
    Format format;
};
/// Returns whether there are any.
bool print_findings(const LintCommandOptions& options);

/// By its name, or as "#N". Throws Failure.
[[nodiscard]] ShapeId find_shape(const Scene& scene, const std::string& file, const std::string& wanted);

struct ExplainOptions {
    InputFile file;
    std::string a;
    std::string b;
    Markup markup = Markup::text;
    bool with_exact = false;
};
void print_explanation(const ExplainOptions& options);

struct RenderOptions {
    InputFile file;
    std::string out;
    /// The names of A and B, whose construction is drawn.
    std::vector<std::string> pair;
    bool dark = false;
    bool y_up = false;
    /// In pixels.
    std::optional<double> width;
    std::optional<double> height;
};
void render_figure(const RenderOptions& options);

struct ReplayOptions {
    std::string file;
    /// Without a path, only the recording's own shapes count.
    InputFile over;
    bool strict = false;
    bool json = false;
};
/// Returns whether there are events or, if `strict`, anything that was not checked.
bool print_replay(const ReplayOptions& options);

void print_logger(const std::string& language);

struct EvalOptions {
    std::string file = "-";
    std::optional<std::string> model;
};
void answer_cases(const EvalOptions& options);

/// It audits one of `file`, `run`, `formula` and `model`.
struct AuditOptions {
    std::optional<std::string> file, run, formula, model;
    std::string pair;
    /// Empty to work it out from the file.
    std::string query;
    std::string function;
    std::string language;
    std::vector<std::string> binds;
    std::optional<std::string> adapter;
    std::optional<std::string> numbers;
    std::string anchor = "corner";
    bool y_up = false;
    bool first = false;
    /// For a mover: a level to try it on, its size there as WxH, and its longest move.
    InputFile over;
    std::string actor;
    std::optional<double> speed;
    /// "binding", "adapter", "test" or "handover", to print in place of the report.
    std::string print;
    bool json = false;
};
/// Returns whether it found a fault.
bool print_audit(const AuditOptions& options);

void print_models();

}  // namespace graze
