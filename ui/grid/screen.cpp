#include "ui/grid/screen.hpp"

#include "ui/grid/camera.hpp"
#include "ui/widgets/text.hpp"

namespace pixelstep::ui {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

void follow(const art::Polyline& points) {
  for (const art::Vec point : points) list().PathLineTo(toImVec(point));
}

} // namespace

void Screen::lines(const std::vector<art::Polyline>& runs, ImU32 color, double thickness) {
  for (const art::Polyline& run : runs) {
    follow(run);
    list().PathStroke(color, static_cast<float>(thickness));
  }
}

void Screen::polygon(const art::Polyline& convex, ImU32 color) {
  follow(convex);
  list().PathFillConvex(color);
}

void Screen::fill(const art::Box& box, ImU32 color, double rounding) {
  list().AddRectFilled(toImVec(box.min), toImVec(box.max), color, static_cast<float>(rounding));
}

void Screen::frame(const art::Box& box, ImU32 color, double rounding, double thickness) {
  list().AddRect(toImVec(box.min), toImVec(box.max), color, static_cast<float>(rounding),
                 static_cast<float>(thickness));
}

void Screen::disc(art::Vec center, double radius, ImU32 color) {
  list().AddCircleFilled(toImVec(center), static_cast<float>(radius), color);
}

void Screen::text(art::Vec at, std::string_view words, ImU32 color, TextStyle style, art::Vec anchor) {
  drawText(toImVec(at), words, color, style, toImVec(anchor));
}

art::Vec Screen::sizeOf(std::string_view words, TextStyle style) const { return toVec(ui::sizeOf(words, style)); }

} // namespace pixelstep::ui
