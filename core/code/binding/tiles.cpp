#include "code/binding/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

using GridKind = GridForm::Kind;

constexpr double usual_tile = 16;
constexpr double usual_grid_side = 32;
constexpr double max_grid_side = 1024;
constexpr std::string_view free_words = "free empty walkable passable open can clear";

/// The number that `name` is declared to be.
std::optional<double> constant_named(const Project& project, std::string_view name) {
    if (name.empty()) return std::nullopt;
    if (is_digit(name[0])) return parse_number(name);
    const std::string pattern =
        fmt::format(R"(\b{}\b(?:[^=,\d]*=|\w*:\w*|:|) *\(?(\d+(\.\d+)?)\w* *\)? *([;,}}/#-]|$))", name);
    for (const auto& unit : project.units()) {
        if (unit->origin == Unit::Origin::stand_in || names_in(name).size() != 1) continue;
        for (const std::string_view line : lines_of(unit->text)) {
            const auto value = line.find(name) == std::string_view::npos ? Words() : groups_of(pattern, line);
            if (!value.empty()) return parse_number(value[0]);
        }
    }
    return std::nullopt;
}

std::string users_text(const Usage& usage) {
    std::string text;
    for (const Declaration* function : usage.reached) {
        if (function->unit->origin != Unit::Origin::stand_in)
            text += fmt::format("{}\n", function->node->text);
    }
    return text;
}

/// Empty if the code does not say: it may take the size as an input, or count in tiles.
std::optional<double> stated_tile_side(const Project& project, const Usage& usage) {
    const std::string text = users_text(usage);
    for (const std::string_view name : names_in(text)) {
        const auto value = is_tile_size(name) ? constant_named(project, name) : std::nullopt;
        if (value && *value > 0) return value;
    }
    for (const std::string_view line : lines_of(text)) {
        const auto divisor = groups_of(R"(/ *(\d{2,3}|[48]|[A-Z][A-Z_]*)(?:\.0*f?)?\b)", line);
        const auto value = divisor.empty() ? std::nullopt : constant_named(project, divisor[0]);
        if (value && *value > 2) return value;
    }
    const auto shift = groups_of(R"(>> *([2-7])\b)", text);
    return shift.empty() ? std::nullopt : std::optional<double>(1 << std::stoi(shift[0]));
}

void measure_grid(GridForm& grid, const Project& project, const Usage& usage) {
    double least = 0;
    double most = 0;
    double width = 0;
    const auto note = [&](std::string_view name) {
        const double length = constant_named(project, name).value_or(0);
        if (length < 1 || length > max_grid_side) return;
        least = least == 0 ? length : std::min(least, length);
        most = std::max(most, length);
        if (has_any(words_of(name), "w width cols columns")) width = length;
    };
    note(grid.outer);
    note(grid.inner);
    const std::string text = users_text(usage);
    for (const std::string_view name : names_in(text)) {
        if (is_grid_length(name)) note(name);
    }
    if (least == 0) least = most = usual_grid_side;
    grid.side = static_cast<std::size_t>(least);
    if (grid.kind == GridKind::flat) grid.inner = fmt::format("{}", width > 0 ? width : most);
    if (grid.outer.empty() || grid.kind == GridKind::flat) grid.outer = fmt::format("{}", most);
    if (grid.inner.empty()) grid.inner = fmt::format("{}", most);
}

Input number_called(const std::string& path, const std::string& type, bool is_whole) {
    return {.form = Input::Form::number,
            .path = path,
            .type = type,
            .format = {is_whole ? NumberFormat::Kind::whole : NumberFormat::Kind::real}};
}

void add_places(Input& tiles, const Language& language) {
    const bool is_callback = tiles.grid.kind == GridKind::callback;
    const std::string type(language.text(is_callback ? "double" : "index"));
    Input places{.form = Input::Form::list, .path = tiles.path + ".solid"};
    if (is_callback && language.has("typed"))
        places.type = filled(language.text("made_array"), {{"type", type}});
    for (const std::string& part : split(is_callback ? "x y side" : "first second", ' '))
        places.parts.push_back(number_called(fmt::format("{}[i].{}", places.path, part), type, !is_callback));
    tiles.form = Input::Form::tiles;
    tiles.is_unread = false;
    tiles.unknown_methods.clear();
    tiles.parts = {number_called(tiles.path + ".tile", "", false), std::move(places)};
}

