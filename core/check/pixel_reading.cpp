#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/reading.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

PixelList without(const PixelList& pixels, const PixelList& others) {
  PixelList rest;
  std::ranges::set_difference(pixels, others, std::back_inserter(rest));
  return rest;
}

/// The smallest x and y plus the largest: twice the middle.
Pixel spanOf(const PixelList& pixels) {
  const auto [low, high] = std::ranges::minmax(pixels, {}, &Pixel::y);
  return {pixels.front().x + pixels.back().x, low.y + high.y};
}

class PixelReading final : public Reading {
public:
  PixelReading(PixelList pixels, PixelScope scope) : pixels_(std::move(pixels)), scope_(scope) { sortOut(pixels_); }

  Kind kind() const override { return Kind::Pixels; }

  bool matches(Solution& solution) const override {
    return pixels_ == wanted(solution) || (scope_.isPart && !partOf(solution).empty());
  }

  double likeness(Solution& solution) const override {
    const PixelList& own = wanted(solution);
    const std::size_t extra = without(pixels_, own).size();
    return static_cast<double>(pixels_.size() - extra) /
           static_cast<double>(std::max<std::size_t>(1, own.size() + extra));
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    const PixelList& own = wanted(solution);
    if (pixels_.empty() || own.empty()) return std::nullopt;
    const auto gives = [&](const auto& move) {
      return std::ranges::all_of(own, [&](Pixel pixel) { return std::ranges::binary_search(pixels_, move(pixel)); });
    };
    if (pixels_.size() == own.size()) {
      const Pixel by = pixels_.front() - own.front();
      const Int top = (spanOf(pixels_).y + spanOf(own).y) / 2;
      const PixelBox& canvas = solution.scene().canvas;
      const bool flipped = gives([&](Pixel pixel) { return Pixel{pixel.x, top - pixel.y}; });
      Cause flip = flippedSlip(top == 0 ? ", to −y" : formatted(", to {} − y", top));
      // A symmetrical shape that has been flipped has also been moved.
      if (flipped && (top == 0 || top == canvas.origin.y + canvas.last().y)) return flip;
      if (gives([&](Pixel pixel) { return pixel + by; })) return movedSlip(by);
      if (flipped) return flip;
      if (gives([](Pixel pixel) { return Pixel{pixel.y, pixel.x}; })) return exchangedSlip();
      return std::nullopt;
    }
    if (const std::string part = partOf(solution); !part.empty())
      return Cause{"one-" + part, "only one " + part + " given",
                   "That " + part + " is right, and the rest follows by symmetry. If no more was asked for, write \"" +
                       part + "\" above the list."};
    return std::ranges::includes(own, pixels_) ? endsSlip(without(own, pixels_), solution) : std::nullopt;
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const PixelList& own = wanted(solution);
    const Scene& scene = solution.scene();
    const bool inSamples = scope_.item && scene.samples > 1;
    const bool overlays = options.overlays && !inSamples;
    const PixelList extra = without(pixels_, own);
    if (overlays)
      for (const Pixel pixel : without(pixels_, extra)) report.overlay.cells.push_back({pixel});
    const std::string subject =
        "The pixel list" + (scope_.item ? ofStage(scene, scene.firstStageOf(*scope_.item)) : "");
    if (matches(solution))
      return formatted("{} is right: {}{}.", subject, counted(pixels_.size(), "pixel", "pixels").text(),
                       pixels_ == own ? "" : ", which are one " + partOf(solution));

    PixelList differing;
    std::ranges::set_symmetric_difference(pixels_, own, std::back_inserter(differing));
    const PixelList& edges = solution.edgePixels();
    for (const Pixel pixel : differing)
      report.addPixel({pixel, std::ranges::binary_search(extra, pixel) ? Flaw::Extra : Flaw::Missing,
                       std::ranges::binary_search(edges, pixel)},
                      overlays);
    if (inSamples)
      for (Difference& difference : report.differences) difference.pixel.reset();
    return report.pixelCounts();
  }

private:
  const PixelList& wanted(Solution& solution) const {
    return (scope_.uncut ? solution.uncut() : solution).pixels(scope_.item);
  }

  /// "octant" or "quadrant" if the answer is just that much of a round shape, with or without the pixel that it starts
  /// from.
  std::string partOf(Solution& solution) const {
    const Scene& scene = solution.scene();
    if (pixels_.empty() || scene.stages.size() != 1 || scene.stages[0].part->about().topic != Topic::Curves) return "";
    const PixelList& own = solution.uncut().pixels(scope_.item);
    if (own.empty() || !std::ranges::includes(own, pixels_)) return "";
    const Pixel span = spanOf(own);
    const auto mirrored = [&](Pixel pixel) { return std::ranges::binary_search(own, span - pixel); };
    if (!std::ranges::all_of(own, mirrored)) return "";
    const bool isRound = 2 * own.back().x - span.x == 2 * std::ranges::max(own, {}, &Pixel::y).y - span.y;

    for (int turn = 0; turn < (isRound ? 12 : 4); ++turn) {
      const auto agreesAt = [&](Pixel pixel) {
        Pixel at = pixel * 2 - span;
        at = {turn % 2 == 0 ? at.x : -at.x, turn / 2 % 2 == 0 ? at.y : -at.y};
        if (turn >= 8) std::swap(at.x, at.y);
        const bool given = std::ranges::binary_search(pixels_, pixel);
        if (turn < 4) return given ? at.x >= 0 && at.y >= 0 : at.x <= 0 || at.y < 0;
        return given ? at.x >= 0 && at.x <= at.y + 2 && at.y >= 0 : at.x <= 0 || at.x > at.y;
      };
      if (std::ranges::all_of(own, agreesAt)) return turn < 4 ? "quadrant" : "octant";
    }
    return "";
  }

  PixelList pixels_;
  PixelScope scope_;
};

} // namespace

std::unique_ptr<Reading> pixelReading(PixelList pixels, PixelScope scope) {
  return std::make_unique<PixelReading>(std::move(pixels), scope);
}

} // namespace pixelstep::grading
