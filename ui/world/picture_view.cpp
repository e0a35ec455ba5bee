#include "ui/world/picture_view.hpp"

#include "ui/grid/axes.hpp"
#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {

Rect PictureView::draw(const Session& session, Rect area, Int samples, Theming theming) {
  const bool wide = area.size().x > 1.1F * area.size().y;
  const ImVec2 split = area.max - ImVec2(std::min(px(260), area.size().x * 0.5F), std::min(px(170), area.size().y / 2));
  const Rect margin{wide ? ImVec2(split.x, area.min.y) : ImVec2(area.min.x, split.y), area.max};
  camera_.screen = Rect{area.min, wide ? ImVec2(split.x, area.max.y) : ImVec2(area.max.x, split.y)}.grown(-px(4));
  camera_.yUp = session.camera.yUp;
  const PixelBox& box = surface.canvas().box();
  if (fitted) camera_.fit(box, px(4));

  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(camera_.screen.min);
  mouseArea("picture", camera_.screen.size(), ImGuiButtonFlags_MouseButtonMask_);
  const bool hovered = ImGui::IsItemHovered();
  const bool zooms = hovered && io.MouseWheel != 0;
  const bool pans = ImGui::IsItemActive() && !ImGui::IsItemActivated() && io.MouseDelta != ImVec2(0, 0);
  if (zooms) camera_.zoomBy(std::pow(1.25, io.MouseWheel), io.MousePos);
  if (pans) camera_.center -= toVec(io.MouseDelta) / camera_.scale();
  fitted = fitted && !zooms && !pans;
  const Int coarser = session.editor.scene().samples / samples;
  pointed_ = hovered ? camera_.pixelAt(io.MousePos) : session.pointedPixel.transform([&](Pixel sample) {
    return Pixel{floorDiv(sample.x, coarser), floorDiv(sample.y, coarser)};
  });
  if (pointed_ && !box.contains(*pointed_)) pointed_.reset();

  ImGui::PushClipRect(camera_.screen.min, camera_.screen.max, true);
  image_.draw(surface, camera_, theming);
  drawGridLines(camera_, box, 1, shownColor(surface.canvas().background(), theming));
  if (pointed_) {
    const Rect cell = camera_.rectOf(justPixel(*pointed_)).grown(px(2));
    ImGui::GetWindowDrawList()->AddRect(cell.min, cell.max, palette().primary, 0, px(2));
  }
  ImGui::PopClipRect();
  return margin;
}

void PictureView::mark(const std::vector<Pixel>& pixels, ImU32 color) const {
  constexpr std::size_t mostDrawn = 12'000;
  const PixelBox visible = camera_.visiblePart(surface.canvas().box());
  const auto inSight = [&](Pixel pixel) { return visible.contains(pixel); };
  const std::size_t stride = static_cast<std::size_t>(std::ranges::count_if(pixels, inSight)) / mostDrawn + 1;
  const float radius = std::max(static_cast<float>(camera_.zoom) * 0.28F, px(pixels.size() < 200 ? 2 : 1));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(camera_.screen.min, camera_.screen.max, true);
  std::size_t count = 0;
  for (const Pixel pixel : pixels) {
    if (!inSight(pixel) || count++ % stride != 0) continue;
    const ImVec2 middle = camera_.rectOf(justPixel(pixel)).center();
    const Rect square = Rect{middle, middle}.grown(radius);
    if (camera_.zoom >= px(9) || pixels.size() < 200)
      list.AddRectFilled(square.grown(1).min, square.grown(1).max, palette().paper);
    list.AddRectFilled(square.min, square.max, color);
  }
  list.PopClipRect();
}

MarginScope::MarginScope(Rect margin) {
  const Rect inner{margin.min + px(10, 8), margin.max - px(6, 4)};
  ImGui::SetCursorScreenPos(inner.min);
  beginPane("margin", {std::max(inner.size().x, 1.0F), std::max(inner.size().y, 1.0F)});
}

MarginScope::~MarginScope() { ImGui::EndChild(); }

void say(const std::string& text, ImU32 color, TextStyle style) {
  paragraph(text, color, style);
  landmark("says: " + text);
}

} // namespace pixelstep::ui
