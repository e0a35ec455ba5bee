#pragma once

#include "core/export/drawing/strokes.hpp"

#include <string>

namespace pixelstep::art {

/// Gathers the text that goes on the grid, and then finds each piece the clearest place near its point.
class Labels {
public:
  enum class Kind : std::uint8_t { Callout, Beside, Centered };

  Labels(Box area, double unit) : area_(area), unit_(unit) {}

  void add(Kind kind, Vec screenPoint, std::string text, Rgba color);
  void avoid(const Box& box);
  void avoid(std::span<const Vec> screenPoints, bool closed);
  void drawOn(Medium& medium);

private:
  struct Label {
    Kind kind;
    Vec at;
    std::string text;
    Rgba color;
  };

  double px(double length) const { return std::round(length * unit_); }
  double clutterAt(const Box& box) const;
  Box placeBeside(const Label& label, Vec size, double gap) const;

  Box area_;
  double unit_;
  std::vector<Label> labels_;
  std::vector<Box> obstacles_;
  std::vector<Box> placed_;
  std::vector<Segment> lines_;
};

} // namespace pixelstep::art
