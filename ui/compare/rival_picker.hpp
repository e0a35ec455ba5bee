#pragma once

#include "core/study/rivals.hpp"
#include "ui/compare/sides.hpp"

namespace pixelstep::ui {

/// Chooses B: from a list of those that differ in one thing, or in a dialog that sets any number of things.
class RivalPicker {
public:
  explicit RivalPicker(const Sides& sides) : sides_(sides) {}

  /// The document must have a rival.
  void draw();
  void drawDialog();

private:
  struct Choice {
    Offer offer;
    std::string label;
  };

  void gather(std::size_t item);
  void drawChoices();

  const Sides& sides_;
  std::vector<Choice> choices_;
  bool customizing_ = false;
};

/// The item that a new comparison is about. The document must have one.
std::size_t itemToCompare(const Editor& editor);

} // namespace pixelstep::ui
