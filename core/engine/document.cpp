#include "core/engine/document.hpp"

#include "core/base/error.hpp"

#include <format>

namespace pixelstep {

void CanvasSettings::check() const {
  if (box.width < 1 || box.height < 1) throw InputError("size: a canvas is at least 1 × 1");
  if (std::max(box.width, box.height) * supersample > limits::canvasSide)
    throw InputError(std::format("size: {} × {}{} is past the limit for a canvas, {} × {}", box.width, box.height,
                                 supersample > 1 ? std::format(", supersampled {} times,", supersample) : "",
                                 limits::canvasSide, limits::canvasSide));
  within("origin", [&] { checkCoordinates(box.origin.toPoint()); });
}

} // namespace pixelstep
