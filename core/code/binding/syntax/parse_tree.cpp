#include "code/binding/syntax/parse_tree.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tree_sitter/api.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

#ifdef GRAZE_WEB
#include "base/web/page.hpp"
#endif

extern "C" {
using Grammar = const TSLanguage*();
Grammar tree_sitter_c, tree_sitter_cpp, tree_sitter_c_sharp, tree_sitter_gdscript, tree_sitter_go,
    tree_sitter_java, tree_sitter_javascript, tree_sitter_lua, tree_sitter_python, tree_sitter_rust,
    tree_sitter_typescript;
}

namespace graze::usercode {
namespace {

#ifdef GRAZE_WEB
/// The page fetches it the first time, and answers with its address or with what went wrong.
const TSLanguage* grammar_of(const Language& language) {
    const std::string answer = wait_for_answer("grammar", {language.id});
    if (!is_digit(answer.at(0)))
        throw Failure(
            {.cause = fmt::format("the part that reads {} could not be loaded: {}", language.title, answer)});
    return reinterpret_cast<const TSLanguage*>(std::stoul(answer));
}
#else
const TSLanguage* grammar_of(const Language& language) {
    static const std::map<std::string_view, Grammar*> grammars{{"c", tree_sitter_c},
                                                               {"cpp", tree_sitter_cpp},
                                                               {"csharp", tree_sitter_c_sharp},
                                                               {"gdscript", tree_sitter_gdscript},
                                                               {"go", tree_sitter_go},
                                                               {"java", tree_sitter_java},
                                                               {"javascript", tree_sitter_javascript},
                                                               {"lua", tree_sitter_lua},
                                                               {"python", tree_sitter_python},
                                                               {"rust", tree_sitter_rust},
                                                               {"typescript", tree_sitter_typescript}};
    return grammars.at(language.id)();
}
#endif

class TreeCopier {
public:
    TreeCopier(TSNode root, Source source) : cursor_(ts_tree_cursor_new(root)), source_(std::move(source)) {}
    TreeCopier(const TreeCopier&) = delete;
    ~TreeCopier() { ts_tree_cursor_delete(&cursor_); }

    Node copy(std::size_t depth) {
        const TSNode from = ts_tree_cursor_current_node(&cursor_);
        const char* field = ts_tree_cursor_current_field_name(&cursor_);
        const std::size_t begin = ts_node_start_byte(from);
        if (depth > max_code_depth) {
            source_.fail(begin, fmt::format("the code nests more than {} deep", max_code_depth));
        }
        Node node{.type = ts_node_type(from),
                  .field = field ? field : "",
                  .text = source_.text.substr(begin, ts_node_end_byte(from) - begin),
                  .begin = begin,
                  .line = ts_node_start_point(from).row + std::size_t{1}};
        node.named = ts_node_is_named(from) || node.type == "this";
        if (ts_node_is_error(from) || ts_node_is_missing(from)) ++errors;
        if (!ts_tree_cursor_goto_first_child(&cursor_)) return node;
        do {
            Node child = copy(depth + 1);
            // Lua has no node around a call that stands as a statement.
            if (child.type == "function_call" && node.is("block chunk")) child.field = "statement";
            if (!child.type.ends_with("comment")) node.children.push_back(std::move(child));
        } while (ts_tree_cursor_goto_next_sibling(&cursor_));
        ts_tree_cursor_goto_parent(&cursor_);
        return node;
    }

