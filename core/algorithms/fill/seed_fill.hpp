#pragma once

// What the flood, boundary and span fills share.

#include "core/algorithms/fill/pattern.hpp"
#include "core/algorithms/fill/pixel_set.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"
#include "core/trace/shared_list.hpp"

#include <span>

namespace pixelstep {

enum class Connectivity : std::uint8_t { Four, Eight };

/// The steps to a pixel's neighbours, in the order that a fill takes them.
inline std::span<const Pixel> neighboursFor(Connectivity connectivity) {
  static constexpr std::array<Pixel, 8> all{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
  return std::span(all).first(connectivity == Connectivity::Four ? 4 : 8);
}

/// The pixels that a fill may spread through: those of one colour, or all but those.
struct Region {
  const Canvas* canvas;
  Color color;
  bool colorIsBoundary;

  bool admits(Pixel pixel) const {
    return canvas->box().contains(pixel) && ((*canvas)[pixel] == color) != colorIsBoundary;
  }
  /// For a pixel of the canvas that it does not admit.
  Value whyBarred(Pixel pixel) const;
};

/// The pixels that wait their turn, and the marks that keep a fill from coming back to a pixel. Colours cannot do
/// that: the paint may be the old colour, may be in the region already, or may leave gaps.
class SeedStack {
public:
  explicit SeedStack(const PixelBox& canvas) : marked(canvas), origin_(canvas.origin) {}

  bool empty() const { return size() == 0; }
  std::size_t size() const { return waiting_.size() - takenFromBottom_; }
  /// `depth` is 0 for the top.
  Pixel fromTop(std::size_t depth) const { return unpacked(waiting_[waiting_.size() - 1 - depth]); }
  [[gnu::always_inline, gnu::flatten]] void push(Pixel pixel) {
    waiting_.push({static_cast<std::uint16_t>(pixel.x - origin_.x), static_cast<std::uint16_t>(pixel.y - origin_.y)});
  }
  void markAndPush(Pixel pixel) {
    marked.insert(pixel);
    push(pixel);
  }
  /// Takes the top, or by mistake the bottom.
  Pixel pop(bool oldest = false) { return unpacked(oldest ? waiting_[takenFromBottom_++] : waiting_.pop()); }

  /// Whether the fill has yet to reach this pixel of the region.
  bool isOpen(const Region& region, Pixel pixel) const { return region.admits(pixel) && !marked.contains(pixel); }

  /// Marks and pushes the pixel's open neighbours, and calls `passed` with each of the others.
  void spreadFrom(Pixel pixel, const Region& region, std::span<const Pixel> offsets, const auto& passed) {
    for (const Pixel offset : offsets) {
      const Pixel neighbour = pixel + offset;
      isOpen(region, neighbour) ? markAndPush(neighbour) : passed(neighbour);
    }
  }

  /// Asks which pixel is popped next, if any is. `oldest` is as for pop.
  void askNext(Explanation& e, const Value& prompt, bool oldest) const;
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
  std::size_t takenFromBottom_ = 0;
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
  static std::vector<Trait> traits(const Conventions& conventions);

  /// How large the outline in a question is.
  struct RoomSize {
    PixelBox farCorner; ///< where it may be; the near one is (1, 1)
    Int fewestPixels;
    Int mostPixels;
    bool hasWall;
  };
  static Connectivity rolledConnectivity(Dice& dice);
  /// `method` names the algorithm in the task, and `wanted` ends it.
  std::optional<Posed> poseIn(Dice& dice, const RoomSize& size, std::string_view method, const Value& wanted);
  Value remark(Pixel pixel, std::optional<Color> boundary, const Canvas& before) const;

  Connectivity connectivityIn(const auto& t) const {
    return (connectivity == Connectivity::Four) != t.slips(mistakes::otherConnectivity) ? Connectivity::Four
                                                                                        : Connectivity::Eight;
  }
  static std::vector<const Mistake*> slips() { return {&mistakes::otherConnectivity, &mistakes::oldestTakenFirst}; }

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
