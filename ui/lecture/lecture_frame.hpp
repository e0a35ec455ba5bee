#pragma once

#include "ui/lecture/bookmarks.hpp"

// What the projector view has in place of the menus, the inputs and the transport.

namespace pixelstep::ui {

/// The view fills any window as a slide would.
float lectureScale(ImVec2 window);

/// The title above and the progress below. Gives what is left between them.
Rect drawLectureFrame(Session& session, Bookmarks& bookmarks, Rect area);

/// The current bookmark's name and note; before the first, the document's notes.
void drawLectureNote(const Session& session, Bookmarks& bookmarks);

} // namespace pixelstep::ui
