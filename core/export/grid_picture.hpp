#pragma once

#include "core/export/drawing/sketches.hpp"
#include "core/export/drawing/theming.hpp"
#include "core/export/picture.hpp"

namespace pixelstep::art {

/// How much a format can hold.
struct Detail {
  double density = 2;  ///< the output's pixels to one of the picture's
  bool forTex = false; ///< no bitmaps, and little memory
  double largestCell = 48;
};

/// The grid of a figure, built up in the order of its layers.
class GridPicture {
public:
  /// `shown` is drawn as large as fits in `most`, in the middle of a picture that is at least `least`.
  GridPicture(const PixelBox& shown, const Conventions& conventions, const Palette& palette, Vec least, Vec most,
              Detail detail);

  /// The pixels, and the lines between them. `ink` is what white shows as where it follows the theme.
  void pixels(const Canvas& buffer, Int samples, Theming theming, Rgba ink, double lineWeight = 2);
  /// In place of pixels, lines through the whole numbers.
  void graphPaper();
  void marks(const Figure& figure, const About& item, Notation notation, Int samples = 1, float idealOpacity = 1);
  /// An item's vertices and handles, with their names. With no `notation`, only what a question gives.
  void inputs(const Item& item, std::optional<Notation> notation);
  Picture finish(std::optional<Pixel> current = std::nullopt);

  double zoom() const { return view_.zoom; }
  /// What had to be left out, if anything.
  const std::string& shortfall() const { return shortfall_; }

private:
  Picture::Bitmap bitmapOf(const Canvas& buffer, const PixelBox& part, Int shrink, Theming theming,
                           const Palette& colors) const;
  bool fillRuns(const Picture::Bitmap& bitmap, Rgba background);

  PixelBox shown_;
  Conventions conventions_;
  Detail detail_;
  const Palette& theme_;
  const Palette* onCanvas_;
  const Canvas* canvas_ = nullptr;
  Picture picture_;
  View view_;
  Labels labels_;
  std::string shortfall_;
};

} // namespace pixelstep::art
