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

/// Outside comments and strings, code is the same in every code page, so Latin-1 will do for them all.
std::string from_code_page(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<unsigned char>(bytes[i]);
        if (byte < 0x80) {
            text += bytes[i];
            continue;
        }
        // Some compilers take a control of Latin-1 for a line end.
        const unsigned letter = byte <= 0xA0 ? 0xBF : byte;
        text += static_cast<char>(0xC0 | letter >> 6);
        text += static_cast<char>(0x80 | (letter & 0x3F));
        // The second byte of a Shift JIS or GBK letter may be a backslash, which would join the next line to
        // a comment.
        const std::string_view rest = bytes.substr(i + 1);
        if (rest.starts_with("\\\n") || rest.starts_with("\\\r")) ++i;
    }
    return text;
}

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

std::string source_text_of(const std::string& path) {
    const std::string bytes = read_file(path, max_code_bytes);
    try {
        return decode_text(bytes, path);
    } catch (const Failure&) {
        if (has_wide_encoding(bytes)) throw;
        return decode_text(from_code_page(bytes), path);
    }
}

UserCode load_code(const std::string& path, std::string_view language) {
    UserCode code{.name = path, .text = source_text_of(path)};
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
