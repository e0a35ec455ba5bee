#include "ui/tools/check/answer_overlay.hpp"

#include "ui/grid/strokes.hpp"
#include "ui/look.hpp"

namespace pixelstep::ui::checking {
namespace {

ImU32 colorOf(Flaw flaw, bool onEdge) {
  return flaw == Flaw::None ? palette().result : onEdge ? palette().window : palette().danger;
}

void drawSign(ImVec2 center, float reach, Flaw flaw, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto line = [&](ImVec2 from, ImVec2 to) {
    list.AddLine(center + from * reach, center + to * reach, color, std::max(1.5F, reach * 0.36F));
  };
  if (flaw == Flaw::None) {
    line({-1, 0}, {-0.25F, 0.8F});
    line({-0.4F, 0.8F}, {1, -0.8F});
  } else if (flaw == Flaw::Miscolored) {
    line({-1, -0.4F}, {1, -0.4F});
    line({-1, 0.4F}, {1, 0.4F});
    line({-0.5F, 1}, {0.5F, -1});
  } else if (flaw == Flaw::Wrong) {
    line({-0.8F, -0.8F}, {0.8F, 0.8F});
    line({-0.8F, 0.8F}, {0.8F, -0.8F});
  } else {
    line({-1, 0}, {1, 0});
    if (flaw == Flaw::Extra) line({0, -1}, {0, 1});
  }
}

void drawBadge(ImVec2 center, float radius, Flaw flaw, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(center, radius + px(1), palette().paper);
  list.AddCircleFilled(center, radius, color);
  drawSign(center, radius * 0.55F, flaw, palette().paper);
}

/// Where pixels are too small for signs, flaws show as dots, one to a patch of the screen however many there are.
void drawSpecks(const Overlay& overlay, const Camera& camera) {
  const float side = std::max(px(3), static_cast<float>(camera.zoom));
  const auto across = static_cast<std::size_t>(camera.screen.size().x / side) + 1;
  std::vector<bool> taken(across * (static_cast<std::size_t>(camera.screen.size().y / side) + 1));
  for (std::size_t i = 0; i < overlay.cells.size(); i += overlay.cells.size() / 500'000 + 1) {
    const Overlay::Cell& cell = overlay.cells[i];
    if (cell.flaw == Flaw::None) continue;
    const ImVec2 at = toImVec(camera.toScreen(cell.pixel.toVec()));
    if (!camera.screen.contains(at)) continue;
    const ImVec2 patch = (at - camera.screen.min) / side;
    auto seen = taken[static_cast<std::size_t>(patch.y) * across + static_cast<std::size_t>(patch.x)];
    if (seen && camera.zoom < px(3)) continue;
    seen = true;
    const ImVec2 reach = ImVec2(side, side) * (overlay.cells.size() < 64 ? 1 : 0.5F);
    ImGui::GetWindowDrawList()->AddRectFilled(at - reach, at + reach, colorOf(cell.flaw, cell.onEdge));
  }
}

void drawOutlines(const Overlay& overlay, const Session& session) {
  const Camera camera = session.camera.shifted(session.editor.scene().conventions.sampleOffset().toDouble());
  int badgesLeft = 500;
  for (const Overlay::Outline& outline : overlay.outlines) {
    std::vector<glm::dvec2> points;
    points.reserve(outline.corners.size());
    for (const Overlay::Corner& corner : outline.corners)
      points.push_back(camera.toScreen(glm::clamp(corner.at, -1e12, 1e12)));
    const bool right = std::ranges::all_of(outline.corners, &Overlay::Corner::isRight);
    if (points.size() > 1 && points.size() < 20'000)
      stroke(points, outline.closed, camera.screen, {right ? palette().result : palette().danger, px(2), true});
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Flaw flaw = outline.corners[i].isRight ? Flaw::None : Flaw::Wrong;
      if (camera.screen.contains(toImVec(points[i])) && --badgesLeft > 0)
        drawBadge(toImVec(points[i]), px(9), flaw, colorOf(flaw, false));
    }
  }
}

} // namespace

void drawFlaw(Rect box, Flaw flaw, bool onEdge) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float side = box.size().x;
  const ImU32 color = colorOf(flaw, onEdge);
  if (side < px(26)) {
    if (flaw == Flaw::None) return drawBadge(box.center(), side * 0.3F, flaw, color);
    list.AddRectFilled(box.min, box.max, color, px(2));
    return drawSign(box.center(), side * 0.27F, flaw, palette().paper);
  }
  // In a large cell the sign keeps to a corner, clear of the marks at its centre.
  if (flaw == Flaw::None) {
    list.AddRectFilled(box.min, box.max, faded(color, 0.16F));
  } else {
    const Rect inside = box.grown(-px(2));
    if (flaw != Flaw::Miscolored)
      list.AddRectFilled(box.min, box.max, mixed(palette().paper, color, flaw == Flaw::Extra ? 0.45F : 0.08F));
    list.AddRect(inside.min, inside.max, color, px(3), px(2));
  }
  const float radius = std::clamp(side * 0.18F, px(6), px(10));
  drawBadge(box.min + ImVec2(radius, radius) + px(3, 3), radius, flaw, color);
}

void drawOverlay(const Overlay& overlay, const Session& session) {
  const Camera& camera = session.camera;
  drawOutlines(overlay, session);
  if (camera.zoom < px(12)) return drawSpecks(overlay, camera);
  const PixelBox seen = camera.visiblePart(session.editor.scene().canvas.grown(limits::coordinate));
  for (const Overlay::Cell& cell : overlay.cells)
    if (seen.contains(cell.pixel)) drawFlaw(camera.rectOf(justPixel(cell.pixel)), cell.flaw, cell.onEdge);
}

} // namespace pixelstep::ui::checking
