#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/image_colors.hpp"
#include "core/check/reading.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

/// The box around all that is not background.
PixelBox drawnBox(const Image& image, Color background, int tolerance) {
  Pixel low{image.width, image.height};
  Pixel high{-1, -1};
  for (Int y = 0; y < image.height; ++y) {
    for (Int x = 0; x < image.width; ++x) {
      if (isNear(image.at({x, y}), background, tolerance)) continue;
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x), y};
    }
  }
  return high.x < 0 ? PixelBox{} : PixelBox{low, high.x - low.x + 1, high.y - low.y + 1};
}

class ImageReading final : public Reading {
public:
  ImageReading(std::shared_ptr<const Image> image, int tolerance) : image_(std::move(image)), tolerance_(tolerance) {}

  Kind kind() const override { return Kind::Image; }

  bool matches(Solution& solution) const override {
    const Scene& scene = solution.scene();
    if (scene.canvas.width != image_->width || scene.canvas.height != image_->height) return false;
    const Image& own = solution.image();
    const auto agreesAt = [&](Pixel place) { return isNear(image_->at(place), own.at(place), tolerance_); };
    if (!std::ranges::all_of(telling_, agreesAt)) return false;
    return forEachDiffering(own, [&](Pixel place) {
      if (telling_.size() < 64) telling_.push_back(place);
      return false;
    });
  }

  double likeness(Solution& solution) const override {
    const Image& own = solution.image();
    const PixelBox shared = boxOf(own).cutTo(boxOf(*image_));
    const Int area = shared.width * shared.height;
    Int same = 0;
    Int count = 0;
    for (Int i = 0; i < area; i += area > 20'000 ? 7 : 1, ++count) {
      const Pixel place{i % shared.width, i / shared.width};
      same += isNear(image_->at(place), own.at(place), tolerance_) ? 1 : 0;
    }
    return static_cast<double>(same) / static_cast<double>(count);
  }

  std::optional<Cause> slipFrom(Solution& solution) const override {
    const Image& own = solution.image();
    const Color background = solution.scene().background;
    const ImageFrame frame(solution.scene());
    if (!hasSizeOf(own)) return sizeSlip(own, background, frame);

    if (shows([&](Pixel place) { return own.at({place.x, own.height - 1 - place.y}); })) return flippedSlip("");
    const auto moved = [&](Pixel by, bool flipped) {
      return shows([&](Pixel place) {
        const Pixel from{place.x - by.x, flipped ? own.height - 1 - place.y + by.y : place.y - by.y};
        return boxOf(own).contains(from) ? own.at(from) : background;
      });
    };
    for (const Pixel by : {Pixel{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}})
      if (moved(by, false)) return movedSlip({by.x, frame.yUp ? -by.y : by.y});
    if (moved({0, 1}, true) || moved({0, -1}, true)) return flippedSlip(", and off by one row");
    if (shows([&](Pixel place) { return own.at({own.width - 1 - place.x, place.y}); }))
      return Cause{"x-flipped", "x flipped", "x grows to the right."};
    if (own.width == own.height && shows([&](Pixel place) {
          const Pixel offset = frame.turned(place);
          return own.at(frame.turned({offset.y, offset.x}));
        }))
      return exchangedSlip();
    if (shows([&](Pixel place) {
          const Color color = own.at(place);
          return Color::fromChannels(color.channel(2), color.channel(1), color.channel(0));
        }))
      return Cause{"red-blue-exchanged", "red and blue exchanged", "The channels were written in the order BGR."};

    PixelList missing;
    const bool onlyFewMissing = forEachDiffering(own, [&](Pixel place) {
      missing.push_back(frame.pixelAt(place));
      return missing.size() < 1000 && isNear(image_->at(place), background, tolerance_);
    });
    sortOut(missing);
    return onlyFewMissing ? endsSlip(missing, solution) : std::nullopt;
  }

