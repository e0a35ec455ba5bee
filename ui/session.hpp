#pragma once

#include "core/editor/editor.hpp"
#include "core/editor/settings.hpp"
#include "ui/grid/camera.hpp"
#include "ui/tools/tool.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pixelstep::ui {

class Form;

/// A path that the user is clicking out on the grid.
struct Drafting {
  std::size_t item = 0;
  std::size_t field = 0;
  const About* algorithm = nullptr; ///< an undo may put another item in its place
  bool adds = false;                ///< to the field's paths, rather than in their place
  std::vector<Point> points{};
};

/// All that the panels share.
struct Session {
  explicit Session(std::function<void()> wake);

  Editor editor;
  Settings settings;

  std::vector<std::unique_ptr<Tool>> tools; ///< the modes among them
  std::vector<Mode*> modes;
  Mode* mode = nullptr;
  /// Set by the workbench, for a tool that has made a document: it asks about unsaved work, and then shows that one.
  std::function<void(Document)> offer;

  Camera camera;
  bool fitted = true; ///< the camera keeps the whole canvas in view, until the user moves it
  bool follows = false;
  bool showsInputs = true;
  bool showsRun = true;
  bool showsWorld = true;
  bool lecturing = false;     ///< the projector view is on
  std::uint64_t openings = 0; ///< how many documents have been shown
  bool focusesStepField = false;
  std::optional<Drafting> drafting;
  /// Work on another thread that ends within this is waited for, and shows no progress.
  std::chrono::milliseconds patience{100};

  // The link between the grid and the table. Each side sets its own once a frame.
  std::optional<Pixel> pointedPixel; ///< in the sample buffer
  std::optional<Row> pointedRow;

  // The link between the scrubber and the tools that mark it or line up with it.
  bool showsPlot = false;
  Rect scrubberTrack{}; ///< from step 0 at its left to the last at its right
  /// Whether a breakpoint is hit after one step and by another.
  std::function<bool(Int after, Int upTo)> hitsWithin;

  struct Notice {
    std::string text;
    bool isError = false;
    double until = 0;
  };
  Notice notice;

  void switchTo(Mode& other);
  /// Throws InputError, with a suggestion, if there is none.
  Mode& modeNamed(std::string_view name) const;
  /// The mode, and then the tools that are not modes.
  std::vector<Tool*> activeTools() const;
  Notation notation() const { return {.decimals = settings.decimals, .typographic = true}; }
  void notify(std::string text, bool isError = false);
  /// Acts on what a form noted. True if its draft should now be applied.
  bool accepts(const Form& form);
  /// The selected stage of the run on show, if it has one.
  const Stage* selectedStage() const;
  void zoomBy(double factor, ImVec2 anchor);
};

} // namespace pixelstep::ui
