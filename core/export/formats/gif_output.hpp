#pragma once

#include "core/export/formats/cairo_output.hpp"

struct GifFileType;

namespace pixelstep::art {

/// An animation that loops. Each frame holds only what changed, in a palette of its own.
class GifWriter {
public:
  GifWriter() = default;
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  /// Every frame has the size of the first.
  void add(Raster frame, double seconds);
  std::string finish();

private:
  void begin(const Raster& first);
  void close();

  std::string bytes_;
  GifFileType* file_ = nullptr;
  Raster shown_;
};

} // namespace pixelstep::art
