#include "core/io/word_lines.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/engine/parameters.hpp"
#include "core/math/number_text.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

// Files from DOS end with Ctrl+Z.
bool isSeparator(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '\f' || c == '\x1A'; }

} // namespace

bool WordLines::next() {
  for (words_.clear(); words_.empty() && !rest_.empty(); ++linesRead_) {
    const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(rest_.begin(), end);
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    split(line.substr(0, line.find('#')));
  }
  if (!words_.empty()) number_ = linesRead_;
  return !words_.empty();
}

void WordLines::split(std::string_view line) {
  std::string_view joinedByComma;
  bool partedOtherwise = false;
  for (auto from = line.begin();;) {
    const auto first = std::find_if_not(from, line.end(), isSeparator);
    if (first == line.end()) break;
    const auto last = std::find_if(first, line.end(), isSeparator);
    if (!words_.empty() && isDigit(words_.back().back())) {
      if (std::string_view(from, first) == ",") {
        if (isDigit(*first) && !words_.back().contains('.')) joinedByComma = {words_.back().begin(), last};
      } else {
        partedOtherwise = true;
      }
    }
    if (words_.size() > 3 * limits::vertices) // two for each point, and a count at most
      throw InputError("line " + std::to_string(linesRead_ + 1) + ": there are more points than the limit of " +
                       withThousands(limits::vertices));
    words_.emplace_back(first, last);
    from = last;
  }
  // "1,5" alone is two numbers, but in "1,5 2,5" the commas may be decimal points.
  decimalComma_ = partedOtherwise ? joinedByComma : std::string_view();
}

Number WordLines::number(std::size_t word) const {
  if (!decimalComma_.empty())
    refuse(inQuotes(decimalComma_) + " could be one number or two; write decimals with a point, and part all the "
                                     "numbers of a line in the same way");
  std::optional<Number> value = parseDecimal(words_[word]);
  if (!value) refuse(inQuotes(words_[word]) + " is not a number, such as 12 or -0.5");
  return std::move(*value);
}

Number WordLines::coordinate(std::size_t word) const {
  Number value = number(word);
  if (value.abs() > limits::coordinate) within(place(), [&] { checkCoordinates({value, 0}); });
  return value;
}

Int WordLines::whole(std::size_t word, Int least, Int most, std::string_view what) const {
  const Number value = number(word);
  if (!value.isWhole() || value < least || value > most)
    refuse(std::string(what) + " is " + inQuotes(words_[word]) + ", but must be a whole number from " +
           withThousands(least) + " to " + withThousands(most));
  return value.floor();
}

void WordLines::refuse(const std::string& cause) const { throw InputError(place() + ": " + cause); }

bool mayPassVertexLimit(std::string_view text) {
  constexpr std::size_t shortestVertex = 4; // "0 0\n"
  return text.size() / shortestVertex > limits::vertices;
}

} // namespace pixelstep
