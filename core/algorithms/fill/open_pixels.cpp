#include "core/algorithms/fill/open_pixels.hpp"

#include "core/algorithms/lanes/kernels.hpp"

namespace pixelstep {

OpenPixels::OpenPixels(const Canvas& canvas, Color old, const PixelSet& marked)
    : canvas_(&canvas), old_(old), marked_(&marked), origin_(canvas.box().origin),
      wordsInRow_(static_cast<std::size_t>(ceilDiv<Int>(canvas.box().width, 64) + 2)),
      isRead_(static_cast<std::size_t>(canvas.box().height + 2)) {
  words_ = std::make_unique_for_overwrite<OpenRow::Word[]>(wordsInRow_ * isRead_.size()); // NOLINT(*-avoid-c-arrays)
}

void OpenPixels::read(std::size_t index, Int y) {
  isRead_[index] = 1;
  OpenRow::Word* const words = &words_[index * wordsInRow_];
  std::fill_n(words, wordsInRow_, 0);
  const Pixel first{origin_.x, y};
  if (!canvas_->box().contains(first)) return;
  availableKernels().front().matchColor(&(*canvas_)[first], canvas_->box().width, old_, words + 1);
  marked_->removeFrom(words + 1, y);
}

} // namespace pixelstep
