#pragma once

#include "core/export/picture.hpp"

#include <memory>

namespace pixelstep::art {

/// What a file says of itself, for search and for screen readers.
struct Caption {
  std::string title;
  std::string description;
};

std::string svgOf(const Picture& picture, const Caption& caption);
/// `scale` is the image's pixels to one of the picture's.
std::string pngOf(const Picture& picture, int scale);

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> colors; ///< 0x??RRGGBB, from the top row down
};

Raster rasterOf(const Picture& picture, int scale);

/// A page for each picture, at 96 of its pixels to the inch. It holds no date, so equal pages give equal bytes.
class PdfWriter {
public:
  explicit PdfWriter(const Caption& caption);
  PdfWriter(const PdfWriter&) = delete;
  PdfWriter& operator=(const PdfWriter&) = delete;
  ~PdfWriter();

  void add(const Picture& page);
  std::string finish();

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace pixelstep::art
