#include "scene/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "scene/annotation.hpp"
#include "scene/flipbook.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

ItemExtras::ItemExtras(Extras extras)
    : held_(extras == Extras() ? nullptr : std::make_unique<Extras>(std::move(extras))) {}

const Extras& ItemExtras::operator*() const {
    static const Extras none;
    return held_ ? *held_ : none;
}

Extras& ItemExtras::edit() {
    if (!held_) held_ = std::make_unique<Extras>();
    return *held_;
}

void Scene::add_all(std::vector<Item> items) {
    if (items.size() > SharedSlots<Item>::capacity - next_id_)
        throw std::length_error("the scene has run out of ids");
    items.shrink_to_fit();
    const auto block = std::make_shared<std::vector<Item>>(std::move(items));
    for (Item& item : *block) items_.set(next_id_++, {block, &item});
    size_ += block->size();
}

ShapeId Scene::add(Item item) {
    if (next_id_ == SharedSlots<Item>::capacity) throw std::length_error("the scene has run out of ids");
    items_.set(next_id_, std::make_shared<Item>(std::move(item)));
    ++size_;
    return next_id_++;
}

void Scene::replace(ShapeId id, Item item) {
    if (at(id) != item) items_.set(id, std::make_shared<Item>(std::move(item)));
}

void Scene::put(ShapeId id, Item item) {
    if (find(id) != nullptr) return replace(id, std::move(item));
    if (id >= next_id_) throw std::out_of_range("no such shape was ever in the scene");
    items_.set(id, std::make_shared<Item>(std::move(item)));
    ++size_;
}

void Scene::set_shape(ShapeId id, const Shape& shape) {
    Item item = at(id);
    item.shape = shape;
    replace(id, std::move(item));
}

void Scene::remove(ShapeId id) {
    if (find(id) == nullptr) return;
    items_.set(id, nullptr);
    --size_;
}

const Item& Scene::at(ShapeId id) const {
    const Item* item = find(id);
    if (item == nullptr) throw std::out_of_range("no such shape in the scene");
    return *item;
}

std::vector<ShapeId> Scene::ids() const {
    std::vector<ShapeId> result;
    result.reserve(size_);
    for_each([&](ShapeId id, const Item&) { result.push_back(id); });
    return result;
}

std::string Scene::label(ShapeId id) const {
    const Item& item = at(id);
    return item.name.empty() ? fmt::format("{} #{}", type_name(item.shape), id + 1) : item.name;
}

std::string Scene::heading(ShapeId id) const {
    return fmt::format("{}: {}", printable(label(id)), describe(at(id).shape));
}

const std::vector<FormulaSource>& Scene::formulas() const {
    static const std::vector<FormulaSource> none;
    return formulas_ ? *formulas_ : none;
}

const FormulaSource* Scene::formula_for(PairKind kind) const {
    const auto found = std::ranges::find(formulas(), kind, &FormulaSource::pair);
    return found == formulas().end() ? nullptr : &*found;
}

void Scene::set_formula(FormulaSource formula) {
    std::vector<FormulaSource> all = formulas();
    std::erase_if(all, [&](const FormulaSource& each) { return each.pair == formula.pair; });
    if (formula != FormulaSource{formula.pair}) all.push_back(std::move(formula));
    std::ranges::sort(all, {}, &FormulaSource::pair);
    formulas_ = std::make_shared<const std::vector<FormulaSource>>(std::move(all));
}

const std::vector<Annotation>& Scene::annotations() const {
    static const std::vector<Annotation> none;
    return annotations_ ? *annotations_ : none;
}

void Scene::set_annotations(std::vector<Annotation> annotations) {
    annotations_ = std::make_shared<const std::vector<Annotation>>(std::move(annotations));
}

const Setup& Scene::setup() const {
    static const Setup none;
    return setup_ ? *setup_ : none;
}

void Scene::set_setup(Setup setup) { setup_ = std::make_shared<const Setup>(std::move(setup)); }

const LevelEdits& Scene::level_edits() const {
    static const LevelEdits none;
    return level_edits_ ? *level_edits_ : none;
}

void Scene::set_level_edits(LevelEdits edits) {
    level_edits_ = std::make_shared<const LevelEdits>(std::move(edits));
}

const Extras& Scene::extras() const {
    static const Extras none;
    return extras_ ? *extras_ : none;
}

void Scene::set_extras(Extras extras) { extras_ = std::make_shared<const Extras>(std::move(extras)); }

bool operator==(const Scene& a, const Scene& b) {
    bool same = a.extras() == b.extras() && a.formulas() == b.formulas() && a.setup() == b.setup() &&
                (a.annotations_ == b.annotations_ || a.annotations() == b.annotations()) &&
                (a.level_edits_ == b.level_edits_ || a.level_edits() == b.level_edits()) &&
                (a.flipbook_ == b.flipbook_ || (a.flipbook_ && b.flipbook_ && *a.flipbook_ == *b.flipbook_));
    a.for_each_change(b, [&](ShapeId, const Item*, const Item*) { same = false; });
    return same;
}

}  // namespace graze
