#pragma once

#include "core/editor/editor.hpp"

namespace pixelstep {

/// Where a document's bookmarks fall in its run.
class BookmarkStops {
public:
  struct Stop {
    Int step = 0;
    std::size_t index = 0; ///< among the document's bookmarks
    auto operator<=>(const Stop&) const = default;
  };

  explicit BookmarkStops(const Editor& editor) : editor_(editor) {}

  /// In the order of the run.
  const std::vector<Stop>& all();
  /// The last that the run has reached.
  std::optional<Stop> current();
  std::optional<Stop> next();
  std::optional<Stop> previous();

private:
  std::optional<Stop> lastUpTo(Int step);

  const Editor& editor_;
  std::uint64_t runNumber_ = 0;
  std::vector<Place> places_;
  std::vector<Stop> stops_;
};

} // namespace pixelstep
