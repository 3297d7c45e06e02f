#include "code/binding/user_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/syntax/outline.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"

namespace graze {
namespace {

using usercode::Language;

/// The start of a long file shows its language well enough.
constexpr std::size_t max_guessed_bytes = 32'768;

std::vector<const Language*> languages_for(std::string_view path) {
    const std::string ending = folded(std::filesystem::path(path).extension().string());
    std::vector<const Language*> found;
    for (const Language& language : usercode::languages()) {
        if (std::ranges::count(language.endings, ending) > 0) found.push_back(&language);
    }
    return found;
}

/// Lower is likelier. Many snippets parse in several grammars, so each language also has marks of its own.
long misfit_of(const Language& language, std::string_view text) {
    try {
        const usercode::Unit unit(language, "", text, usercode::Unit::Origin::main);
        const bool has_function =
            std::ranges::any_of(unit.declarations, [](const usercode::Declaration& one) {
                return one.kind == usercode::Declaration::Kind::function && one.has_body;
            });
        return (has_function ? 0 : 1000) +
               3 * static_cast<long>(std::min<std::size_t>(unit.tree.errors, 300)) -
               (language.finds("marks", text) ? 8 : 0) - (language.has("usual_guess") ? 1 : 0);
    } catch (const Failure&) {
        return 2000;
    }
}

std::string chosen_language(std::string_view text, std::string_view asked,
                            std::vector<const Language*> candidates) {
    if (!asked.empty()) return usercode::language_named(asked).id;
    if (candidates.size() == 1) return candidates[0]->id;
    if (candidates.empty()) {
        for (const Language& language : usercode::languages()) candidates.push_back(&language);
    }
    std::vector<long> misfits;
    misfits.reserve(candidates.size());
    for (const Language* one : candidates)
        misfits.push_back(misfit_of(*one, text.substr(0, max_guessed_bytes)));
    return candidates[std::ranges::min_element(misfits) - misfits.begin()]->id;
}

}  // namespace

UserCode load_code(const std::string& path, std::string_view language) {
    UserCode code{.name = path, .text = decode_text(read_file(path, max_code_bytes), path)};
    code.language = chosen_language(code.text, language, languages_for(path));
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    code.folder = folder.empty() ? "." : folder.string();
    return code;
}

UserCode pasted_code(std::string text, std::string_view language) {
    UserCode code{.name = "pasted code"};
    if (text.size() > max_code_bytes) {
        throw Failure(
            {.file = code.name, .cause = fmt::format("it is longer than {} MB", max_code_bytes >> 20)});
    }
    code.text = decode_text(std::move(text), code.name);
    code.language = chosen_language(code.text, language, {});
    return code;
}

bool is_source_file(std::string_view path) { return !languages_for(path).empty(); }

std::vector<LanguageName> language_names() {
    std::vector<LanguageName> names;
    for (const Language& language : usercode::languages()) names.push_back({language.id, language.title});
    return names;
}

}  // namespace graze
