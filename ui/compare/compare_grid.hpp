#pragma once

#include "ui/compare/sides.hpp"
#include "ui/grid/run_picture.hpp"

namespace pixelstep::ui {

/// The other run beside the grid or over it, and the marks on the pixels that differ.
class CompareGrid {
public:
  explicit CompareGrid(const Sides& sides) : sides_(sides) {}

  /// Gives the share that A keeps.
  Rect share(Rect area);
  void drawOverFirst(Labels& labels);
  void drawSecond();
  /// Both runs' sentences.
  void drawCard(const Rect& card) const;

private:
  bool isOverlaid() const;
  Rect nameLine() const;
  void updateTheming();
  void drawDifferences(const Camera& camera) const;
  void drawOverlay() const;
  void followMouse(const Camera& camera) const;

  const Sides& sides_;
  RunPicture picture_;
  Theming theming_ = Theming::None;
  std::uint64_t runNumber_ = 0;
  std::array<Rect, 2> areas_{}; // each with the line for its name
};

} // namespace pixelstep::ui
