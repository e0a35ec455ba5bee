#pragma once

#include "ui/grid/strokes.hpp"
#include "ui/look.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace pixelstep::ui {

/// Gathers the text that goes on the grid, and then finds each piece the clearest place near its point.
class Labels {
public:
  enum class Kind : std::uint8_t { Callout, Beside, Centered };

  explicit Labels(Rect area) : area_(area) {}

  void add(Kind kind, glm::dvec2 screenPoint, std::string text, ImU32 color);
  void avoid(const Rect& rect);
  void avoid(std::span<const glm::dvec2> screenPoints, bool closed);
  void draw();

private:
  struct Label {
    Kind kind;
    ImVec2 at;
    std::string text;
    ImU32 color;
  };

  float clutterAt(const Rect& box) const;
  Rect placeBeside(const Label& label, ImVec2 size, float gap) const;

  Rect area_;
  std::vector<Label> labels_;
  std::vector<Rect> obstacles_;
  std::vector<Rect> placed_;
  std::vector<ScreenSegment> lines_;
};

} // namespace pixelstep::ui
