#pragma once

#include "core/trace/skimmer.hpp"

// A walk over a large canvas is bound by its stores: each one waits in a short queue behind those that miss the cache.
// So where nobody is looking and all is on the canvas, it keeps its state in registers and stores only pixels.
// For the same reason its local structs are not const. GCC would keep those in memory, and reading one back
// waits for every pixel of the shape before.

namespace pixelstep {

template <class T>
concept Unwatched = !std::same_as<std::remove_reference_t<T>, Tracer>;

[[gnu::flatten, gnu::always_inline]] inline void flattened(const auto& body) { body(); }

/// Runs `body` with all that it calls compiled into it, unless that would take in the explanations too.
template <class T> [[gnu::always_inline]] inline void inlined(T& /*t*/, const auto& body) {
  if constexpr (Unwatched<T>)
    flattened(body);
  else
    body();
}

/// Plots one colour with no test of bounds.
template <class T> class Nib;

template <> class Nib<Painter> {
public:
  using Move = Int; ///< through memory

  Nib(Painter& t, Color color)
      : origin_(t.bounds().origin), pixels_(t.pixels()), stride_(t.canvas().stride()), color_(color) {}

  static bool mayPlot(const Painter& t, Pixel pixel) { return t.bounds().contains(pixel); }
  Move moveOf(Pixel step) const { return step.y * stride_ + step.x; }
  void goTo(Pixel pixel) { at_ = moveOf(pixel - origin_); }
  void go(Move move) { at_ += move; }
  void plot(Pixel offset = {}) const { pixels_[at_ + moveOf(offset)] = color_; }

private:
  Pixel origin_;
  Color* pixels_;
  Int stride_;
  Color color_;
  Int at_ = 0;
};

template <> class Nib<Skimmer> {
public:
  using Move = Pixel;

  Nib(Skimmer& t, Color color) : origin_(t.bounds().origin), writer_(t.writer()), color_(color) {}

  static bool mayPlot(const Skimmer& t, Pixel pixel) { return t.draws() && t.bounds().contains(pixel); }
  static Move moveOf(Pixel step) { return step; }
  void goTo(Pixel pixel) { at_ = pixel - origin_; }
  void go(Move move) { at_ = at_ + move; }
  void plot(Pixel offset = {}) const { writer_.set(at_ + offset, color_); }

private:
  Pixel origin_;
  Surface::Writer writer_;
  Color color_;
  Pixel at_;
};

/// Whether a Nib may plot all over the box that has these two corners.
template <Unwatched T> bool fitsNib(const T& t, Pixel a, Pixel b) {
  return Nib<T>::mayPlot(t, a) && Nib<T>::mayPlot(t, b);
}

/// A tracer with its checkpoints left out, for a walk that is too short to need them.
template <Unwatched T> struct Unbroken {
  T& t;

  void step(const auto& explain) { t.step(explain); }
  void row(const auto& describe) { t.row(describe); }
  void reject(const PixelBox& /*pixels*/) {}
  template <int Site = 0> void checkpoint(auto&... /*locals*/) {}
  static constexpr bool slips(const Mistake& /*mistake*/) { return false; }
};

} // namespace pixelstep
