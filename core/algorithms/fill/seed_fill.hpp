#pragma once

// What the flood, boundary and span fills share.

#include "core/algorithms/fill/pattern.hpp"
#include "core/algorithms/fill/pixel_set.hpp"
#include "core/engine/algorithm.hpp"
#include "core/trace/shared_list.hpp"

namespace pixelstep {

enum class Connectivity : std::uint8_t { Four, Eight };

/// The pixels that a fill may spread through: those of one colour, or all but those.
struct Region {
  const Canvas* canvas;
  Color color;
  bool colorIsBoundary;

  bool admits(Pixel pixel) const {
    return canvas->box().contains(pixel) && ((*canvas)[pixel] == color) != colorIsBoundary;
  }
};

/// The pixels that wait their turn, and the marks that keep a fill from coming back to a pixel. Colours cannot do
/// that: the paint may be the old colour, may be in the region already, or may leave gaps.
class SeedStack {
public:
  explicit SeedStack(const PixelBox& canvas) : marked(canvas), origin_(canvas.origin) {}

  bool empty() const { return waiting_.empty(); }
  std::size_t size() const { return waiting_.size(); }
  /// `depth` is 0 for the top.
  Pixel fromTop(std::size_t depth) const { return unpacked(waiting_[size() - 1 - depth]); }
  void push(Pixel pixel) {
    waiting_.push({static_cast<std::uint16_t>(pixel.x - origin_.x), static_cast<std::uint16_t>(pixel.y - origin_.y)});
  }
  Pixel pop() { return unpacked(waiting_.pop()); }

  /// Whether the fill has yet to reach this pixel of the region.
  bool isOpen(const Region& region, Pixel pixel) const { return region.admits(pixel) && !marked.contains(pixel); }

  /// Lists the stack and marks its pixels on the grid. The top `fresh` were pushed in this step.
  void show(Explanation& e, std::size_t fresh = 0) const;
  /// The top `fresh`, in the order they were pushed.
  Value newest(std::size_t fresh) const;

  std::size_t keptBytes(const Ledger& ledger) const { return marked.keptBytes(ledger) + waiting_.keptBytes(ledger); }

  PixelSet marked;

private:
  // The stack can hold most of a canvas, so its entries are small.
  using Packed = std::array<std::uint16_t, 2>;
  static_assert(limits::canvasSide <= 65536);

  Pixel unpacked(Packed packed) const { return origin_ + Pixel{packed[0], packed[1]}; }

  Pixel origin_;
  SharedList<Packed> waiting_;
};

struct SeedFill {
  Point seed;
  Connectivity connectivity = Connectivity::Four;
  FillPattern pattern;
  Ink color;

  Fields seedFields();
  void sample(const Sampler& canvas);
  void magnify(const Magnifier& magnifier);
  void sketch(Figure& figure, const Conventions& conventions) const;

  /// Takes the first step, and gives the region if the seed is in it. With no `boundary`, it is the seed's colour.
  std::optional<Region> begin(std::optional<Color> boundary, Color ink, auto& t) const {
    const Pixel start = nearestPixel(seed);
    const std::optional<Color> found =
        t.cached([&] { return t.bounds().contains(start) ? std::optional(t.canvas()[start]) : std::nullopt; });
    t.step([&](Explanation& e) { tellSeed(e, found, boundary, ink); });
    if (!found || found == boundary) return std::nullopt;
    return Region{&t.canvas(), boundary.value_or(*found), boundary.has_value()};
  }

  static void tellFirstPush(Explanation& e, const SeedStack& stack);
  static void tellEnd(Explanation& e, const SeedStack& stack, Int reached, std::size_t deepest);

private:
  void tellSeed(Explanation& e, std::optional<Color> found, std::optional<Color> boundary, Color ink) const;
};

} // namespace pixelstep
