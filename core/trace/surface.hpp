#pragma once

#include "core/raster/canvas.hpp"
#include "core/trace/ledger.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace pixelstep {

/// A square of a canvas at one moment. A tile of one colour holds it once.
struct Tile {
  std::vector<Color> pixels;
  Charge charge;
};

/// A whole canvas at one moment, sharing unchanged tiles with other moments. A null tile is all background.
/// The tiles of a depth plane, if there is one, follow those of the colours.
using Snapshot = std::vector<std::shared_ptr<const Tile>>;

/// A canvas that knows which tiles have changed, so that saving or restoring it touches only those.
class Surface {
public:
  static constexpr Int tileSide = 32;

  /// Becomes a blank canvas, reusing the memory where it can.
  void reset(PixelBox box, Color background);
  /// The same, but a canvas that already has this box and background keeps its pixels.
  void fit(PixelBox box, Color background);

  const Canvas& canvas() const { return canvas_; }

  void set(Pixel pixel, Color color) {
    canvas_[pixel] = color;
    written_[tileOf(pixel)] = Written::Yes;
  }
  /// The pixels from `first` rightwards, to be written.
  Color* row(Pixel first, Int count);
  /// Puts the background in a box.
  void clear(const PixelBox& box);

  /// Null until something has used it.
  const Surface* depth() const { return depth_.get(); }
  Surface& usedDepth() { return depth_ ? *depth_ : addDepth(); }

  Snapshot save(const Ledger& ledger);
  void restore(std::span<const Snapshot::value_type> snapshot);

  std::size_t tileOf(Pixel pixel) const {
    const Pixel offset = pixel - canvas_.box().origin;
    constexpr auto side = static_cast<std::size_t>(tileSide);
    return static_cast<std::size_t>(offset.y) / side * static_cast<std::size_t>(tilesAcross_) +
           static_cast<std::size_t>(offset.x) / side;
  }
  PixelBox boxOfTile(std::size_t tile) const;
  /// Changes whenever the tile may have, and is 0 while it is all background. Valid after `stampWrites`.
  std::uint64_t stampOf(std::size_t tile) const { return stamps_[tile]; }
  void stampWrites();
  /// Whether the tile is known to be all one colour.
  bool isPlain(std::size_t tile) const {
    return written_[tile] == Written::No && (!base_[tile] || base_[tile]->pixels.size() == 1);
  }

private:
  enum class Written : std::uint8_t { No, Yes }; // not a char type, which would alias the tracer's counters

  void paint(std::size_t index, const Tile* tile);
  Surface& addDepth();

  Canvas canvas_;
  std::unique_ptr<Surface> depth_;
  Int tilesAcross_ = 0;
  Snapshot base_; // what each tile holds, unless it has been written since
  std::vector<Written> written_;
  std::vector<std::uint64_t> stamps_;
  std::uint64_t clock_ = 0;
};

} // namespace pixelstep
