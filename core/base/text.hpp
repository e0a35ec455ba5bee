#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The number of characters in UTF-8 text.
std::size_t characterCount(std::string_view text);

/// 1234567 as "1,234,567".
std::string withThousands(std::int64_t value);

/// Users' text for a message: in quotes, cut short, and free of control characters.
std::string inQuotes(std::string_view text);

/// Names match whatever their letter case and surrounding spaces, and '-' matches '_' and ' '.
bool sameName(std::string_view a, std::string_view b);

/// The index of `name` in `known`. Otherwise an InputError that suggests the nearest, and lists them all.
std::size_t indexOfName(std::string_view name, const std::vector<std::string_view>& known, std::string_view what);

} // namespace pixelstep