    std::size_t errors = 0;

private:
    TSTreeCursor cursor_;
    Source source_;
};

std::string without_common_indent(std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(text);
    const auto first = std::ranges::find_if(lines, [](auto line) { return !trimmed(line).empty(); });
    if (first == lines.end()) return std::string(text);
    const std::string_view indent = first->substr(0, first->find_first_not_of(" \t"));
    std::string result;
    for (const std::string_view line : lines) {
        result += line.substr(line.starts_with(indent) ? indent.size() : 0);
        result += '\n';
    }
    return result;
}

std::string without_trailing_spaces(std::string_view text) {
    std::string result;
    for (const std::string_view line : lines_of(text)) {
        result += line.substr(0, line.find_last_not_of(" \t") + 1);
        result += '\n';
    }
    result.pop_back();
    return result;
}

/// C's headers open `extern "C" {` in one `#ifdef` and close it in another, which makes no tree.
std::string without_linkage_guards(std::string_view text) {
    std::vector<std::string_view> lines = lines_of(text);
    for (std::size_t i = 0; i + 2 < lines.size(); ++i) {
        if (!lines[i].ends_with("__cplusplus") && !lines[i].ends_with("__cplusplus)")) continue;
        const std::size_t end = i + (trimmed(lines[i + 2]) == "{" && i + 3 < lines.size() ? 3 : 2);
        if (is_found(R"(^\s*(extern "C" *\{?|\};?)\s*(/[/*].*)?$)", lines[i + 1]) &&
            is_found("^ *# *endif", lines[end]))
            std::fill_n(lines.begin() + static_cast<std::ptrdiff_t>(i), end - i + 1, "");
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

/// Macros that export a class, open a namespace or mark a member for a tool hide what follows from the
/// grammar.
std::string without_marker_macros(std::string_view text) {
    static const std::vector<Rewrite> rewrites{
        {R"(^([^#]*?)\b[A-Z0-9_]+_(API|EXPORT) )", "$1"},
        {R"(^(\s*(?:class|struct)) +[A-Z][A-Z0-9_]{2,}(?= +(?!final\b)[A-Z]\w* *(:|\{|$)))", "$1"},
        {R"(^\s*([A-Z_]*(NAMESPACE|\bNS_|_NS_)[A-Z_]*|Q_OBJECT|GENERATED_\w+|U(CLASS|STRUCT|ENUM|PROPERTY|FUNCTION))(\(.*\))?;?$)",
         ""}};
    std::string result;
    for (const std::string_view line : lines_of(text)) {
        // Patterns are slow, and most lines have no word in capitals.
        const bool has_capitals = std::ranges::adjacent_find(line, [](char first, char second) {
                                      return first >= 'A' && first <= 'Z' && second >= 'A' && second <= 'Z';
                                  }) != line.end();
        result += has_capitals ? rewritten(line, rewrites) : std::string(line);
        result += '\n';
    }
    result.pop_back();
    return result;
}

bool calls_for(const Wrapper& wrapper, const Node& node) {
    const Node* declarator = node.in_field("declarator");
    while (declarator && declarator->is("reference_declarator pointer_declarator"))
        declarator = &declarator->children.back();
    if (node.is("function_definition") && declarator && declarator->of_type("qualified_identifier"))
        return false;
    if (node.is("class_specifier struct_specifier namespace_definition impl_item trait_item mod_item"))
        return false;
    return std::ranges::any_of(node.children, [&](const Node& child) {
        return std::ranges::any_of(wrapper.when,
                                   [&](std::string_view pair) {
                                       const std::size_t mark = pair.find('>');
                                       return pair.substr(0, mark) == node.type &&
                                              pair.substr(mark + 1) == child.type;
                                   }) ||
               calls_for(wrapper, child);
    });
}

std::string wrapped(const Wrapper& wrapper, const Node& root, std::string text, bool functions_only) {
    std::size_t begin = text.size();
    std::size_t end = 0;
    for (const Node& child : root.children) {
        if (child.is("import_declaration package_declaration using_directive import_statement")) continue;
        if (functions_only && !(child.is("function_definition function_item") && calls_for(wrapper, child)))
            continue;
        begin = std::min(begin, child.begin);
        end = child.end();
    }
    if (end < begin) return text;
    return text.insert(end, wrapper.after).insert(begin, wrapper.before);
}

}  // namespace

const Node* Node::in_field(std::string_view fields) const {
    const auto found =
        std::ranges::find_if(children, [&](const Node& n) { return is_among(n.field, fields); });
    return found == children.end() ? nullptr : &*found;
}

const Node* Node::of_type(std::string_view types) const {
    const auto found = std::ranges::find_if(children, [&](const Node& n) { return n.is(types); });
    return found == children.end() ? nullptr : &*found;
}

std::string_view Node::text_of(std::string_view fields) const {
    const Node* child = in_field(fields);
    return child ? child->text : std::string_view();
}

std::vector<const Node*> Node::named_children() const {
    std::vector<const Node*> found;
    for (const Node& child : children) {
        if (child.named) found.push_back(&child);
    }
    return found;
}

ParseTree parse_tree(const Language& language, std::string_view text, const std::string& name) {
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar_of(language));
    const TSInput input{.payload = &text,
                        .read =
                            [](void* payload, uint32_t offset, TSPoint, uint32_t* count) {
                                const auto& all = *static_cast<std::string_view*>(payload);
                                const std::string_view rest =
                                    all.substr(std::min<std::size_t>(offset, all.size()));
                                *count = static_cast<uint32_t>(rest.size());
                                return rest.data();
                            },
                        .encoding = TSInputEncodingUTF8};
    // Recovering from errors can take quadratic time. The parser reports every hundred steps or so.
    std::size_t reports_left = 1000 + text.size() / 4;
    const TSParseOptions options{.payload = &reports_left, .progress_callback = [](TSParseState* state) {
                                     return --*static_cast<std::size_t*>(state->payload) == 0;
                                 }};
    const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree(
        ts_parser_parse_with_options(parser.get(), nullptr, input, options), ts_tree_delete);
    if (!tree)
        throw Failure({.file = name, .cause = fmt::format("this does not read as {}", language.title)});
    TreeCopier copier(ts_tree_root_node(tree.get()), {name, text});
    Node root = copier.copy(0);
    return {std::move(root), copier.errors};
}

std::string made_whole(const Language& language, std::string_view text, const std::string& name) {
    std::string plain = rewritten(text, language.respellings);
    if (language.has("indented")) return without_common_indent(plain);
    plain += '\n';
    // After a space at the end of a `#define`, the grammar takes the next line for its value.
    if (language.has("headers"))
        plain = without_marker_macros(without_linkage_guards(without_trailing_spaces(plain)));
    if (language.wrappers.empty()) return plain;
    const ParseTree tree = parse_tree(language, plain, name);
    for (const Wrapper& wrapper : language.wrappers) {
        if (!wrapper.when.empty() && calls_for(wrapper, tree.root)) {
            return wrapped(wrapper, tree.root, plain, !language.has("classes_only"));
        }
        if (!wrapper.when.empty() || tree.errors == 0) continue;
        std::string attempt = wrapped(wrapper, tree.root, plain, false);
        if (parse_tree(language, attempt, name).errors == 0) return attempt;
    }
    return plain;
}

}  // namespace graze::usercode
