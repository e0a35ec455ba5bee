#pragma once

#include "core/engine/fields.hpp"
#include "core/raster/pixel.hpp"

#include <optional>

namespace pixelstep {

/// Which pixels of a filled area get ink. It is fixed to the grid, so that neighbouring fills line up.
struct FillPattern {
  enum class Kind : std::uint8_t {
    Solid,
    Horizontal,
    Vertical,
    Diagonal,
    Antidiagonal,
    Hatch,
    CrossHatch,
    Checker,
    Dots
  };

  Kind kind = Kind::Solid;
  Int samples = 1; ///< on a supersampled canvas, the side of the block that each of its pixels becomes

  Field field() {
    return {"pattern", "Pattern", "Which pixels get ink. The others keep their colour.",
            choice(kind, {{"solid", "Solid"},
                          {"horizontal", "Horizontal"},
                          {"vertical", "Vertical"},
                          {"diagonal", "Diagonal"},
                          {"antidiagonal", "Antidiagonal"},
                          {"hatch", "Hatch"},
                          {"cross-hatch", "Cross-hatch"},
                          {"checker", "Checker"},
                          {"dots", "Dots"}})};
  }

  bool solid() const { return kind == Kind::Solid; }

  bool inks(Pixel pixel) const {
    if (solid()) return true;
    const auto [x, y] = samples == 1 ? pixel : Pixel{floorDiv(pixel.x, samples), floorDiv(pixel.y, samples)};
    switch (kind) {
    case Kind::Horizontal: return y % 4 == 0;
    case Kind::Vertical: return x % 4 == 0;
    case Kind::Diagonal: return (x - y) % 4 == 0;
    case Kind::Antidiagonal: return (x + y) % 4 == 0;
    case Kind::Hatch: return x % 4 == 0 || y % 4 == 0;
    case Kind::CrossHatch: return (x - y) % 6 == 0 || (x + y) % 6 == 0;
    case Kind::Checker: return (x + y) % 2 == 0;
    case Kind::Dots: return x % 2 == 0 && y % 2 == 0;
    case Kind::Solid: break;
    }
    return true;
  }

  /// What to add to the reason why a pixel is inside.
  const char* remarkOn(Pixel pixel) const { return inks(pixel) ? "" : ", but in a gap of the pattern"; }

  /// As Tracer::span, but the pixels in the pattern's gaps are stepped over.
  template <class Paint>
  [[gnu::always_inline]] void span(auto& t, Int y, Int first, Int last, Paint paint, const auto& explain) const {
    if (solid()) return t.span(y, first, last, paint, explain);
    const auto masked = [&](Int x) {
      Color color;
      if constexpr (std::same_as<Paint, Color>)
        color = paint;
      else
        color = paint(x);
      return inks({x, y}) ? std::optional(color) : std::nullopt;
    };
    t.span(y, first, last, masked, explain);
  }
};

} // namespace pixelstep
