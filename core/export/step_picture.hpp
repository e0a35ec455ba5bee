#pragma once

#include "core/export/export.hpp"
#include "core/export/grid_picture.hpp"

namespace pixelstep::art {

/// Lays out the steps of a run as figures or slides.
class StepPictures {
public:
  /// A series keeps one size from step to step. Throws InputError for a region that is off the canvas.
  StepPictures(std::shared_ptr<const Run> run, FigureStyle style, Detail detail, bool isSeries);

  Picture at(Int step);

  const std::string& title() const { return style_.title; }
  /// "Conventions: y_axis=up, …".
  const std::string& conventions() const { return conventions_; }
  // These two are of the last picture.
  std::string description() const;
  const std::string& shortfall() const { return shortfall_; }

private:
  const Scene& scene() const { return stepper_.run().scene(); }
  std::size_t stage() const { return style_.stage.value_or(stepper_.stage()); }
  std::string stepText() const;
  std::string sentence() const;

  Picture grid(Vec least, Vec most);
  Picture header(double width) const;
  Picture narration(double width, std::optional<double> height) const;
  Picture footer(double width) const;
  Picture figure();
  Picture slide();

  Stepper stepper_;
  FigureStyle style_;
  Detail detail_;
  bool isSeries_;
  const Palette& palette_;
  PixelBox shown_;
  std::string conventions_;
  std::string shortfall_;
};

} // namespace pixelstep::art
