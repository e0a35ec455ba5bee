#pragma once

#include "core/study/series.hpp"
#include "ui/widgets/landmarks.hpp"

namespace pixelstep::ui {

/// A series drawn in a rectangle, with one step at its left edge and another at its right.
class Chart {
public:
  Chart(const Series& series, Rect area, Int firstStep, Int lastStep);

  float xOf(Int step) const;
  float yOf(double value) const;
  Int stepAt(float x) const;

  /// The zero line and the extremes.
  void drawScale(Notation notation) const;
  /// Rows after `now` are faint, as in the table.
  void drawRows(Int now) const;

private:
  const Series& series_;
  Rect area_;
  Int firstStep_;
  double steps_;
  double low_;
  double high_;
};

} // namespace pixelstep::ui
