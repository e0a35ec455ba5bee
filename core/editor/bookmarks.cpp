#include "core/editor/bookmarks.hpp"

#include <algorithm>

namespace pixelstep {

const std::vector<BookmarkStops::Stop>& BookmarkStops::all() {
  const std::vector<Bookmark>& bookmarks = editor_.document().bookmarks;
  if (runNumber_ == editor_.runNumber() && std::ranges::equal(places_, bookmarks, {}, {}, &Bookmark::place))
    return stops_;
  runNumber_ = editor_.runNumber();
  places_.clear();
  stops_.clear();
  for (const Bookmark& bookmark : bookmarks) {
    stops_.push_back({editor_.stepper().stepAt(bookmark.place), places_.size()});
    places_.push_back(bookmark.place);
  }
  std::ranges::sort(stops_);
  return stops_;
}

std::optional<BookmarkStops::Stop> BookmarkStops::lastUpTo(Int step) {
  const auto after = std::ranges::upper_bound(all(), step, {}, &Stop::step);
  return after == stops_.begin() ? std::nullopt : std::optional(*std::prev(after));
}

std::optional<BookmarkStops::Stop> BookmarkStops::current() { return lastUpTo(editor_.stepper().step()); }

std::optional<BookmarkStops::Stop> BookmarkStops::previous() { return lastUpTo(editor_.stepper().step() - 1); }

std::optional<BookmarkStops::Stop> BookmarkStops::next() {
  const auto after = std::ranges::upper_bound(all(), editor_.stepper().step(), {}, &Stop::step);
  return after == stops_.end() ? std::nullopt : std::optional(*after);
}

} // namespace pixelstep
