#pragma once

#include "core/raster/pixel.hpp"
#include "ui/commands.hpp"
#include "ui/widgets/landmarks.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace pixelstep::ui {

class Labels;
struct Session;

/// Where a tool may ask for room.
enum class Dock : std::uint8_t {
  Inputs,   ///< the foot of the left column
  Timeline, ///< above the transport
};

/// A feature that the workbench hosts. It keeps its own state, and overrides what it needs.
class Tool {
public:
  explicit Tool(Session& shared) : session(shared) {}
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;
  virtual ~Tool() = default;

  virtual void addCommands(Commands& /*commands*/) {}
  /// Another document has been opened. Every tool hears it, and every mode, chosen or not.
  virtual void opened() {}
  /// Once a frame, before anything is drawn.
  virtual void update() {}
  /// While true, frames keep coming.
  virtual bool isWorking() const { return false; }

  /// A click on the grid, in the sample buffer. The mode hears it first, and true keeps it from the other tools.
  virtual bool clickPixel(Pixel /*pixel*/) { return false; }
  /// A dropped file. True keeps it from being opened as a document.
  virtual bool takeFile(const std::filesystem::path& /*file*/) { return false; }

  /// Over the pixels, and under the step's marks.
  virtual void drawOverGrid(Labels& /*labels*/) {}
  /// While true, the sketch and the step's marks are left out, for what it draws there to be read.
  virtual bool coversGrid() const { return false; }
  /// Out of `room`.
  virtual float heightIn(Dock /*dock*/, float /*room*/) const { return 0; }
  virtual void drawIn(Dock /*dock*/, Rect /*area*/) {}
  virtual void drawDialogs() {}

protected:
  Session& session;
};

/// What the card under the grid says.
struct Narration {
  std::string sentence;
  std::string working;
  bool isFault = false;
};

/// A tab of the top bar. It owns the right column, and acts as a tool only while it is chosen, but for its commands.
class Mode : public Tool {
public:
  using Tool::Tool;

  virtual std::string_view name() const = 0;
  virtual void enter() {}
  virtual void leave() {}
  virtual void drawPanel() = 0;
  /// The right column of the projector view, which has less room.
  virtual void drawLecturePanel() { drawPanel(); }
  /// May take a share of the grid's area, and gives what is left.
  virtual Rect shareGrid(Rect area) { return area; }
  /// After the grid has been drawn. True if it has also filled the card under it.
  virtual bool drawBesideGrid(Rect /*card*/) { return false; }
  /// In place of the step's own.
  virtual std::optional<Narration> narration() const { return std::nullopt; }
};

} // namespace pixelstep::ui