/// The type of a list's elements, and its length as it is written.
std::optional<std::pair<std::string, std::string>> element_of(const Project& project,
                                                              const std::string& written) {
    const TypeText type = project.held(written);
    if (type.form == TypeText::Form::list) return std::pair(type.parts[0], type.length);
    const TypeText outer = project.resolved(written);
    if (outer.name == "pointer" && project.language().has("headers")) return std::pair(outer.parts[0], "");
    if (!project.language().has("typed")) return std::pair("", "");
    return std::nullopt;
}

/// What the code compares with: numbers, named constants, and the codes of characters.
std::vector<double> compared_values(const Project& project, const Usage& usage, bool& has_characters) {
    std::vector<double> values;
    const std::string text = users_text(usage);
    for (const std::string& part : split(rewritten(text, {{"[!=~]==?", "\n`"}}), '\n')) {
        const auto found = groups_of(R"(^` *(?:['"](.)['"]|(?:\w+(?:\.|::))?(\w+)))", part);
        if (found.empty()) continue;
        const auto value =
            found[0].empty() ? constant_named(project, found[1]) : std::optional<double>(found[0][0]);
        has_characters = has_characters || !found[0].empty();
        if (value && *value != 0 && std::ranges::count(values, *value) == 0) values.push_back(*value);
    }
    return values;
}

void fit_cells(const Input& tiles, const Project& project, const Usage& usage, Conventions& conventions,
               Fitting& fitting) {
    bool has_characters = false;
    std::vector<double> values = compared_values(project, usage, has_characters);
    if (!has_characters && std::ranges::count(values, 1) == 0) values.push_back(1);
    std::vector<std::pair<double, double>> choices;
    for (const bool is_solid : {true, false}) {
        for (const double value : values) {
            const double other = !has_characters ? 0
                                 : is_solid      ? (value == '.' ? ' ' : '.')
                                                 : (value == '#' ? 'X' : '#');
            choices.emplace_back(is_solid ? value : other, is_solid ? other : value);
        }
    }
    std::vector<std::string> options;
    options.reserve(choices.size());
    const auto shown = [&](double value) {
        return has_characters ? fmt::format("'{}'", static_cast<char>(value)) : fmt::format("{}", value);
    };
    for (const auto& [solid, empty] : choices)
        options.push_back(fmt::format("a solid tile is {} and an empty one {}", shown(solid), shown(empty)));
    const auto choice = choices[conventions.pick("cells", options)];
    for (std::size_t part = solid_cell; part < tiles.parts.size(); ++part) {
        const auto set = [&](const Input& number) {
            if (number.form != Input::Form::number) return;
            fitting.values[number.leaf] =
                fmt::format("{}", part == solid_cell ? choice.first : choice.second);
        };
        set(tiles.parts[part]);
        visit_inputs_in(tiles.parts[part].parts, set);
    }
}

}  // namespace

bool is_tile_size(std::string_view name) {
    const Words words = words_of(name);
    const bool is_bare = words.size() == 1 && is_among(name, "TILE CELL TS ts");
    return is_bare || (has_any(words, "tile cell block grid") && has_any(words, "size sz px")) ||
           (has_any(words, "tile cell") && has_any(words, "w width h height"));
}

bool is_grid_length(std::string_view name) {
    const Words words = words_of(name);
    return has_any(words, "cols columns rows") ||
           (has_any(words, "map level grid world") && has_any(words, "w width h height"));
}

bool is_solid_test(std::string_view name) {
    return has_any(words_of(name), "solid blocked wall blocks collides obstacle walkable passable free");
}

Input solid_test(const std::string& name, const std::string& path, const Project& project) {
    Input test{.name = name, .hint = name, .path = path};
    test.grid = {.kind = GridKind::callback, .tells_free = has_any(words_of(name), free_words)};
    add_places(test, project.language());
    return test;
}

void add_solid_tests(Input& record, const Project& project) {
    if (record.form != Input::Form::record || record.constructor || record.engine_type) return;
    for (const std::string& method : Names(record.unknown_methods)) {
        if (!is_solid_test(method)) continue;
        record.parts.push_back(solid_test(method, fmt::format("{}.{}", record.path, method), project));
        record.unknown_methods.erase(method);
        record.is_unread = false;
    }
}

