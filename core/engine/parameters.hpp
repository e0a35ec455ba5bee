#pragma once

#include "core/math/shape.hpp"
#include "core/raster/color.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

enum class ColorRounding : std::uint8_t { Nearest, Truncate };

/// A colour as the user gave it.
struct Ink {
  Triple channels{255, 255, 255};
  std::string name; ///< "#rrggbb" or a classic name as typed; empty for [r, g, b]
  bool given = false;

  static Ink of(Color color, std::string name = {});
  Color rounded(ColorRounding rounding = ColorRounding::Nearest) const;
};

Color roundedColor(const Triple& channels, ColorRounding rounding);

/// An item's input geometry, with what travels beside it.
struct Points {
  enum class Source : std::uint8_t { Typed, Previous, File };

  Source source = Source::Typed;
  std::string file;    ///< absolute, so that the preset can be saved anywhere
  Shared<Paths> given; ///< typed, or read from the file
  std::optional<bool> closed;
  Shared<std::vector<Ink>> colors; ///< none, or one for each point through all the paths
  Shared<std::vector<Triple>> normals;

  /// What the algorithm works on: all the above put together by `resolve`.
  Shape shape;

  /// `previous` is null if no earlier item gave any paths. Throws InputError.
  void resolve(const Shape* previous, bool alwaysClosed);
};

Paths onePath(const std::vector<Point>& points);

/// A clip window or a viewport: two opposite corners, or a polygon in either winding.
struct Window {
  std::vector<Point> corners;

  bool isRectangle() const { return corners.size() == 2; }
  Bounds bounds() const;
  /// Counter-clockwise, so that the inside is to the left of each edge, with no vertex repeated.
  Path ring() const;
};

/// Throws InputError if a coordinate is past the limit.
void checkCoordinates(const Point& point);

} // namespace pixelstep
