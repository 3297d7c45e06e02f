#include "code/languages/patterns.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

/// std::regex recurses on each character, so longer lines are passed over.
constexpr std::size_t max_pattern_line = 1000;

const std::regex& compiled(std::string_view pattern) {
    thread_local std::map<std::string, std::regex, std::less<>> known;
    auto found = known.find(pattern);
    if (found == known.end()) found = known.emplace(pattern, std::regex(std::string(pattern))).first;
    return found->second;
}

bool search_lines(std::string_view pattern, std::string_view text, std::cmatch& match) {
    if (pattern.empty()) return false;
    const std::regex& expression = compiled(pattern);
    return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
        return line.size() <= max_pattern_line &&
               std::regex_search(line.data(), line.data() + line.size(), match, expression);
    });
}

}  // namespace

bool is_found(std::string_view pattern, std::string_view text) {
    std::cmatch match;
    return search_lines(pattern, text, match);
}

std::vector<std::string> groups_of(std::string_view pattern, std::string_view text) {
    std::cmatch match;
    if (!search_lines(pattern, text, match)) return {};
    return {match.begin() + 1, match.end()};
}

std::string rewritten(std::string_view text, const std::vector<Rewrite>& rewrites) {
    std::vector<const Rewrite*> made;
    for (const Rewrite& rewrite : rewrites) {
        if (rewrite.unless.empty() || text.find(rewrite.unless) == std::string_view::npos)
            made.push_back(&rewrite);
    }
    std::string result;
    for (const std::string_view original : lines_of(text)) {
        std::string line(original);
        for (const Rewrite* rewrite : made) {
            if (line.empty() || line.size() > max_pattern_line) break;
            line = std::regex_replace(line, compiled(rewrite->pattern), rewrite->replacement);
        }
        result += line + '\n';
    }
    result.pop_back();
    return result;
}

std::string filled(std::string_view form, Fillings fillings) {
    std::string result;
    for (std::size_t at = 0; at < form.size(); ++at) {
        const bool braced = form.substr(at).starts_with("${");
        const std::size_t begin = at + (braced ? 2 : 1);
        std::size_t end = begin;
        while (form[at] == '$' && end < form.size() && is_name_character(form[end])) ++end;
        const auto* filling = std::ranges::find_if(
            fillings, [&](const auto& one) { return one.first == form.substr(begin, end - begin); });
        if (filling == fillings.end()) {
            result += form[at];
        } else {
            result += filling->second;
            at = braced ? end : end - 1;
        }
    }
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        const std::string_view part = trimmed(text.substr(begin, end - begin));
        if (!part.empty()) parts.emplace_back(part);
        begin = end + 1;
    }
    return parts;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        lines.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return lines;
}

bool is_among(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

bool is_name_character(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0x80 || c == '_' || is_digit(c) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

std::vector<std::string_view> names_in(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t begin = 0; begin < text.size(); ++begin) {
        std::size_t end = begin;
        while (end < text.size() && is_name_character(text[end])) ++end;
        if (end > begin) names.push_back(text.substr(begin, end - begin));
        begin = end;
    }
    return names;
}

}  // namespace graze::usercode
