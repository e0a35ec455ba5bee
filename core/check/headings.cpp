#include "core/check/headings.hpp"

#include "core/base/text.hpp"
#include "core/check/tokens.hpp"
#include "core/io/trace_pass.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace pixelstep::grading {
namespace {

using Strings = std::vector<std::string>;

Strings split(std::string_view text, char separator) {
  return std::views::split(text, separator) | std::ranges::to<Strings>();
}

/// "P_{k+1}" as "pk+1".
std::string squeezed(std::string_view heading) {
  std::string name = replaced(replaced(plainText(heading), ";", ","), "'", "new");
  std::erase_if(name,
                [](unsigned char c) { return std::isalnum(c) == 0 && !std::string_view("+-,#").contains(char(c)); });
  return name;
}

struct Alias {
  std::string_view keys; ///< those that it may stand for
  std::string_view names;
};

constexpr auto aliases = std::to_array<Alias>({
    {"k", "i n j step steps iter iteration no sno srno slno # row index"},
    {"p", "d e f di err error decision decisionparameter decisionparam decisionvariable decisionvalue parameter "
          "p1 p2 d1 d2"},
    {"choice", "move direction dir decision chosen"},
    {"x,y pixel_x,pixel_y", "x,y xy pixel pixels point points plot plotted coordinates coords position pixelplotted "
                            "pixeldrawn drawnpixel selectedpixel chosenpixel plottedpixel plottedpoint plotpixel "
                            "pixelx,y plotx,y pointx,y roundx,roundy rounded"},
    {"exact_x,exact_y", "x,y exact"},
    {"x exact_x pixel_x", "x"},
    {"y exact_y pixel_y", "y"},
    {"x pixel_x", "roundx xround xrounded roundedx xplot plotx pixelx xpixel xp px intx"},
    {"y pixel_y", "roundy yround yrounded roundedy yplot ploty pixely ypixel yp py inty"},
    {"exact_x", "xexact realx xreal truex"},
    {"exact_y", "yexact realy yreal truey"},
    {"2ry2x", "2b2x dx px"},
    {"2rx2y", "2a2y dy py"},
    {"t", "u r qp ratio"},
    {"t0", "t1 u1 tmin umin tenter te tin"},
    {"t1", "t2 u2 tmax umax tleave texit tl tout"},
    {"code1", "outcode1 oc1 code0 outcode0"},
    {"code2", "outcode2 oc2"},
    {"edge", "side boundary clipedge"},
    {"y", "scanline"},
    {"crossings", "intersections xintersections xvalues"},
    {"edges", "ael aet activeedges"},
    {"color", "colour rgb"},
});

/// A heading without its subscript, and whether that said "the next one".
struct Stem {
  std::string name;
  bool next = false;
};

Stem stemOf(const std::string& name) {
  for (const std::string_view noun : {"-value", "value", "-coordinate", "coordinate", "coord"})
    if (name.size() > noun.size() && name.ends_with(noun)) return stemOf(name.substr(0, name.size() - noun.size()));
  if (name.contains(',')) {
    Stem stem;
    for (const std::string& part : split(name, ',')) {
      const Stem one = stemOf(part);
      stem = {stem.name + (stem.name.empty() ? "" : ",") + one.name, stem.next || one.next};
    }
    return stem;
  }
  for (const std::string_view mark : {"k+1", "i+1", "n+1", "next", "new"})
    if (name.ends_with(mark)) return {name.substr(0, name.size() - mark.size()), true};
  for (const std::string_view mark : {"next", "new", "current", "old"})
    if (name.starts_with(mark)) return {name.substr(mark.size()), mark.starts_with('n')};
  for (const std::string_view mark : {"k", "i", "n", "old"})
    if (name.ends_with(mark)) return {name.substr(0, name.size() - mark.size())};
  return {name};
}

class Matcher {
public:
  Matcher(const std::vector<Column>& columns, TableRow tableRow)
      : columns_(columns), keys_(flatKeys(columns)), tableRow_(tableRow) {}

