#include "core/algorithms/fill/pixel_set.hpp"

#include <bit>

namespace pixelstep {

PixelSet::PixelSet(const PixelBox& canvas)
    : origin_(canvas.origin), tilesAcross_(column(canvas.last()) / side + 1), tiles_(tileOf(canvas.last()) + 1) {}

void PixelSet::unshare(std::shared_ptr<Tile>& tile) {
  tile = tile ? std::make_shared<Tile>(tile->rows) : std::make_shared<Tile>();
}

void PixelSet::forWords(Int y, Int first, Int last, const auto& visit) const {
  for (Pixel pixel{first, y}; pixel.x <= last;) {
    const std::size_t skipped = column(pixel) % side;
    const std::size_t taken = std::min(side - skipped, static_cast<std::size_t>(last - pixel.x + 1));
    visit(pixel, ~Word{0} >> (side - taken) << skipped);
    pixel.x += static_cast<Int>(taken);
  }
}

void PixelSet::insert(Int y, Int first, Int last) {
  forWords(y, first, last, [&](Pixel pixel, Word bits) { editWordAt(pixel) |= bits; });
}

Int PixelSet::count(Int y, Int first, Int last) const {
  Int found = 0;
  forWords(y, first, last, [&](Pixel pixel, Word bits) { found += std::popcount(wordAt(pixel) & bits); });
  return found;
}

void PixelSet::removeFrom(std::uint64_t* bits, Int y) const {
  const Pixel first{origin_.x, y};
  for (std::size_t i = 0; i < tilesAcross_; ++i)
    if (const Tile* tile = tiles_[tileOf(first) + i].get()) bits[i] &= ~tile->rows[row(first) % side];
}

std::size_t PixelSet::keptBytes(const Ledger& ledger) const {
  for (const std::shared_ptr<Tile>& tile : tiles_)
    if (tile && !tile->charge) tile->charge = Charge(ledger, sizeof(Tile));
  return tiles_.size() * sizeof(tiles_[0]);
}

} // namespace pixelstep
