#include "levels/role_hunches.hpp"

namespace graze {
namespace {

using Basis = Hunch::Basis;
using MaybeClue = std::optional<Clue>;

Hunch hunch_from(Basis basis, const Clue& clue) { return {basis, clue.sense, clue.why}; }

/// Kinds of thing that are usual on a collision layer, and that say more than "solid".
bool refines_solid(const MaybeClue& clue) {
    return clue && (clue->sense == Sense::platform ||
                    (clue->sense >= Sense::one_way && clue->sense <= Sense::hazard));
}

/// By the names and classes of the thing itself. The nearest speaks first, but a later one may refine it.
MaybeClue own_clue(const Subject& subject, ClueFinder& finder) {
    std::vector<MaybeClue> clues;
    if (subject.shape != nullptr) {
        clues.push_back(finder.in_class(*subject.shape, "it"));
        clues.push_back(finder.in_name(subject.shape->name, "it"));
        // A coin's shape may well be called "collider".
        std::erase_if(clues, [&](const MaybeClue& clue) { return clue && clue->sense == Sense::collider; });
    }
    if (subject.object != nullptr) {
        const Marks& own = subject.object->own;
        const bool inherits = subject.tile != nullptr && subject.tile->class_name == own.class_name;
        clues.push_back(subject.object->is_entity ? finder.in_name(own.class_name, "it")
                                                  : finder.in_class(own, inherits ? "its tile" : "it"));
        clues.push_back(finder.in_name(own.name, "it"));
    }
    if (subject.tile != nullptr) clues.push_back(finder.in_class(*subject.tile, "its tile"));
    if (subject.layer->value) clues.push_back(finder.in_name(*subject.layer->value, "its value"));

    MaybeClue best;
    for (const MaybeClue& clue : clues) {
        if (!clue || (clue->sense == Sense::material && !subject.layer->value)) continue;
        if (!best || best->sense == Sense::entity || (is_solid(best->sense) && refines_solid(clue)))
            best = clue;
    }
    return best;
}

std::optional<Hunch> by_properties(const PropertyClues& said, const MaybeClue& own, const MaybeClue& layer) {
    if (said.collides && said.collides->sense == Sense::trigger) {
        Hunch hunch = hunch_from(Basis::mark, *said.collides);
        hunch.is_excused = true;
        for (const MaybeClue* clue : {&layer, &own, &said.kind}) {
            if (!*clue || (*clue)->sense < Sense::ladder || (*clue)->sense > Sense::spawn) continue;
            hunch.sense = (*clue)->sense;
            hunch.why = said.collides->why + ", and " + (*clue)->why;
            hunch.is_excused = clue == &layer;
        }
        // Phaser and others take the top alone by turning the whole off.
        if (said.kind && said.kind->sense == Sense::one_way) return hunch_from(Basis::mark, *said.kind);
        return hunch;
    }
    if (refines_solid(said.kind)) return hunch_from(Basis::mark, *said.kind);
    if (said.collides) {
        const bool is_one_way = own && (own->sense == Sense::one_way || own->sense == Sense::platform);
        if (!is_one_way && layer && layer->sense == Sense::one_way) return hunch_from(Basis::mark, *layer);
        return hunch_from(Basis::mark, is_one_way ? *own : *said.collides);
    }
    if (said.kind && said.kind->sense != Sense::material) return hunch_from(Basis::name, *said.kind);
    return std::nullopt;
}

Hunch of_drawn_shape(const MaybeClue& own, const MaybeClue& layer) {
    if (own && (refines_solid(own) || (own->sense >= Sense::pickup && own->sense <= Sense::trigger)))
        return hunch_from(Basis::mark, *own);
    if (layer && layer->sense >= Sense::one_way && layer->sense <= Sense::trigger)
        return hunch_from(Basis::mark, *layer);
    return {Basis::mark, Sense::collider, "it is a collision shape of its tile"};
}

Hunch by_names(const Subject& subject, const MaybeClue& own, const MaybeClue& layer) {
    const Basis layer_basis = subject.object != nullptr ? Basis::name : Basis::layer_name;
    if (own && own->sense != Sense::entity) {
        // A "block" among the enemies or the decorations is one of those.
        const bool layer_wins =
            layer && layer->sense != Sense::entity && is_solid(own->sense) &&
            (is_solid(layer->sense) ? own->sense >= Sense::prop && layer->sense != Sense::platform
                                    : own->sense != Sense::collider);
        const bool is_in_backdrop = layer && layer->sense == Sense::scenery && subject.object == nullptr &&
                                    own->sense != Sense::collider;
        return layer_wins || is_in_backdrop ? hunch_from(layer_basis, *layer) : hunch_from(Basis::name, *own);
    }
    if (layer && layer->sense != Sense::material) return hunch_from(layer_basis, *layer);
    return {};
}

Hunch hunch_by_marks(const Subject& subject, ClueFinder& finder) {
    PropertyClues said;
    if (subject.shape != nullptr) finder.add_properties(*subject.shape, "it", said);
    if (subject.object != nullptr) finder.add_properties(subject.object->own, "it", said);
    if (subject.tile != nullptr) finder.add_properties(*subject.tile, "its tile", said);
    const MaybeClue own = own_clue(subject, finder);
    const MaybeClue layer = finder.in_names(*subject.layer);
    if (std::optional<Hunch> hunch = by_properties(said, own, layer)) return *hunch;
    if (std::optional<Hunch> hunch = by_properties(finder.in_properties(*subject.layer), own, layer))
        return refines_solid(own) && !hunch->is_excused && is_solid(hunch->sense)
                   ? hunch_from(Basis::mark, *own)
                   : *hunch;
    return subject.shape != nullptr ? of_drawn_shape(own, layer) : by_names(subject, own, layer);
}

}  // namespace

Hunch hunch_about(const Subject& subject, ClueFinder& finder) {
    const ObjectMarks* object = subject.object;
    if (object != nullptr && object->is_text) return {Basis::mark, Sense::scenery, "it is text"};
    Hunch hunch = hunch_by_marks(subject, finder);
    const bool would_block = hunch.basis == Basis::nothing || blocks(role_for(hunch.sense));
    if (subject.is_point && would_block) return {Basis::mark, Sense::trigger, "it is a point"};
    if (object == nullptr || subject.shape != nullptr) return hunch;

    // Before Tiled had points, a marker was an object with a name and no size.
    const std::string label = object->own.name + " " + object->own.class_name;
    if (subject.is_dot && would_block && !is_plain_name(label) && !sense_of(label))
        return {Basis::mark, Sense::trigger, "it has a name and no size"};
    if (hunch.basis == Basis::name && hunch.sense == Sense::prop &&
        (object->is_entity || subject.tile != nullptr) &&
        !is_named_for_a_solid(label + " " + subject.layer->chain.front().name))
        return {};
    return hunch;
}

}  // namespace graze
