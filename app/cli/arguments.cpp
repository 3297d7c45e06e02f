#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/frames.hpp"
#include "cli/lessons.hpp"
#include "cli/reach.hpp"
#include "os/file_io.hpp"
#include "scene/player_fields.hpp"

namespace graze {
namespace {

/// The subcommands, with the options that they fill in.
class Subcommands {
public:
    explicit Subcommands(CLI::App& app) : app_(app) {
        add_pair_commands();
        add_formula_commands();
        add_recording_commands();
        add_level_commands();
        add_role_command();
        add_reach_command();
        add_frame_commands();
        add_classroom_commands();
    }

    int status = exit_done;

private:
    static void add_file(CLI::App* command, InputFile& file, const char* name = "FILE") {
        command->add_option(name, file.path, "A scene, a level (Tiled, LDtk or Godot) or an Aseprite sprite")
            ->required();
        add_level_option(command, file.level);
        add_pose_options(command, file);
    }

    static void add_pose_options(CLI::App* command, InputFile& file) {
        CLI::Option* const animation = command->add_option("--animation", file.animation,
                                                           "Take the shapes as they are in this animation");
        command->add_option("--time", file.time, "How many seconds into the animation; 0 by default")
            ->needs(animation);
        command->add_option("--frame", file.frame, "Which frame of a sprite, from 0")->excludes(animation);
    }

    /// For options that a command accepts, but that change nothing in it.
    static void hide_from_help(CLI::App* command, std::initializer_list<const char*> options) {
        for (const char* option : options) command->get_option(option)->group("");
    }

    static void add_level_option(CLI::App* command, std::string& level) {
        command->add_option("--level", level, "Which level of an LDtk project; the first by default");
    }

    static void add_formats(CLI::App* command, Format& format) {
        CLI::Option* const json = command->add_flag("--json", format.json, "Print JSON, at full precision");
        command->add_flag("--csv", format.csv, "Print CSV that is safe in a spreadsheet")->excludes(json);
    }

    void add_pair_commands() {
        CLI::App* command = app_.add_subcommand("pairs", "List the pairs of shapes that touch or overlap");
        add_file(command, pairs_.file);
        command->add_flag("--count", pairs_.count, "Print only how many there are");
        add_formats(command, pairs_.format);
        command->callback([this] { print_pairs(pairs_); });

        command = app_.add_subcommand("explain", "Print the math that decides one pair");
        add_file(command, explain_.file);
        command->add_option("A", explain_.a, "A shape's name, or #N for the Nth shape")->required();
        command->add_option("B", explain_.b, "Another shape")->required();
        command->add_flag_callback(
            "--markdown", [this] { explain_.markup = Markup::markdown; }, "Write it as Markdown");
        command
            ->add_flag_callback(
                "--latex", [this] { explain_.markup = Markup::latex; }, "Write it as LaTeX")
            ->excludes("--markdown");
        command->add_flag("--exact", explain_.with_exact,
                          "Add the exact check, also when the call is not close");
        command->callback([this] { print_explanation(explain_); });

        command =
            app_.add_subcommand("eval", R"(Answer cases, one {"a":SHAPE,"b":SHAPE} a line, as JSON Lines)");
        command->add_option("FILE", eval_.file, "The cases; standard input by default");
        command->add_flag("--json")->description("Accepted and not needed: the answers are always JSON");
        command->add_option("--model", eval_.model,
                            "Also answer \"hit\" as this engine would: an id, or a model file");
        command->callback([this] { answer_cases(eval_); });
    }

