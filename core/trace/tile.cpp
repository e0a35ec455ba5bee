#include "core/trace/tile.hpp"

#include <xsimd/xsimd.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace pixelstep {
namespace {

using Batch = xsimd::batch<std::uint32_t>;

constexpr std::size_t area = Tile::side * Tile::side;
constexpr std::size_t wordBits = 64;

/// A tile's pixels end to end, with room to read and write a word's worth past them.
using Flat = std::array<std::uint32_t, area + wordBits + 1>;

void copyRow(void* to, const void* from, Int width) {
  if (width == Tile::side) [[likely]]
    std::memcpy(to, from, Tile::side * sizeof(Color)); // of a known size, so that it is no call
  else
    std::memcpy(to, from, static_cast<std::size_t>(width) * sizeof(Color));
}

/// One bit for each of 64 pixels, set where the next pixel differs.
std::uint64_t changesAfter(const std::uint32_t* pixels) {
  std::uint64_t same = 0;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < wordBits; i += Batch::size)
    same |= (Batch::load_unaligned(pixels + i) == Batch::load_unaligned(pixels + i + 1)).mask() << i;
  return ~same;
}

void paintRows(Canvas& canvas, const PixelBox& box, const void* pixels) {
  for (Int y = 0; y < box.height; ++y)
    copyRow(&canvas[box.origin + Pixel{0, y}], static_cast<const Color*>(pixels) + y * box.width, box.width);
}

} // namespace

Tile::Tile(const Canvas& canvas, const PixelBox& box, const Ledger& ledger) {
  Flat flat;
  const auto count = static_cast<std::size_t>(box.width * box.height);
  for (Int y = 0; y < box.height; ++y)
    copyRow(flat.data() + y * box.width, &canvas[box.origin + Pixel{0, y}], box.width);
  std::fill_n(&flat[count], wordBits + 1, ~flat[count - 1]); // which ends the last run, and begins no other

  const std::size_t mostRuns = count * sizeof(Color) / (2 * (sizeof(Color) + sizeof(lengths_[0])));
  std::array<std::uint64_t, area / wordBits> runEnds{};
  std::size_t runs = 0;
  for (std::size_t word = 0; word * wordBits < count && runs <= mostRuns; ++word) {
    runEnds[word] = changesAfter(&flat[word * wordBits]);
    runs += static_cast<std::size_t>(std::popcount(runEnds[word]));
  }

  if (runs > mostRuns) {
    const auto* const pixels = reinterpret_cast<const Color*>(flat.data());
    colors_.assign(pixels, pixels + count);
  } else {
    colors_.resize(runs);
    lengths_.resize(runs);
    std::size_t run = 0;
    std::size_t start = 0;
    for (std::size_t word = 0; word < runEnds.size(); ++word)
      for (std::uint64_t bits = runEnds[word]; bits != 0; bits &= bits - 1, ++run) {
        const std::size_t end = word * wordBits + static_cast<std::size_t>(std::countr_zero(bits)) + 1;
        colors_[run] = {flat[start]};
        lengths_[run] = static_cast<std::uint16_t>(end - std::exchange(start, end));
      }
  }
  constexpr std::size_t allocatorOverhead = 64;
  charge_ = Charge(ledger, sizeof(Tile) + allocatorOverhead + std::span(colors_).size_bytes() +
                               std::span(lengths_).size_bytes());
}

void Tile::paint(Canvas& canvas, const PixelBox& box) const {
  if (lengths_.empty()) return paintRows(canvas, box, colors_.data());
  // Each run writes past its end, and the next one mends that: most then need no loop.
  constexpr std::size_t stroke = 32;
  Flat flat;
  std::uint32_t* at = flat.data();
  for (std::size_t run = 0; run < colors_.size(); at += lengths_[run++]) {
    const Batch color(colors_[run].rgb);
    for (std::size_t done = 0; done < lengths_[run]; done += stroke)
#pragma GCC unroll 8
      for (std::size_t i = 0; i < stroke; i += Batch::size) color.store_unaligned(at + done + i);
  }
  paintRows(canvas, box, flat.data());
}

} // namespace pixelstep
