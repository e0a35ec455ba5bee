#pragma once

#include "core/export/drawing/medium.hpp"
#include "ui/look.hpp"

namespace pixelstep::ui {

/// The current ImGui window as a medium, with the palette and the scale of this moment.
class Screen final : public art::Medium {
public:
  Screen() : Medium(ui::palette(), ui::px(1000) / 1000) {}

  void lines(const std::vector<art::Polyline>& runs, ImU32 color, double thickness) override;
  void polygon(const art::Polyline& convex, ImU32 color) override;
  void fill(const art::Box& box, ImU32 color, double rounding) override;
  void frame(const art::Box& box, ImU32 color, double rounding, double thickness) override;
  void disc(art::Vec center, double radius, ImU32 color) override;
  void text(art::Vec at, std::string_view words, ImU32 color, TextStyle style, art::Vec anchor) override;
  art::Vec sizeOf(std::string_view words, TextStyle style) const override;
};

} // namespace pixelstep::ui
