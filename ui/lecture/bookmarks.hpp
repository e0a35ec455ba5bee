#pragma once

#include "core/editor/bookmarks.hpp"
#include "ui/session.hpp"

namespace pixelstep::ui {

/// The document's bookmarks in the window: their keys, their list, and the dialog that edits one.
class Bookmarks {
public:
  using Stop = BookmarkStops::Stop;

  explicit Bookmarks(Session& session) : session_(session), stops_(session.editor) {}

  void addCommands(Commands& commands);
  /// A section of the left column, if there are any.
  void drawList();
  void drawDialog();

  BookmarkStops& stops() { return stops_; }
  const Bookmark& at(const Stop& stop) const { return session_.editor.document().bookmarks.at(stop.index); }
  /// False past the horizon, where even a name would give something away.
  bool canReach(const std::optional<Stop>& stop) const;
  /// Edits the bookmark at this step, or a new one.
  void markHere();

private:
  struct Draft {
    std::optional<std::size_t> index; ///< none for a new one
    Bookmark bookmark;
    bool takesFocus = true;
  };

  void keep(Draft draft);

  Session& session_;
  BookmarkStops stops_;
  Draft draft_;
  bool editing_ = false;
};

} // namespace pixelstep::ui
