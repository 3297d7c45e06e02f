#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>

#include "cli/commands.hpp"
#include "formats/file_io.hpp"

namespace graze {

int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const std::string&)>& open_editor) {
    CLI::App app(
        "Graze: drag shapes, see exact overlaps live, read the math.\n"
        "With no subcommand it opens the editor. Subcommands need no display.",
        "graze");
    app.set_version_flag("--version", "graze " GRAZE_VERSION);
    app.footer("Exit status: 0 done, 1 faults found, 2 bad input or usage.");
    app.require_subcommand(0, 1);
    std::string file_to_edit;
    const CLI::Option* const editing = app.add_option("FILE", file_to_edit, "A scene to open in the editor");

    PairsOptions pairs;
    CLI::App* command = app.add_subcommand("pairs", "List the pairs of shapes that touch or overlap");
    command->add_option("FILE", pairs.file, "A scene")->required();
    command->add_flag("--count", pairs.count, "Print only how many there are");
    command->add_flag("--json", pairs.json, "Print JSON, at full precision");
    command->callback([&] { print_pairs(pairs); });

    ExplainOptions explain;
    command = app.add_subcommand("explain", "Print the math that decides one pair");
    command->add_option("FILE", explain.file, "A scene")->required();
    command->add_option("A", explain.a, "A shape's name, or #N for the Nth shape")->required();
    command->add_option("B", explain.b, "Another shape")->required();
    command->callback([&] { print_explanation(explain); });

    EvalOptions eval;
    command = app.add_subcommand("eval", R"(Answer cases, one {"a":SHAPE,"b":SHAPE} a line, as JSON Lines)");
    command->add_option("FILE", eval.file, "The cases; standard input by default");
    command->add_flag("--json")->description("Accepted and not needed: the answers are always JSON");
    command->add_option("--model", eval.model,
                        "Also answer \"hit\" as this engine would: an id, or a model file");
    command->callback([&] { answer_cases(eval); });

    int status = exit_done;
    AuditOptions audit;
    command = app.add_subcommand("audit", "Search for inputs where a collision formula is wrong");
    command->add_option("--pair", audit.pair,
                        "point-rect, rect-rect, point-circle, circle-circle or circle-rect");
    CLI::Option* const model =
        command->add_option("--model", audit.model, "An id from graze models, or a model file");
    command->add_option("--formula", audit.formula, "The test: an expression, statements or a whole function")
        ->excludes(model);
    command->add_option("--numbers", audit.numbers, "f64 (the default), f32 or i32")->excludes(model);
    command->add_option("--anchor", audit.anchor, "What a rect's x, y is: corner (the default) or centre")
        ->excludes(model);
    command->add_flag("--json", audit.json, "Print JSON");
    command->callback([&] { status = print_audit(audit) ? exit_faults : exit_done; });

    app.add_subcommand("models", "List the built-in engine models")->callback(print_models);

    app.parse_complete_callback([&] {
        if (*editing && !app.get_subcommands().empty()) throw CLI::ExtrasError({file_to_edit});
    });
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_done : exit_bad_input;
    }
    if (app.get_subcommands().empty()) open_editor(file_to_edit);
    if (std::fflush(stdout) != 0) fail_with_errno("standard output", "write");
    return status;
}

}  // namespace graze
