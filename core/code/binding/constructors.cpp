#include <algorithm>

#include "code/binding/inputs.hpp"

namespace graze::usercode {
namespace {

class FieldFinder {
public:
    explicit FieldFinder(const Declaration& constructor) : constructor_(constructor) {
        found.names.resize(constructor.parameters.size());
    }

    void read(const Expr& expr) {
        if (expr.kind == Expr::Kind::other) {
            for (const Expr& part : expr.parts) read(part);
        } else if (expr.kind == Expr::Kind::pair && !expr.parts.empty()) {
            note(expr.text, expr.parts[0]);
        } else if (expr.kind == Expr::Kind::assign && expr.text == "=" && expr.parts.size() == 2) {
            read_assignment(expr.parts[0], expr.parts[1]);
        } else if (expr.kind != Expr::Kind::string) {
            found.is_plain = false;
        }
    }

    ConstructorFields found;

private:
    void read_assignment(const Expr& target, const Expr& value) {
        if (target.kind == Expr::Kind::list && value.kind == Expr::Kind::list &&
            target.parts.size() == value.parts.size()) {
            for (std::size_t i = 0; i < target.parts.size(); ++i)
                read_assignment(target.parts[i], value.parts[i]);
        } else if (target.kind == Expr::Kind::name ||
                   (target.kind == Expr::Kind::member && target.parts[0].kind == Expr::Kind::self)) {
            note(target.text, value);
        } else {
            found.is_plain = false;
        }
    }

    void note(std::string_view field, const Expr& value) {
        // C++'s `x{x}`, and a script's `x || 0`.
        const bool is_wrapped = (value.kind == Expr::Kind::list && value.parts.size() == 1) ||
                                (value.kind == Expr::Kind::binary && is_among(value.text, "|| or ??") &&
                                 value.parts.back().text == "0");
        if (is_wrapped) return note(field, value.parts[0]);
        const auto& parameters = constructor_.parameters;
        const auto parameter = std::ranges::find(parameters, value.text, &Parameter::name);
        if (value.kind == Expr::Kind::name && parameter != parameters.end()) {
            std::string& name = found.names[parameter - parameters.begin()];
            if (!name.empty()) found.is_plain = false;
            name = field;
        } else if (value.kind != Expr::Kind::number && value.kind != Expr::Kind::constant &&
                   value.kind != Expr::Kind::string) {
            found.is_plain = false;
        }
    }

    const Declaration& constructor_;
};

}  // namespace

ConstructorFields fields_set_by(const Declaration& constructor) {
    FieldFinder finder(constructor);
    finder.read(constructor.body);
    for (const Declaration* field : constructor.parent ? constructor.parent->members : Declarations()) {
        if (!field->is_implicit || field->kind != Declaration::Kind::variable) continue;
        const auto parameter = std::ranges::find(constructor.parameters, field->name, &Parameter::name);
        if (parameter != constructor.parameters.end())
            finder.found.names[parameter - constructor.parameters.begin()] = field->name;
    }
    if (!constructor.has_body && !constructor.is_implicit) finder.found.is_plain = false;
    return finder.found;
}

bool is_plain_data(const Project& project, std::string_view written, int depth) {
    const TypeText type = project.resolved(written);
    if (type.form == TypeText::Form::holder || depth > 3) return false;
    if (project.number(written) || project.engine_type(type)) return true;
    if (type.form == TypeText::Form::list)
        return !type.length.empty() && is_plain_data(project, type.parts[0], depth + 1);
    if (!project.type_named(type.name) || project.is_incomplete(type.name)) return false;
    return std::ranges::all_of(project.members(type.name), [&](const Declaration* member) {
        return member->kind != Declaration::Kind::variable || member->is_static ||
               is_plain_data(project, member->type, depth + 1);
    });
}

}  // namespace graze::usercode