    void add_formula_commands() {
        CLI::App* command = app_.add_subcommand("audit", "Search for inputs where collision code is wrong");
        CLI::Option* const file =
            command->add_option("FILE", audit_.file, "A source file. Its code is built and run");
        command->add_option(
            "--pair", audit_.pair,
            "The shapes, like circle-rect: point, rect, circle, segment, capsule, triangle, convex, "
            "polygon or obb (a turned rect). A formula also takes ray-rect and the like");
        command->add_option("--query", audit_.query,
                            "What the code answers: overlap, push, sweep, ray or move");
        CLI::Option* const over =
            command->add_option("--over", audit_.over.path, "Try a mover on this level or scene");
        command->add_option("--level", audit_.over.level, "Which level of an LDtk project")->needs(over);
        command->add_option("--actor", audit_.actor, "WxH: the mover's size on that level")->needs(over);
        command->add_option("--speed", audit_.speed,
                            "The longest move to try, on either axis: for a mover, a sweep or a ray");
        command->add_option("--function", audit_.function, "Which function of FILE; the likeliest by default")
            ->needs(file);
        command->add_option("--language", audit_.language,
                            "The language of FILE or of --formula, if Graze guesses it wrongly");
        command->add_option("--bind", audit_.binds, "NAME=VALUE: what feeds one input, such as ball.size=a.r")
            ->allow_extra_args(false)
            ->needs(file);
        command->add_option("--adapter", audit_.adapter, "A file with your own adapter, in place of Graze's")
            ->needs(file);
        command
            ->add_option("--print", audit_.print,
                         "In place of the report: binding or adapter (nothing is run), test or handover")
            ->needs(file);
        CLI::Option* const run =
            command->add_option("--run", audit_.run, "A command that answers a JSON line for each case")
                ->excludes(file);
        CLI::Option* const model =
            command->add_option("--model", audit_.model, "An id from graze models, or a model file")
                ->excludes(file, run);
        command->add_option("--formula", audit_.formula, "A test for the built-in reader, which runs nothing")
            ->excludes(file, run, model);
        command->add_option("--numbers", audit_.numbers, "For --formula and --run: f64, f32 or i32")
            ->excludes(file, model);
        command
            ->add_option("--anchor", audit_.anchor,
                         "For --formula, what a rect's x, y is: corner (the default) or centre")
            ->excludes(file, run, model);
        command->add_flag("--y-up", audit_.y_up, "For --formula: top is the larger y")
            ->excludes(file, run, model);
        command->add_flag("--first", audit_.first, "For FILE and --run: stop at the first fault");
        command->add_flag("--json", audit_.json, "Print JSON")->excludes("--print");
        command->callback([this] { status = print_audit(audit_) ? exit_faults : exit_done; });

        app_.add_subcommand("models", "List the built-in engine models")->callback(print_models);
    }

    void add_recording_commands() {
        CLI::App* command = app_.add_subcommand("replay", "Find the collision bugs in a game's recording");
        command->add_option("FILE", replay_.file, "A recording: one JSON line a frame")->required();
        CLI::Option* const over =
            command->add_option("--over", replay_.over.path, "A level or a scene whose solids count too");
        add_level_option(command, replay_.over.level);
        command->get_option("--level")->needs(over);
        command->add_flag("--strict", replay_.strict,
                          "Also exit with 1 for a bad line, or if nothing was checked");
        command->add_flag("--json", replay_.json, "Print JSON");
        command->callback([this] { status = print_replay(replay_) ? exit_faults : exit_done; });

        command =
            app_.add_subcommand("logger", "Print a small source file with which a game writes recordings");
        command->add_option("LANGUAGE", logger_, "Such as python, lua or c++")->required();
        command->callback([this] { print_logger(logger_); });
    }

