#include "code/runner/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <future>
#include <iterator>

#include "base/text.hpp"
#include "code/runner/adapter_writer.hpp"
#include "os/system.hpp"

namespace graze::usercode {
namespace {

constexpr std::size_t max_listed_headers = 6;

const Toolchain& installed_toolchain(const Language& language, const std::string& file) {
    for (const Toolchain& toolchain : language.toolchains) {
        if (std::ranges::all_of(toolchain.needs,
                                [](const std::string& name) { return find_program(name).has_value(); }))
            return toolchain;
    }
#ifdef GRAZE_WEB
    const std::string_view needed = language.id == "javascript"
                                        ? "the desktop app, or a browser with JavaScript Promise Integration"
                                        : "the desktop app; a browser runs only JavaScript";
#else
    const std::string needed = is_windows
                                   ? rewritten(language.install, {Rewrite{R"((\. On|, or on) Debian.*)", ""}})
                                   : language.install;
#endif
    throw MissingToolchain(
        {.file = file, .cause = fmt::format("running {} takes {}", language.title, needed)});
}

}  // namespace

Build::Build(const Binding& binding, const RunOptions& options, const Omissions& omissions)
    : plan_(binding.plan),
      language_(plan_->project.language()),
      toolchain_(installed_toolchain(language_, plan_->project.main().name)) {
    for (const std::string& name : toolchain_.harness) folder.write(name, language_file(name));
    auto asked = std::async(std::launch::async, [setup = setup_for(toolchain_.version), &options] {
        return run_tool(setup, options.cancelled).output;
    });
    const Slice slice = slice_for(*plan_, omissions);
    for (const Engine* engine : plan_->project.engines()) {
        const auto imports_it = [&](const auto& unit) {
            return unit->origin != Unit::Origin::stand_in && is_found(engine->imports, unit->text);
        };
        const bool suits =
            std::ranges::any_of(plan_->project.units(), imports_it) || !plan_->project.redefines(*engine);
        const auto unit = stand_in_of(language_, *engine);
        const auto is_kept = [&](const Declaration& one) { return slice.has(&one); };
        if (engine->probe.empty() || !suits || omissions.real_engines ||
            std::ranges::none_of(unit->declarations, is_kept))
            continue;
        if (find_program(engine->probe[0]) && run_tool(setup_for(engine->probe), options.cancelled).succeeded)
            real_.push_back(engine);
    }
    const AdapterText adapter = options.adapter.empty() ? AdapterText{write_adapter(binding, slice), ""}
                                                        : AdapterText{options.adapter, options.adapter_name};
    staged = stage(*plan_, slice, adapter, toolchain_, real_);
    for (const StagedFile& file : staged.files) folder.write(file.name, file.text);
    if (!toolchain_.build.empty()) {
        const Finished built = run_tool(setup_for(toolchain_.build), options.cancelled);
        if (!built.succeeded && !real_.empty()) throw UnsuitedEngine();
        if (!built.succeeded) fail_with(built.output);
    }
    const auto number = groups_of(R"((\d+(\.\d+)+))", asked.get());
    version = number.empty() ? toolchain_.title : fmt::format("{} {}", toolchain_.title, number[0]);
#ifdef GRAZE_WEB
    version = "this browser's JavaScript";
#endif
}

ChildSetup Build::setup_for(const Command& command) const {
    ChildSetup setup{.folder = folder.path(),
                     .environment = toolchain_.environment,
                     .memory_bytes = max_child_memory,
                     .file_bytes = max_child_file};
    setup.environment["TMPDIR"] = folder.path();
    for (const std::string& word : command) {
        if (word == "$files") {
            for (const StagedFile& file : staged.files) setup.command.push_back(file.name);
        } else if (word == "$classpath") {
            setup.command.push_back((is_windows ? ".;" : ".:") + environment_variable("CLASSPATH"));
        } else if (word == "$flags") {
            for (const Engine* engine : real_)
                std::ranges::copy(engine->flags, std::back_inserter(setup.command));
        } else {
            setup.command.push_back(word);
        }
    }
    return setup;
}

std::string Build::without_places(std::string_view text) const {
    std::vector<Rewrite> rewrites;
    rewrites.reserve(staged.files.size() + 1);
    for (const StagedFile& file : staged.files) {
        rewrites.push_back({fmt::format(R"( ?(at )?[^ ]*{}([:(]\d+([:,]\d+)?\)?)?:? ?)", file.name), " "});
    }
    rewrites.push_back({" +", " "});
    return last_words(rewritten(text, rewrites));
}

void Build::fail_with(std::string_view output) const {
    const std::vector<std::string_view> lines = lines_of(output);
    const auto error =
        std::ranges::find_if(lines, [&](std::string_view line) { return language_.finds("error", line); });
    const std::string_view from =
        error == lines.end() ? output
                             : output.substr(static_cast<std::size_t>(error->data() - output.data()));
    std::string message = without_places(error == lines.end() ? output : *error);
    if (const auto detail = groups_of(language_.text("error_detail"), from);
        !detail.empty() && message.ends_with("symbol")) {
        message += ": " + printable(detail[0]);
    }
    // Some toolchains give the place on the next line.
    auto place = staged.place_in(from.substr(0, from.find('\n', from.find('\n') + 1)));
    // A linker knows no lines.
    if (const auto name = groups_of(language_.text("undefined"), message); !name.empty()) {
        place = staged.first_call_of(name[0]);
        message = fmt::format("{} is called, but nothing defines it", name[0]);
    }
    if (const Names& missing = plan_->project.missing(); !missing.empty()) {
        std::vector<std::string> names(missing.begin(), missing.end());
        names.resize(std::min(names.size(), max_listed_headers));
        message +=
            fmt::format(". Graze did not find {}", printable(fmt::format("{}", fmt::join(names, ", "))));
    }
    if (!toolchain_.lacks.empty() && is_found("Parse Error|expected|[fF]eature", message))
        message += fmt::format("{} {}", message.ends_with('.') ? "" : ".", toolchain_.lacks);
    if (place) throw Failure({.file = place->file, .line = place->line, .cause = message});
    throw Failure({.file = plan_->project.main().name,
                   .cause = fmt::format(
                       "the call of {} could not be built: {}. Check the binding, or take over the adapter",
                       plan_->function->name, message.empty() ? "the toolchain gave no reason" : message)});
}

}  // namespace graze::usercode
