#include "core/base/text.hpp"

#include "core/base/error.hpp"

#include <algorithm>
#include <numeric>

namespace pixelstep {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char folded(char c) { return c == '_' || c == ' ' ? '-' : lower(c); }
bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// Two letters that have changed places count as one slip.
std::size_t editDistance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) { return folded(a[i - 1]) == folded(b[j - 1]); };
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::ranges::iota(slips[0], std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    slips[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      slips[i][j] = std::min({slips[i - 1][j - 1] + (same(i, j) ? 0 : 1), slips[i - 1][j] + 1, slips[i][j - 1] + 1});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(spaces);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) return text;
  std::string result;
  std::size_t done = 0;
  for (; at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) result.append(i == 0 ? "" : separator).append(parts[i]);
  return result;
}

std::size_t characterCount(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string withThousands(std::int64_t value) {
  std::string digits = std::to_string(value);
  const std::size_t sign = value < 0 ? 1 : 0;
  for (std::size_t at = digits.size(); at > 3 + sign; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string inQuotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

bool sameName(std::string_view a, std::string_view b) {
  return std::ranges::equal(trimmed(a), trimmed(b), {}, folded, folded);
}

std::size_t indexOfName(std::string_view name, const std::vector<std::string_view>& known, std::string_view what) {
  for (std::size_t i = 0; i < known.size(); ++i)
    if (sameName(name, known[i])) return i;

  const std::string_view typed = trimmed(name).substr(0, 60);
  const auto distance = [&](std::string_view candidate) { return editDistance(typed, candidate); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  std::string message = "unknown " + std::string(what) + " " + inQuotes(name) + ".";
  if (nearest != known.end() && 2 * distance(*nearest) <= nearest->size())
    message += " Did you mean " + inQuotes(*nearest) + "?";
  throw InputError(message + " Accepted: " + joined({known.begin(), known.end()}, ", "));
}

} // namespace pixelstep