    void add_level_commands() {
        CLI::App* command = app_.add_subcommand("list", "List the shapes, in world coordinates");
        add_file(command, file_);
        command->add_flag("--json", json_, "Print JSON, with each shape's role and bounds");
        command->callback([this] { print_shapes(file_, json_); });

        command = app_.add_subcommand("lint", "Check hitboxes for cracks, steps, overlaps and more");
        command->add_option("FILE", lint_.files, "Scenes, levels (Tiled, LDtk or Godot) or Aseprite sprites")
            ->required();
        add_level_option(command, lint_.level);
        add_pose_options(command, lint_.pose);
        hide_from_help(command, {"--frame"});
        command->add_flag("--all-levels", lint_.all_levels, "Check every level of an LDtk project")
            ->excludes("--level");
        command->add_option("--min-gap", lint_.min_gap,
                            "Cracks and steps below this are findings; 1 by default");
        command->add_option("--actor", lint_.actor,
                            "Check passages for this shape, or for a size like 12x16");
        command->add_option("--speed", lint_.speed,
                            "Check for walls that the actor tunnels through, in units a second");
        command->add_option("--fps", lint_.frame_rate, "The frame rate for --speed; 60 by default");
        command->add_flag("--faults", lint_.faults_only, "Leave notes out of the list and the exit status");
        add_formats(command, lint_.format);
        command->callback([this] { status = print_findings(lint_) ? exit_faults : exit_done; });

        command = app_.add_subcommand("move", "Move one object, and save the level in place");
        add_file(command, move_.file);
        command
            ->add_option("--object", move_.object,
                         "A Tiled id, an LDtk iid, a Godot node path, or the name of a shape or a box")
            ->required();
        command->add_option("--by", move_.by, "How far to move it, as DX,DY")->required();
        command->callback([this] { move_object(move_); });

        command = app_.add_subcommand("convert", "Write any level as a scene file");
        add_file(command, file_, "IN");
        command->add_option("OUT", out_, "The scene file to write")->required();
        command->callback([this] { convert_to_scene(file_, out_); });
    }

    void add_frame_commands() {
        constexpr const char* animated = "An Aseprite sprite, a Godot scene, or a scene with a cut sheet";
        CLI::App* command =
            app_.add_subcommand("frames", "List the animations, or export every frame's boxes");
        command->add_option("FILE", frames_.path, animated)->required();
        command->add_flag("--json", frames_.json, "Print the boxes as plain JSON");
        command->add_option("-o,--output", frames_.out, "Write that JSON to this file");
        command->callback([this] { print_frames(frames_); });

        command = app_.add_subcommand("spar", "Say on which frames, and from how far, attacks connect");
        command->add_option("FILE", spar_.path, animated)->required();
        command->add_option("TARGET", spar_.other, "Another character, or a level; FILE itself by default");
        command->add_option("--animation", spar_.animation, "The attack; all of them by default");
        command->add_option("--pose", spar_.pose, "The animation that the target stands in");
        command->add_option("--distance", spar_.distance,
                            "From one character's axis to the other's; by default, one at which it hits");
        command->add_option("--height", spar_.height, "How far the target's feet are above the attacker's");
        command->add_flag("--json", spar_.json, "Print JSON");
        command->callback([this] { print_spar(spar_); });
    }

    void add_role_command() {
        CLI::App* command =
            app_.add_subcommand("role", "Correct what is solid, a ladder or a hazard, for a whole project");
        add_file(command, role_.file);
        hide_from_help(command, {"--animation", "--time", "--frame"});
        command
            ->add_option("ROLE", role_.role,
                         role_list() + "; art for tiles with no hitbox; auto to guess again")
            ->required();
        CLI::App* scopes = command->add_option_group("What it covers");
        scopes->require_option(1);
        constexpr std::array hints{"An object's id, or a shape's name", "A tile, like terrain#7",
                                   "A class, or a kind of entity",
                                   "An IntGrid value, like \"Collisions: walls\"", "A layer's name"};
        for (const RoleScope::Kind kind : all_scope_kinds) {
            scopes->add_option_function<std::string>(
                std::string("--") + name(kind),
                [this, kind](const std::string& text) {
                    role_.scope = {kind, text};
                },
                hints.at(static_cast<std::size_t>(kind)));
        }
        command->callback([this] { choose_role(role_); });
    }

    void add_reach_command() {
        CLI::App* command =
            app_.add_subcommand("reach", "Check what the player can get to, with its own physics");
        add_file(command, reach_.file);
        command->add_option("--actor", reach_.actor, "The player's size, like 12x16, or a shape's name");
        command->add_option("--from", reach_.from,
                            "A shape's name, or X,Y for the middle of the feet; the spawn by default");
        for (const PlayerField& field : player_fields()) {
            command
                ->add_option_function<std::string>(
                    flag_for(field.key),
                    [this, key = field.key](const std::string& text) { reach_.numbers[key] = text; },
                    std::string(field.meaning))
                ->type_name("NUMBER");
        }
        command->add_flag("--top-down", reach_.top_down,
                          "The game is seen from above: no gravity and no jump");
        command->add_flag("--closed-sides", reach_.closed_sides,
                          "The game stops the player at the level's sides");
        command->add_flag("--json", reach_.json, "Print JSON, with the inputs of each route");
        command->callback([this] { status = print_reach(reach_) ? exit_faults : exit_done; });
    }

