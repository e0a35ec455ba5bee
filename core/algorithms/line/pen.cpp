#include "core/algorithms/line/pen.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <sstream>

namespace pixelstep {
namespace {

constexpr Int widestPen = 100;
constexpr Int longestRun = 100'000;

struct NamedDash {
  Option option;
  std::string_view runs;
};

constexpr std::array<NamedDash, 4> namedDashes{{{{"solid", "Solid"}, ""},
                                                {{"dashed", "Dashed"}, "4 2"},
                                                {{"dotted", "Dotted"}, "1 1"},
                                                {{"dash-dot", "Dash-dot"}, "4 2 1 2"}}};

const NamedDash* dashNamed(std::string_view name) {
  for (const NamedDash& named : namedDashes)
    if (sameName(named.option.name, name)) return &named;
  return nullptr;
}

[[noreturn]] void refuseDash(std::string_view typed) {
  throw InputError(inQuotes(typed) + " is not a dash pattern: give solid, dashed, dotted or dash-dot, run lengths " +
                   "from 1 to " + withThousands(longestRun) + R"( such as "4 2", or a bit mask such as "11110000")");
}

bool isMask(std::string_view text) { return text.size() > 1 && text.find_first_not_of("01") == std::string_view::npos; }

std::vector<Int> runsOfMask(std::string_view mask) {
  if (!mask.contains('1')) throw InputError(inQuotes(mask) + " would draw nothing: a bit mask needs at least one 1");
  std::vector<Int> runs{0};
  for (const char bit : mask) {
    if ((bit == '1') != (runs.size() % 2 == 1)) runs.push_back(0);
    ++runs.back();
  }
  return runs;
}

std::vector<Int> runsOfList(std::string_view typed) {
  std::string spaced(typed);
  std::ranges::replace_if(spaced, [](char c) { return std::string_view("[](),\"").contains(c); }, ' ');
  std::istringstream words(spaced);
  std::vector<Int> runs;
  for (std::string word; words >> word;) {
    Int run = 0;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data(), end, run).ptr != end || run < 1 || run > longestRun) refuseDash(typed);
    runs.push_back(run);
  }
  // An odd list is read twice, so that "3" is three on and three off.
  if (const std::size_t count = runs.size(); count % 2 == 1) {
    runs.resize(2 * count);
    std::copy_n(runs.begin(), count, runs.begin() + static_cast<std::ptrdiff_t>(count));
  }
  return runs;
}

std::string tidyDash(std::string_view typed) {
  const std::string_view text = trimmed(typed);
  if (const NamedDash* named = dashNamed(text)) return std::string(named->option.name);
  if (isMask(text)) return Dash(text).isSolid() ? "solid" : std::string(text);
  std::vector<std::string> runs;
  for (const Int run : runsOfList(text)) runs.push_back(std::to_string(run));
  return runs.empty() ? "solid" : joined(runs, " ");
}

} // namespace

Dash::Dash(std::string_view pattern, Int width) {
  if (pattern == "solid") return;
  const NamedDash* named = dashNamed(pattern);
  runEnds_ = isMask(pattern) ? runsOfMask(pattern) : runsOfList(named != nullptr ? named->runs : pattern);
  if (runEnds_.size() == 1) runEnds_.clear();
  for (Int& run : runEnds_) run *= named != nullptr ? width : 1;
  std::partial_sum(runEnds_.begin(), runEnds_.end(), runEnds_.begin());
}

bool Dash::isOnAt(Int position) const {
  return isSolid() || (std::ranges::upper_bound(runEnds_, floorMod(position, period())) - runEnds_.begin()) % 2 == 0;
}

Field Pen::widthField() {
  return {"width", "Width", "The thickness, in pixels.", NumbersSlot{{&width}, {}, 1, widestPen, true}};
}

Field Pen::dashField() {
  std::vector<Option> names(namedDashes.size());
  std::ranges::transform(namedDashes, names.begin(), &NamedDash::option);
  return {"dash", "Dash",
          R"(solid, dashed, dotted or dash-dot; pixels on and off, such as "4 2"; or a bit mask, such as "11110000".)",
          TextSlot{&dash, std::move(names), tidyDash}};
}

} // namespace pixelstep
