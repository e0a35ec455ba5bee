#pragma once

#include "core/editor/examples.hpp"
#include "core/engine/scene.hpp"
#include "ui/grid/canvas_image.hpp"

#include <map>
#include <optional>

namespace pixelstep::ui {

/// The examples, with a picture of each finished, grouped as a course is.
class Gallery {
public:
  explicit Gallery(const std::filesystem::path& presets) : groups_(findExamples(presets)) {}

  void show() { open_ = true; }
  /// Gives the example that was chosen in this frame, if any.
  std::optional<std::filesystem::path> draw();
  /// Whether pictures that are in sight are still to be made.
  bool isLoading() const { return loading_; }

private:
  struct Card {
    std::string title;
    std::string notes;
    Scene scene;
    Theming theming = Theming::None;
    Surface surface;
    CanvasImage image;
    std::vector<std::pair<std::size_t, Figure>> figures;

    explicit Card(const std::filesystem::path& file);
    void drawPicture(const Rect& rect);
  };

  bool drawCardOf(const std::filesystem::path& file, float width, double deadline);

  std::vector<ExampleGroup> groups_;
  std::map<std::filesystem::path, Card> cards_;
  std::filesystem::path last_; // that was chosen, where the keyboard starts from
  bool open_ = false;
  bool loading_ = false;
};

} // namespace pixelstep::ui
