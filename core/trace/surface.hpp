#pragma once

#include "core/trace/tile.hpp"

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace pixelstep {

/// A whole canvas at one moment, sharing unchanged tiles with other moments. A null tile is all background.
/// The tiles of a depth plane, if there is one, follow those of the colours.
using Snapshot = std::vector<std::shared_ptr<const Tile>>;

/// A canvas that knows which tiles have changed, so that saving or restoring it touches only those.
class Surface {
  enum class Written : std::uint8_t { No, Yes }; // not a char type, which would alias the tracer's counters

public:
  static constexpr Int tileSide = Tile::side;

  /// `set` for a hot loop, which is bound by its stores: this makes one to a pixel, and reads nothing of the surface.
  /// It is good until the surface changes its box or background.
  class Writer {
  public:
    explicit Writer(Surface& surface)
        : pixels_(&surface.canvas_[surface.canvas_.box().origin]), stride_(surface.canvas_.stride()),
          written_(surface.written_.data()), tilesAcross_(surface.tilesAcross_) {}

    /// `offset` is from the origin.
    void set(Pixel offset, Color color) const {
      constexpr int shift = std::countr_zero(std::uint64_t{tileSide});
      pixels_[offset.y * stride_ + offset.x] = color;
      Written& written = written_[(offset.y >> shift) * tilesAcross_ + (offset.x >> shift)];
      if (written == Written::No) [[unlikely]]
        written = Written::Yes;
    }

  private:
    Color* pixels_;
    Int stride_;
    Written* written_;
    Int tilesAcross_;
  };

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
  Color* row(Pixel first, Int count) {
    const std::size_t left = tileOf(first);
    const std::size_t right = tileOf(first + Pixel{count - 1, 0});
    written_[left] = written_[right] = Written::Yes;
    for (std::size_t tile = left + 1; tile < right; ++tile) written_[tile] = Written::Yes;
    return &canvas_[first];
  }
  /// Puts the background in a box.
  void clear(const PixelBox& box);

  /// Null until something has used it.
  const Surface* depth() const { return depth_.get(); }
  Surface& usedDepth() { return depth_ ? *depth_ : addDepth(); }

  /// How many tiles the next `save` must copy.
  Int unsavedTiles() const;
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
    return written_[tile] == Written::No && (!base_[tile] || base_[tile]->isPlain());
  }

private:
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
