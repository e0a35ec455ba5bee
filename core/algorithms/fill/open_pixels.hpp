#pragma once

#include "core/algorithms/fill/pixel_set.hpp"
#include "core/raster/canvas.hpp"

#include <bit>

namespace pixelstep {

/// One row of OpenPixels. It may be asked about one pixel past either end.
class OpenRow {
public:
  using Word = std::uint64_t;

  /// `zero` is the x of the first word's lowest bit.
  OpenRow(Word* words, Int zero) : words_(words), zero_(zero) {}

  bool contains(Int x) const { return (words_[wordOf(x)] >> bitOf(x) & 1U) != 0; }

  /// The ends of the run that an open pixel is in.
  Int firstOfRun(Int x) const {
    for (;; x -= bitOf(x) + 1)
      if (const Word closed = ~words_[wordOf(x)] << (63 - bitOf(x)); closed != 0)
        return x - std::countl_zero(closed) + 1;
  }
  Int lastOfRun(Int x) const {
    for (;; x += 64 - bitOf(x))
      if (const Word closed = ~words_[wordOf(x)] >> bitOf(x); closed != 0) return x + std::countr_zero(closed) - 1;
  }

  void close(Int first, Int last) const {
    forWords(first, last, [&](Int word, Word wanted) { words_[word] &= ~wanted; });
  }

  /// Calls `found` with the leftmost x of each run from `first` to `last`, in order.
  void findRuns(Int first, Int last, const auto& found) const {
    Word carry = 0;
    forWords(first, last, [&](Int word, Word wanted) {
      const Word open = words_[word] & wanted;
      for (Word starts = open & ~(open << 1U | carry); starts != 0; starts &= starts - 1)
        found(zero_ + 64 * word + std::countr_zero(starts));
      carry = open >> 63U;
    });
  }

private:
  Int wordOf(Int x) const { return (x - zero_) >> 6; }
  Int bitOf(Int x) const { return (x - zero_) & 63; }

  void forWords(Int first, Int last, const auto& visit) const {
    Word wanted = ~Word{0} << bitOf(first);
    Int word = wordOf(first);
    for (; word < wordOf(last); ++word, wanted = ~Word{0}) visit(word, wanted);
    visit(word, wanted & ~Word{0} >> (63 - bitOf(last)));
  }

  Word* words_;
  Int zero_;
};

/// A bit for each pixel that has the old colour and is not marked, so that a span fill looks at 64 pixels at a time.
/// A row is read from the canvas when it is first wanted, so a keyframe need not hold any of this.
class OpenPixels {
public:
  OpenPixels(const Canvas& canvas, Color old, const PixelSet& marked);

  /// The rows just off the canvas are all closed.
  OpenRow row(Int y) {
    const auto index = static_cast<std::size_t>(y - origin_.y + 1);
    if (isRead_[index] == 0) [[unlikely]]
      read(index, y);
    return {&words_[index * wordsInRow_], origin_.x - 64};
  }

private:
  void read(std::size_t index, Int y);

  const Canvas* canvas_;
  Color old_;
  const PixelSet* marked_;
  Pixel origin_;
  std::size_t wordsInRow_;                 // with a closed one at each end
  std::unique_ptr<OpenRow::Word[]> words_; // NOLINT(*-avoid-c-arrays): a vector would clear rows that are never read
  std::vector<std::uint16_t> isRead_;      // not a char type, which would alias everything
};

} // namespace pixelstep
