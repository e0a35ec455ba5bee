#include "core/export/drawing/grid.hpp"

#include "core/math/number_text.hpp"

namespace pixelstep::art {
namespace {

std::string numberText(Int value) { return toText(value, {.typographic = true}); }

/// The least of 1, 2, 5, 10, … that keeps numbers `room` apart.
Int spacingFor(double zoom, double room) {
  for (Int decade = 1;; decade *= 10)
    for (const Int step : {decade, 2 * decade, 5 * decade})
      if (static_cast<double>(step) * zoom >= room) return step;
}

void drawLines(Medium& medium, const View& view, const PixelBox& box, Rgba color) {
  const PixelBox visible = view.visiblePart(box);
  const Box rect = view.boxOf(visible);
  for (Int x = 1; x < visible.width; ++x) {
    const double at = view.boxOf(PixelBox{visible.origin, x, 1}).max.x;
    medium.fill({{at, rect.min.y}, {at + 1, rect.max.y}}, color, 0);
  }
  for (Int y = 1; y < visible.height; ++y) {
    const Box rows = view.boxOf(PixelBox{visible.origin, 1, y});
    const double at = view.yUp ? rows.min.y : rows.max.y;
    medium.fill({{rect.min.x, at}, {rect.max.x, at + 1}}, color, 0);
  }
}

double widestNumber(const Medium& medium, Int a, Int b) {
  return std::max(medium.sizeOf(numberText(a), smallText).x, medium.sizeOf(numberText(b), smallText).x);
}

} // namespace

void drawGridLines(Medium& medium, const View& view, const PixelBox& canvas, Int samples, Rgba background,
                   double weight) {
  const Rgba tint = isDark(background) ? opaque({0xBECDF0}) : opaque({0x465A8C});
  const auto strength = [&](double zoom) { return std::clamp((zoom - medium.px(4)) / medium.px(8), 0.0, 1.0); };
  const View fine = view.ofSamples(samples);
  if (samples > 1 && strength(fine.zoom) > 0)
    drawLines(medium, fine, canvas.scaled(samples), faded(tint, 0.1 * strength(fine.zoom)));
  // The first pass parts drawn pixels from each other, and the second the empty ones.
  if (strength(view.zoom) > 0) drawLines(medium, view, canvas, faded(background, 0.3 * strength(view.zoom)));
  if (strength(view.zoom) > 0)
    drawLines(medium, view, canvas, faded(tint, (samples > 1 ? 0.4 : 0.12 * weight) * strength(view.zoom)));

  const PixelBox visible = fine.visiblePart(canvas.scaled(samples));
  for (Int i = 0; fine.zoom >= medium.px(20) && i < visible.width * visible.height; ++i) {
    const Pixel pixel = visible.origin + Pixel{i % visible.width, i / visible.width};
    medium.disc(fine.toScreen(pixel.toVec()), medium.px(100) / 70, faded(mixed(tint, background, 0.35), 0.55));
  }
  const Box whole = view.boxOf(canvas);
  medium.frame({whole.min, whole.max + 1.0}, mixed(medium.palette->border, medium.palette->faint, 0.35 * weight), 0, 1);
}

double axisWidth(const Medium& medium, const PixelBox& canvas) {
  return widestNumber(medium, canvas.origin.y, canvas.last().y) + medium.px(10);
}

void drawAxes(Medium& medium, const View& view, const PixelBox& canvas, std::optional<Pixel> current) {
  const PixelBox visible = view.visiblePart(canvas);
  if (visible.width == 0) return;
  const Box rect = view.boxOf(canvas);
  const Vec edges{std::max(rect.min.x, view.screen.min.x) - medium.px(8),
                  std::min(rect.max.y, view.screen.max.y) + medium.px(6)};

  for (const bool across : {true, false}) {
    const auto along = [&](Pixel pixel) { return across ? pixel.x : pixel.y; };
    const double room =
        across ? widestNumber(medium, visible.origin.x, visible.last().x) + medium.px(7) : medium.px(17);
    const Int spacing = spacingFor(view.zoom, room);
    const auto draw = [&](Int value, Rgba color, TextStyle style) {
      const Vec at = view.toScreen(Vec(static_cast<double>(value)));
      if (!view.screen.contains(across ? Vec(at.x, view.screen.min.y) : Vec(view.screen.min.x, at.y))) return;
      medium.text(across ? Vec(at.x, edges.y) : Vec(edges.x, at.y), numberText(value), color, style,
                  across ? Vec(0.5, 0) : Vec(1, 0.5));
    };
    const bool marked = current && canvas.contains(*current);
    for (Int value = ceilDiv(along(visible.origin), spacing) * spacing; value <= along(visible.last());
         value += spacing)
      if (!marked || static_cast<double>(std::abs(value - along(*current))) * view.zoom >= room)
        draw(value, medium.palette->muted, smallText);
    if (marked) draw(along(*current), medium.palette->nowText, {Face::Bold, 14});
  }
}

} // namespace pixelstep::art
