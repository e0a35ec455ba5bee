#include "ui/grid/axes.hpp"

#include "core/math/number_text.hpp"
#include "ui/widgets/text.hpp"

#include <cmath>

namespace pixelstep::ui {
namespace {

std::string numberText(Int value) { return toText(value, {.typographic = true}); }

/// The least of 1, 2, 5, 10, … that keeps numbers `room` apart.
Int spacingFor(double zoom, float room) {
  for (Int decade = 1;; decade *= 10)
    for (const Int step : {decade, 2 * decade, 5 * decade})
      if (static_cast<double>(step) * zoom >= room) return step;
}

void drawLines(const Camera& camera, const PixelBox& box, ImU32 color) {
  const PixelBox visible = camera.visiblePart(box);
  const Rect rect = camera.rectOf(visible);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (Int x = 1; x < visible.width; ++x) {
    const float at = camera.rectOf(PixelBox{visible.origin, x, 1}).max.x;
    list.AddRectFilled({at, rect.min.y}, {at + 1, rect.max.y}, color);
  }
  for (Int y = 1; y < visible.height; ++y) {
    const Rect rows = camera.rectOf(PixelBox{visible.origin, 1, y});
    const float at = camera.yUp ? rows.min.y : rows.max.y;
    list.AddRectFilled({rect.min.x, at}, {rect.max.x, at + 1}, color);
  }
}

float widestNumber(Int a, Int b) {
  return std::max(sizeOf(numberText(a), smallText).x, sizeOf(numberText(b), smallText).x);
}

} // namespace

void drawGridLines(const Camera& camera, const PixelBox& canvas, Int samples, ImU32 background) {
  const ImU32 tint = isDark(background) ? IM_COL32(190, 205, 240, 255) : IM_COL32(70, 90, 140, 255);
  const auto strength = [](double zoom) { return std::clamp(static_cast<float>(zoom - px(4)) / px(8), 0.0F, 1.0F); };
  const Camera fine = camera.ofSamples(samples);
  if (samples > 1 && strength(fine.zoom) > 0)
    drawLines(fine, canvas.scaled(samples), faded(tint, 0.1F * strength(fine.zoom)));
  // The first pass parts drawn pixels from each other, and the second the empty ones.
  if (strength(camera.zoom) > 0) drawLines(camera, canvas, faded(background, 0.3F * strength(camera.zoom)));
  if (strength(camera.zoom) > 0)
    drawLines(camera, canvas, faded(tint, (samples > 1 ? 0.4F : 0.12F) * strength(camera.zoom)));

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const PixelBox visible = fine.visiblePart(canvas.scaled(samples));
  for (Int i = 0; fine.zoom >= px(20) && i < visible.width * visible.height; ++i) {
    const Pixel pixel = visible.origin + Pixel{i % visible.width, i / visible.width};
    list.AddCircleFilled(toImVec(fine.toScreen(pixel.toVec())), px(100) / 70,
                         faded(mixed(tint, background, 0.35F), 0.55F), 8);
  }
  const Rect whole = camera.rectOf(canvas);
  list.AddRect(whole.min, whole.max + ImVec2(1, 1), mixed(palette().border, palette().faint, 0.35F));
}

float axisWidth(const PixelBox& canvas) { return widestNumber(canvas.origin.y, canvas.last().y) + px(10); }

void drawAxes(const Camera& camera, const PixelBox& canvas, std::optional<Pixel> current) {
  const PixelBox visible = camera.visiblePart(canvas);
  if (visible.width == 0) return;
  const Rect rect = camera.rectOf(canvas);
  const ImVec2 edges{std::max(rect.min.x, camera.screen.min.x) - px(8),
                     std::min(rect.max.y, camera.screen.max.y) + px(6)};

  for (const bool across : {true, false}) {
    const auto along = [&](Pixel pixel) { return across ? pixel.x : pixel.y; };
    const float room = across ? widestNumber(visible.origin.x, visible.last().x) + px(7) : px(17);
    const Int spacing = spacingFor(camera.zoom, room);
    const auto draw = [&](Int value, ImU32 color, TextStyle style) {
      const ImVec2 at = toImVec(camera.toScreen(glm::dvec2(static_cast<double>(value))));
      if (!camera.screen.contains(across ? ImVec2(at.x, camera.screen.min.y) : ImVec2(camera.screen.min.x, at.y)))
        return;
      drawText(across ? ImVec2(at.x, edges.y) : ImVec2(edges.x, at.y), numberText(value), color, style,
               across ? ImVec2(0.5F, 0) : ImVec2(1, 0.5F));
    };
    const bool marked = current && canvas.contains(*current);
    for (Int value = ceilDiv(along(visible.origin), spacing) * spacing; value <= along(visible.last());
         value += spacing)
      if (!marked || static_cast<double>(std::abs(value - along(*current))) * camera.zoom >= room)
        draw(value, palette().muted, smallText);
    if (marked) draw(along(*current), palette().nowText, {Face::Bold, 14});
  }
}

} // namespace pixelstep::ui