    void add_classroom_commands() {
        CLI::App* command = app_.add_subcommand("render", "Draw the scene and its overlaps as SVG or PNG");
        add_file(command, render_.file);
        command
            ->add_option("-o,--output", render_.out,
                         "The file to write: a PNG if it ends in .png, and else an SVG")
            ->required();
        command->add_option("--width", render_.width, "In pixels; 1200 unless --height sets it")
            ->type_name("PIXELS");
        command->add_option("--height", render_.height, "In pixels; 800 unless --width sets it")
            ->type_name("PIXELS");
        command->add_option("--pair", render_.pair, "Two shapes whose construction is drawn too")
            ->expected(2);
        command->add_flag("--dark", render_.dark, "Use the dark theme");
        command->add_flag("--y-up", render_.y_up, "Let y run up, as in mathematics");
        command->callback([this] { render_figure(render_); });

        command = app_.add_subcommand("lessons", "List the course, or check lesson files");
        command->add_option("FILE", lessons_, "Lesson files to check and list, in place of the course");
        command->callback([this] { status = print_lessons(lessons_) ? exit_faults : exit_done; });

        command = app_.add_subcommand("marks", "Mark homework from the answers that students saved");
        command->add_option("LESSON", marks_.lesson, "The assignment's lesson file")->required();
        command->add_option("RESULTS", marks_.results, "Students' results files, or folders of them")
            ->required();
        add_formats(command, marks_.format);
        command->callback([this] { status = print_marks(marks_) ? exit_done : exit_bad_input; });
    }

    CLI::App& app_;
    RenderOptions render_;
    std::vector<std::string> lessons_;
    MarksOptions marks_;
    PairsOptions pairs_;
    ExplainOptions explain_;
    EvalOptions eval_;
    AuditOptions audit_;
    ReplayOptions replay_;
    std::string logger_;
    LintCommandOptions lint_;
    MoveOptions move_;
    RoleCommandOptions role_;
    ReachCommandOptions reach_;
    FramesOptions frames_;
    SparOptions spar_;
    InputFile file_;
    std::string out_;
    bool json_ = false;
};

}  // namespace

int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const InputFile&, const std::string& over)>& open_editor) {
    CLI::App app(
        "Graze: drag shapes, see exact overlaps live, read the math.\n"
        "With no subcommand it opens the editor. Subcommands need no display.",
        "graze");
    app.set_version_flag("--version", "graze " GRAZE_VERSION);
    app.footer("Exit status: 0 done, 1 faults or findings, 2 bad input or usage.");
    app.require_subcommand(0, 1);
    // On Windows it would take /levels/map.tmx for an option.
    app.allow_windows_style_options(false);

    InputFile to_edit;
    CLI::Option* const editing =
        app.add_option("FILE", to_edit.path,
                       "A scene, a level, a sprite, a recording, a lesson, a source file or a link to open");
    const CLI::Option* const level =
        app.add_option("--level", to_edit.level, "Which level of an LDtk project to open");
    std::string over;
    app.add_option("--over", over, "The level to play a recording over")->needs(editing);
    Subcommands commands(app);
    app.parse_complete_callback([&] {
        if ((*editing || *level) && !app.get_subcommands().empty())
            throw CLI::ExtrasError({*editing ? to_edit.path : "--level (put it after the subcommand)"});
    });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_done : exit_bad_input;
    }
    if (app.get_subcommands().empty()) open_editor(to_edit, over);
    if (std::fflush(stdout) != 0) fail_with_errno("standard output", "write");
    return commands.status;
}

}  // namespace graze
