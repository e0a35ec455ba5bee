#pragma once

#include "core/base/error.hpp"
#include "core/engine/document.hpp"
#include "core/io/json_input.hpp"

#include <span>

// What a preset holds about its run: places, breakpoints, bookmarks and the comparison.
// Readers need the document's scene, and throw InputError.

namespace pixelstep {

void ifGiven(const Json* member, const std::string& key, const auto& read) {
  if (member != nullptr) within(key, [&] { read(*member); });
}

/// A pixel, or a size such as "64x48".
Pixel readWholePair(const Json& value);

/// From the first four members, which are "item", "row", "offset" and "stage".
Place readPlace(std::span<const Json* const> members, const Document& document);
std::vector<Breakpoint> readBreakpoints(const Json& list, const Document& document);
std::vector<Bookmark> readBookmarks(const Json& list, const Document& document);
Rival readRival(const Json& object, const Document& document);

Json toJson(const Place& place);
/// Null for one that does not yet say where to stop.
Json toJson(const Breakpoint& breakpoint);
Json toJson(const Bookmark& bookmark);
Json toJson(const Rival& rival);

/// The fields that a comparison may set: those that hold one plain value, and are neither the input nor its colour.
Fields variableFields(const Fields& fields);
void applyOverrides(const Overrides& overrides, const Fields& fields);

} // namespace pixelstep