  std::string describe(Solution& solution, const CheckOptions& options, Report& report) const override {
    const Image& own = solution.image();
    if (!hasSizeOf(own)) {
      const std::string sizes =
          formatted("is {} × {}, and should be {} × {}", image_->width, image_->height, own.width, own.height);
      report.add({Flaw::Wrong, "Size", sizes});
      return "The image " + sizes + ".";
    }
    const ImageFrame frame(solution.scene());
    const Color background = solution.scene().background;
    const PixelList* edges = nullptr;
    int farthest = 0;
    forEachDiffering(own, [&](Pixel place) {
      const Color given = image_->at(place);
      const Color wanted = own.at(place);
      const Flaw flaw = isNear(given, background, tolerance_) ? Flaw::Missing
                        : wanted == background                ? Flaw::Extra
                                                              : Flaw::Miscolored;
      if (edges == nullptr) edges = &solution.edgePixels();
      farthest = std::max(farthest, distanceBetween(given, wanted));
      const Pixel pixel = frame.pixelAt(place);
      report.addPixel({pixel, flaw, std::ranges::binary_search(*edges, pixel)}, options.overlays,
                      flaw == Flaw::Miscolored && report.hasRoom()
                          ? "is " + toHex(given) + ", and should be " + toHex(wanted)
                          : "");
      return true;
    });
    if (edges == nullptr) return formatted("The image is right: {} × {} pixels.", own.width, own.height);
    if (farthest <= 8)
      report.notes.push_back(
          formatted("No channel is out by more than {0}, so a tolerance of {0} lets it pass.", farthest));
    return report.pixelCounts();
  }

private:
  static PixelBox boxOf(const Image& image) { return {{0, 0}, image.width, image.height}; }
  bool hasSizeOf(const Image& own) const { return boxOf(own) == boxOf(*image_); }

  /// Goes on while `visit` gives true, and gives whether it got to the end.
  bool forEachDiffering(const Image& own, const auto& visit) const {
    for (Int y = 0; y < own.height; ++y) {
      if (std::ranges::equal(image_->row(y), own.row(y))) continue;
      for (Int x = 0; x < own.width; ++x)
        if (!isNear(image_->at({x, y}), own.at({x, y}), tolerance_) && !visit(Pixel{x, y})) return false;
    }
    return true;
  }

  /// Whether the answer has the colour that `colorAt` gives at every place.
  bool shows(const auto& colorAt) const {
    const auto agreesAt = [&](Pixel place) { return isNear(image_->at(place), colorAt(place), tolerance_); };
    if (!std::ranges::all_of(telling_, agreesAt)) return false;
    for (Int y = 0; y < image_->height; ++y) {
      for (Int x = 0; x < image_->width; ++x) {
        if (agreesAt({x, y})) continue;
        if (telling_.size() < 256) telling_.push_back({x, y});
        return false;
      }
    }
    return true;
  }

  std::optional<Cause> sizeSlip(const Image& own, Color background, const ImageFrame& frame) const {
    if (const Int zoom = image_->width / own.width;
        zoom > 1 && boxOf(own).scaled(zoom) == boxOf(*image_) &&
        shows([&](Pixel place) { return own.at({place.x / zoom, place.y / zoom}); }))
      return Cause{"enlarged", formatted("the right picture, enlarged {} times", zoom), "Save it pixel for pixel."};

    if (!drawn_) drawn_ = drawnBox(*image_, background, tolerance_);
    const PixelBox wanted = drawnBox(own, background, tolerance_);
    if (wanted.width == 0 || wanted.width != drawn_->width || wanted.height != drawn_->height) return std::nullopt;
    for (const bool flipped : {false, true}) {
      const auto source = [&](Pixel place) {
        const Pixel offset = place - drawn_->origin;
        return wanted.origin + Pixel{offset.x, flipped ? wanted.height - 1 - offset.y : offset.y};
      };
      if (!shows([&](Pixel place) { return drawn_->contains(place) ? own.at(source(place)) : background; })) continue;
      const Pixel origin = frame.pixelAt(source({0, frame.yUp != flipped ? image_->height - 1 : 0}));
      return Cause{flipped ? "other-canvas + y-flipped" : "other-canvas",
                   std::string("the right drawing on another canvas") + (flipped ? ", with y flipped" : ""),
                   formatted("It fits a canvas of {}x{} with its origin at {},{}.", image_->width, image_->height,
                             origin.x, origin.y)};
    }
    return std::nullopt;
  }

  std::shared_ptr<const Image> image_;
  int tolerance_;
  // Places that have told the answer from one picture, and so most likely tell it from the next at once.
  mutable std::vector<Pixel> telling_;
  mutable std::optional<PixelBox> drawn_;
};

} // namespace

Part imageReadings(Image image, Solution& solution, const CheckOptions& options) {
  const auto given = std::make_shared<const Image>(std::move(image));
  Part part;
  part.push_back(std::make_unique<ImageReading>(given, options.tolerance));
  if (options.exactColors || part[0]->matches(solution)) return part;
  for (Recolored& other : inSceneColors(*given, solution, options.tolerance)) {
    part.push_back(
        std::make_unique<ImageReading>(std::make_shared<const Image>(std::move(other.image)), options.tolerance));
    part.back()->notes.push_back(std::move(other.note));
  }
  return part;
}

} // namespace pixelstep::grading
