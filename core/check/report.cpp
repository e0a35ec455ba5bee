#include "core/check/report.hpp"

#include "core/base/text.hpp"
#include "core/trace/value.hpp"

#include <array>

namespace pixelstep::grading {

void Report::add(Difference difference) {
  ++differenceCount;
  if (hasRoom()) differences.push_back(std::move(difference));
}

void Report::addPixel(const Overlay::Cell& cell, bool overlays, const std::string& detail) {
  ++(cell.onEdge ? onEdge : cell.flaw == Flaw::Missing ? missing : cell.flaw == Flaw::Extra ? extra : miscolored);
  ++differenceCount;
  if (overlays) overlay.cells.push_back(cell);
  if (!hasRoom()) return;
  const std::string flaw = cell.flaw == Flaw::Missing ? "missing" : cell.flaw == Flaw::Extra ? "extra" : "";
  differences.push_back({cell.flaw, Value(cell.pixel).text(), flaw + detail + (cell.onEdge ? ", on an edge" : ""),
                         cell.pixel, std::nullopt, cell.onEdge});
}

std::string Report::pixelCounts() const {
  const std::array<std::pair<Int, const char*>, 4> counts{
      {{missing, " missing"}, {extra, " extra"}, {miscolored, " miscoloured"}, {onEdge, " exactly on an edge"}}};
  std::vector<std::string> parts;
  for (const auto& [count, flaw] : counts)
    if (count > 0) parts.push_back(withThousands(count) + flaw);
  const Int all = missing + extra + miscolored + onEdge;
  return withThousands(all) + (all == 1 ? " pixel differs: " : " pixels differ: ") + joined(parts, ", ") + ".";
}

std::string Report::causeText() const {
  if (result != Result::Wrong) return "";
  if (causes.empty()) return "No other convention, known mistake or usual slip gives this answer.";
  const Cause& cause = causes.front();
  if (cause.upToRow)
    return "Nothing gives the whole answer, but its first " + withThousands(*cause.upToRow) +
           " rows are what comes of " + cause.text + ".";
  return (cause.isOnlyConvention ? "It is right under " : "Likely cause: ") + cause.text + ".";
}

} // namespace pixelstep::grading
