#include "core/raster/canvas.hpp"

#include <sys/mman.h>

#include <memory>

namespace pixelstep {

Canvas::Canvas(PixelBox box, Color background) : box_(box), background_(background), stride_(paddedStride(box.width)) {
  const auto count = static_cast<std::size_t>(stride_ * box.height);
  pixels_.reserve(count);
#ifdef MADV_HUGEPAGE
  // With small pages, each row of a wide canvas is on a page of its own, and a steep line waits for every one.
  constexpr std::size_t hugePage = std::size_t{2} << 20U;
  void* start = pixels_.data();
  std::size_t bytes = count * sizeof(Color);
  if (std::align(hugePage, hugePage, start, bytes) != nullptr)
    madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
  pixels_.assign(count, background);
}

void Canvas::fill(const PixelBox& part, Color color) {
  for (Int y = 0; y < part.height && part.width > 0; ++y)
    fillRun(&(*this)[part.origin + Pixel{0, y}], part.width, color);
}

} // namespace pixelstep
