#include "core/io/drawing_document.hpp"

#include "core/base/error.hpp"
#include "core/io/item_builder.hpp"
#include "core/io/polyline_file.hpp"

namespace pixelstep {
namespace {

constexpr Int longerSide = 624;
constexpr Int margin = 8;

/// The extents, widened to hold every point, and to have an area.
Bounds windowAround(const Drawing& drawing) {
  Bounds box = drawing.extents;
  for (const Path& path : drawing.paths)
    for (const Vertex& vertex : path) box.add(vertex.at);
  const Point size = box.high - box.low;
  const Number padding = size == Point() ? 1 : std::max(size.x, size.y) / 20;
  for (const auto axis : {&Point::x, &Point::y}) {
    if (size.*axis != 0) continue;
    box.low.*axis = std::max<Number>(box.low.*axis - padding, -limits::coordinate);
    box.high.*axis = std::min<Number>(box.high.*axis + padding, limits::coordinate);
  }
  return box;
}

} // namespace

Preset presetOfDrawing(const std::filesystem::path& file) {
  Drawing drawing = readPolylineFile(file);
  if (drawing.paths.empty()) throw InputError("it has no points");
  const Bounds window = windowAround(drawing);
  const Point size = window.high - window.low;
  const Point fitted = size * (longerSide / std::max(size.x, size.y));
  const Pixel far{margin + fitted.x.ceil(), margin + fitted.y.ceil()};

  const ItemBuilder viewport("viewport");
  viewport.points().source = Points::Source::File;
  viewport.points().file = std::filesystem::absolute(file).lexically_normal().string();
  viewport.points().given = std::move(drawing.paths);
  viewport.setRectangle("window", window);
  viewport.setRectangle("viewport", {{margin, margin}, far.toPoint()});
  *viewport.slot<bool*>("keep_aspect") = true;
  const ItemBuilder lines("bresenham");
  lines.points().source = Points::Source::Previous;

  Preset preset{.document = {}, .hasOrigin = true, .hasSize = true};
  Document& document = preset.document;
  document.canvas.box = {{0, 0}, far.x + margin + 1, far.y + margin + 1};
  document.scene = {viewport.item(), lines.item()};
  document.view.item = document.scene.size();
  return preset;
}

} // namespace pixelstep