bool fill_tiles(Input& input, const Seen& seen, const Project& project, const Usage& usage,
                const CellBuilder& build_cell) {
    const Language& language = project.language();
    if (seen.any(&Use::is_callback)) {
        if (language.text("callback").empty()) return false;
        const std::string type = input.type;
        input = solid_test(input.name, input.path, project);
        input.type = type;
        return true;
    }
    const bool has_two = seen.any(&Use::has_two_indices);
    if (!has_two && !seen.has_element()) return false;
    GridForm grid;
    Seen cell = seen.item({});
    std::string cell_type;
    const auto outer = element_of(project, input.type);
    if (has_two) {
        grid.kind = language.has("typed") ? GridKind::table : GridKind::keyed;
        cell_type = language.has("typed") ? input.type.substr(0, input.type.find('[')) : "";
    } else if (const auto inner = outer ? element_of(project, outer->first) : std::nullopt;
               inner && cell.has_element()) {
        grid = {.outer = outer->second, .inner = inner->second};
        cell_type = inner->first;
        cell = cell.item({});
    } else if (outer && cell.field_names().empty() && cell.item_count() == 0 &&
               has_any(words_of(input.name), "map tiles tile grid level cells data solid")) {
        grid.kind = GridKind::flat;
        cell_type = outer->first;
    } else {
        return false;
    }
    const bool is_enum = project.held(cell_type).name == "enum" && !language.text("enum_cell").empty();
    std::vector<Input> cells;
    bool has_characters = false;
    compared_values(project, usage, has_characters);
    for (const char* sort : {".solid_tile", ".empty_tile"}) {
        Input& made = cells.emplace_back(is_enum ? number_called(input.path + sort, cell_type, true)
                                                 : build_cell(input.path + sort, cell_type, cell));
        if (made.form != Input::Form::number && made.form != Input::Form::record) return false;
        made.is_character = has_characters && !language.has("typed");
        if (grid.kind == GridKind::keyed) break;
    }
    if (grid.kind != GridKind::keyed) measure_grid(grid, project, usage);
    input.grid = grid;
    add_places(input, language);
    for (Input& made : cells) input.parts.push_back(std::move(made));
    return true;
}

const Input* tiles_in(const CallInputs& inputs) {
    const Input* found = nullptr;
    visit_inputs_in(inputs.roots, [&](const Input& input) {
        if (!found && input.form == Input::Form::tiles) found = &input;
    });
    return found;
}

void fit_tiles(const Input& tiles, const Project& project, const Usage& usage, Conventions& conventions,
               Fitting& fitting) {
    const bool is_callback = tiles.grid.kind == GridKind::callback;
    const bool takes_size =
        std::ranges::count(fitting.values, "tile.size", [](const auto& entry) { return entry.second; }) > 0;
    const std::optional<double> stated = takes_size ? usual_tile : stated_tile_side(project, usage);
    const bool in_pixels =
        is_callback &&
        conventions.pick("callback", stated ? Words{tiles.name + " takes a column and a row",
                                                    tiles.name + " takes a position"}
                                            : Words{tiles.name + " takes a position"}) == (stated ? 1U : 0U);
    const double side = stated.value_or(in_pixels ? usual_tile : 1);
    fitting.values[tiles.parts[tile_side].leaf] = fmt::format("{}", side);
    const std::vector<Input>& places = tiles.parts[solid_places].parts;
    const auto set = [&](const Words& values) {
        for (std::size_t i = 0; i < places.size(); ++i) fitting.values[places[i].leaf] = values[i];
    };
    if (in_pixels) return set({"tile.x", "tile.y", "tile.size"});
    const bool may_count_from_one =
        project.language().has("counts_from_one") && tiles.grid.kind != GridKind::flat;
    const bool from_one =
        may_count_from_one && conventions.pick("base", {"tiles count from 1", "tiles count from 0"}) == 0;
    const std::string column = from_one ? "tile.column1" : "tile.column";
    const std::string row = from_one ? "tile.row1" : "tile.row";
    if (is_callback) return set({column, row, "1"});
    Words orders{tiles.name + " is indexed by row and then column",
                 tiles.name + " is indexed by column and then row"};
    const bool is_keyed = tiles.grid.kind == GridKind::keyed;
    if (is_keyed) std::swap(orders[0], orders[1]);
    const bool row_first = (conventions.pick("order", orders) == 0) != is_keyed;
    set(row_first ? Words{row, column} : Words{column, row});
    fit_cells(tiles, project, usage, conventions, fitting);
}

}  // namespace graze::usercode
