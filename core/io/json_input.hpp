#pragma once

#include "core/engine/parameters.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

// Values from JSON. Whatever is a list may also be text as it is typed on a command line, such as "(1, 2) (3, 4)".
// All of these throw InputError.

namespace pixelstep {

using Json = nlohmann::ordered_json;

/// Passes over comments. Refuses nesting or vertices past their limits, and a key that is given twice.
Json parseJson(std::string_view text);
void checkNesting(Int depth);

/// "got VALUE, but expected WANTED".
[[noreturn]] void refuseValue(const Json& value, std::string_view wanted);

/// An object's members in the order of `keys`, null where absent. Any other key is an error.
std::vector<const Json*> membersOf(const Json& object, const std::vector<std::string_view>& keys);

/// Typed text as a JSON list: "1,2 3,4" and "(1, 2), (3, 4)" are both two pairs, and ";" starts another list.
Json listFromText(std::string_view text);

std::string readString(const Json& value);
bool readBool(const Json& value);
Number readNumber(const Json& value);
Int readWhole(const Json& value, Int least, Int most);
/// Exactly `count` numbers.
std::vector<Number> readNumbers(const Json& value, std::size_t count);
Point readPoint(const Json& value);
Triple readTriple(const Json& value);
/// A list of points, or a list of such lists.
Paths readPaths(const Json& value);
Ink readInk(const Json& value);

} // namespace pixelstep
