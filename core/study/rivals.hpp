#pragma once

#include "core/engine/scene.hpp"

#include <array>

// What a document can be compared with.

namespace pixelstep {

/// The item that a rival runs in place of the document's, before its own parameters are set.
std::unique_ptr<Item> standIn(const Document& document, const Rival& rival);

/// The document as its rival runs it. It must have one. Throws InputError.
Document rivalDocument(const Document& document);

/// The same comparison from the other side: the rival becomes the document.
Document withSidesSwapped(const Document& document);

/// Where `changed` differs from `base`, among the fields that a comparison may set.
Overrides overridesBetween(const Fields& base, const Fields& changed);

/// What tells the two runs apart, such as "DDA line" and "Bresenham line", or "Visibility: Painter".
std::array<std::string, 2> namesOfSides(const Document& document, const Rival& rival);

/// The other registered algorithms that can take this item's input, the most alike first. Its points are resolved.
std::vector<const About*> algorithmsLike(const Item& input);

struct Offer {
  std::string_view group; ///< "Algorithm", "Parameters", "Conventions" or "Anti-aliasing"
  Rival rival;
};

/// The rivals that differ in one thing which bears on an item. `scene` is the document's.
std::vector<Offer> rivalsFor(const Document& document, const Scene& scene, std::size_t item);

/// The one of those that most likely teaches something.
Rival suggestedRival(const Document& document, const Scene& scene, std::size_t item);

} // namespace pixelstep
