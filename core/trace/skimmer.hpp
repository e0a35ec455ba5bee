#pragma once

#include "core/trace/tracer.hpp"

namespace pixelstep {

/// A tracer for stretches that nobody looks at. It draws, counts and meets checkpoints, but never pauses, so its loops
/// hold no calls and run nearly as fast as the Painter's. Its watch may ask for progress, recording and a last
/// checkpoint.
class Skimmer : public Tracer {
public:
  /// The surface must have these bounds already.
  Skimmer(Surface& surface, PixelBox bounds, Watch watch)
      : Tracer(surface, bounds, std::move(watch)), writer_(surface) {}

  void plot(Pixel pixel, Color color) {
    if (writable_.contains(pixel)) writer_.set(pixel - writable_.origin, color);
  }

  template <class Paint> void span(Int y, Int first, Int last, Paint paint, const auto& /*explain*/) {
    const Int count = last - first + 1;
    if (count <= 0) return;
    if (writable_.width > 0) paintRow(surface_->row({first, y}, count), first, count, paint);
    counts_.steps += count;
  }

  /// For a loop that keeps its own copy, and tests its own bounds. It may be used while `draws()`.
  const Surface::Writer& writer() const { return writer_; }
  bool draws() const { return writable_.width > 0; }

  void step(const auto& /*explain*/) { ++counts_.steps; }
  void row(const auto& /*describe*/) { beginRow(); }
  void reject(Pixel /*pixel*/) {}
  void reject(const PixelBox& /*pixels*/) {}
  static constexpr bool slips(const Mistake& /*mistake*/) { return false; }

private:
  Surface::Writer writer_;
};

} // namespace pixelstep
