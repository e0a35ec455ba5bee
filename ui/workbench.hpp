#pragma once

#include "ui/commands.hpp"
#include "ui/dialogs/gallery.hpp"
#include "ui/document_actions.hpp"
#include "ui/grid/grid_panel.hpp"
#include "ui/lecture/bookmarks.hpp"
#include "ui/widgets/focus.hpp"
#include "ui/world/world_pane.hpp"

namespace pixelstep::ui {

/// The whole window. It needs a current ImGui context with the fonts loaded, and knows nothing of GL or GLFW.
class Workbench {
public:
  /// `wake` is called from another thread when a frame is wanted.
  Workbench(const std::filesystem::path& presets, std::function<void()> wake);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  Session& session() { return session_; }
  DocumentActions& actions() { return actions_; }
  WorldPane& worldPane() { return worldPane_; }

  void drop(const std::filesystem::path& file);
  /// Throws InputError if there is no such mode.
  void enterMode(std::string_view name);

  /// From ImGui::NewFrame to ImGui::Render. `density` is the screen's scale.
  void frame(float density = 1);
  /// How long it can do without a frame if no input comes; nothing means for ever.
  std::optional<double> secondsToNextFrame() const;

private:
  Commands makeCommands();
  void announceOpening();
  void drawTopBar();
  void drawMenu(std::string_view menu);
  float drawModeTabs(float right, float middle);
  void drawColumns(Rect area);
  /// Gives what is left of `area` above the docked tools.
  Rect drawDocks(Dock dock, Rect area);
  void drawCenter(Rect area);
  /// The grid, and the card under it.
  void drawStage(Rect area);
  void drawLecture(Rect area);
  void drawNotice(Rect area) const;

  Session session_;
  DocumentActions actions_{session_};
  Gallery gallery_;
  GridPanel grid_;
  WorldPane worldPane_;
  Bookmarks bookmarks_{session_};

  Commands commands_ = makeCommands();
  KeyboardFocus focus_;
  bool opensMenus_ = false;
  bool rewindsInputs_ = false;
  bool focusesInputs_ = false;
  bool focusesRun_ = false;
  bool showsHelp_ = false;
  float inputsWidth_ = 272;
  float runWidth_ = 440;
  ImGuiID gestureOwner_ = 0;
  std::uint64_t openings_ = 0; // those that the tools have heard of
};

} // namespace pixelstep::ui