  std::vector<Mapping> mappings(const Strings& headings) {
    // Some books number a segment's ends 0 and 1.
    const bool fromZero = std::ranges::contains(keys_, "x2") &&
                          std::ranges::any_of(headings, [](auto& one) { return squeezed(one).starts_with("x0"); });
    for (const std::string& heading : headings)
      candidates_.push_back(sourcesOf(fromZero ? replaced(replaced(plainText(heading), "1", "2"), "0", "1") : heading));
    extend();
    return best_;
  }

private:
  std::vector<Source> named(const std::string& name) const {
    std::vector<Source> sources;
    const auto add = [&](std::string_view key) {
      Strings keys = split(key, ',');
      const bool exists = std::ranges::all_of(keys, [&](auto& one) { return std::ranges::contains(keys_, one); });
      if (exists && !std::ranges::contains(sources, keys, &Source::keys)) sources.push_back({std::move(keys)});
    };
    if (name.empty()) return sources;
    for (const Column& column : columns_)
      if (squeezed(column.heading) == name || squeezed(column.key) == name) add(column.key);
    for (const std::string& key : keys_)
      if (squeezed(key) == name) add(key);
    for (const Alias& alias : aliases)
      if ((" " + std::string(alias.names) + " ").contains(" " + name + " "))
        for (const std::string& key : split(alias.keys, ' ')) add(key);
    return sources;
  }

  /// With the sources of a column that is a row ahead of the table's own, or a row behind.
  std::vector<Source> shifted(std::vector<Source> sources, bool next) const {
    if (!std::ranges::contains(keys_, "choice") && !std::ranges::contains(keys_, "2x") &&
        !std::ranges::contains(keys_, "region"))
      return sources;
    for (std::size_t i = sources.size(); i-- > 0;) {
      if (sources[i].keys[0] == "p")
        sources[i].shift = next ? 1 : 0;
      else if (!isCounter(sources[i].keys[0]) && next != (tableRow_ == TableRow::Next))
        sources.push_back({sources[i].keys, next ? 1 : -1});
    }
    return sources;
  }

  std::vector<Source> sourcesOf(const std::string& heading) const {
    if (heading.size() > 60) return {};
    const std::size_t bracket = heading.find_first_of("([=");
    Strings spellings{heading};
    // As in "Decision parameter (p)" and "p (decision)".
    if (bracket != std::string::npos)
      spellings.insert(spellings.end(), {heading.substr(0, bracket), heading.substr(bracket)});
    for (const std::string& spelling : spellings) {
      const std::string name = squeezed(spelling);
      const Stem stem = stemOf(name);
      for (const std::string& form : {name, stem.name})
        if (std::vector<Source> sources = named(form); !sources.empty()) return shifted(std::move(sources), stem.next);
    }
    return {};
  }

  bool isTaken(const std::string& key, int shift) const {
    return std::ranges::any_of(chosen_, [&](const Source& source) {
      return source.shift == shift && std::ranges::contains(source.keys, key);
    });
  }

  /// A pixel column is shifted only beside the table's own, or else `table_row` would mean nothing.
  bool isSound() const {
    return std::ranges::all_of(chosen_, [&](const Source& source) {
      return source.shift == 0 || source.keys[0] == "p" || isTaken(source.keys[0], 0);
    });
  }

  void extend() {
    if (--triesLeft_ < 0) return;
    if (chosen_.size() == candidates_.size()) {
      if (!isSound()) return;
      if (!best_.empty() && knownCount(chosen_) > knownCount(best_[0])) best_.clear();
      if (best_.empty() || (knownCount(chosen_) == knownCount(best_[0]) && best_.size() < 32)) best_.push_back(chosen_);
      return;
    }
    bool placed = false;
    const auto tryWith = [&](const Source& source) {
      chosen_.push_back(source);
      extend();
      chosen_.pop_back();
    };
    for (const Source& source : candidates_[chosen_.size()]) {
      if (std::ranges::any_of(source.keys, [&](const std::string& key) { return isTaken(key, source.shift); }))
        continue;
      placed = placed || source.shift == 0 || source.keys[0] == "p";
      tryWith(source);
    }
    if (!placed) tryWith({});
  }

  const std::vector<Column>& columns_;
  Strings keys_;
  TableRow tableRow_;
  std::vector<std::vector<Source>> candidates_;
  Mapping chosen_;
  std::vector<Mapping> best_;
  int triesLeft_ = 2000;
};

} // namespace

std::vector<Mapping> mappingsOf(const Strings& headings, const std::vector<Column>& columns, TableRow tableRow) {
  return Matcher(columns, tableRow).mappings(headings);
}

std::size_t knownCount(const Mapping& mapping) {
  return static_cast<std::size_t>(std::ranges::count_if(mapping, [](const Source& one) { return !one.keys.empty(); }));
}

bool hasKey(const Mapping& mapping, std::string_view key) {
  return std::ranges::any_of(mapping, [&](const Source& source) { return std::ranges::contains(source.keys, key); });
}

bool isCounter(std::string_view key) { return key == "k" || key == "i" || key == "region" || key == "level"; }

} // namespace pixelstep::grading
