#pragma once

#include "core/raster/pixel.hpp"
#include "core/trace/ledger.hpp"

#include <array>
#include <memory>
#include <vector>

namespace pixelstep {

/// Some of a canvas's pixels, for a checkpoint to name. Copies share the tiles that neither has changed.
class PixelSet {
public:
  explicit PixelSet(const PixelBox& canvas);

  // Every pixel given to these must be on the canvas.

  bool contains(Pixel pixel) const { return (wordAt(pixel) & bitOf(pixel)) != 0; }
  void insert(Pixel pixel) { editWordAt(pixel) |= bitOf(pixel); }
  void insert(Int y, Int first, Int last);
  /// How many of a row's pixels from `first` to `last` are in the set.
  Int count(Int y, Int first, Int last) const;
  /// Clears the set's pixels from a whole row of bits.
  void removeFrom(std::uint64_t* bits, Int y) const;

  std::size_t keptBytes(const Ledger& ledger) const;

private:
  using Word = std::uint64_t;
  static constexpr std::size_t side = 64;

  struct Tile {
    std::array<Word, side> rows{};
    Charge charge{};
  };

  std::size_t column(Pixel pixel) const { return static_cast<std::size_t>(pixel.x - origin_.x); }
  std::size_t row(Pixel pixel) const { return static_cast<std::size_t>(pixel.y - origin_.y); }
  std::size_t tileOf(Pixel pixel) const { return row(pixel) / side * tilesAcross_ + column(pixel) / side; }
  Word bitOf(Pixel pixel) const { return Word{1} << column(pixel) % side; }

  Word wordAt(Pixel pixel) const {
    const Tile* tile = tiles_[tileOf(pixel)].get();
    return tile != nullptr ? tile->rows[row(pixel) % side] : 0;
  }
  Word& editWordAt(Pixel pixel) {
    std::shared_ptr<Tile>& tile = tiles_[tileOf(pixel)];
    if (tile.use_count() != 1) [[unlikely]]
      unshare(tile);
    return tile->rows[row(pixel) % side];
  }
  static void unshare(std::shared_ptr<Tile>& tile);
  /// Calls `visit` with a pixel of each word that the run touches, and the run's bits in it.
  void forWords(Int y, Int first, Int last, const auto& visit) const;

  Pixel origin_;
  std::size_t tilesAcross_;
  std::vector<std::shared_ptr<Tile>> tiles_; // null where empty
};

} // namespace pixelstep
