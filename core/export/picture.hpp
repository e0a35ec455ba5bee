#pragma once

#include "core/export/drawing/medium.hpp"

#include <optional>
#include <string>
#include <variant>

namespace pixelstep::art {

/// A drawing kept as a list, to be measured, placed in another, and written in any format. Its unit is a screen pixel.
class Picture final : public Medium {
public:
  struct Lines {
    std::vector<Polyline> runs;
    double thickness;
    bool dots = false; ///< each run is one point, drawn round
  };
  struct Polygon {
    Polyline corners;
  };
  struct Boxes {
    std::vector<Box> boxes;
    double rounding = 0;
    double thickness = 0; ///< 0 fills them
  };
  struct Text {
    Vec at; ///< on the baseline
    std::string words;
    TextStyle style;
    double anchor; ///< 0, ½ or 1 of its width is to the left
  };
  struct Bitmap {
    Box box;
    Int width = 0;
    Int height = 0;
    std::vector<Rgba> colors; ///< from the top row down
  };
  /// Until the next. With no box, there is none.
  struct Clip {
    std::optional<Box> box;
  };
  struct Part {
    Rgba color;
    std::variant<Lines, Polygon, Boxes, Text, Bitmap, Clip> shape;
  };

  explicit Picture(const Palette& colors, Vec extent = {}) : Medium(colors), size(extent) {}

  void lines(const std::vector<Polyline>& runs, Rgba color, double thickness) override;
  void polygon(const Polyline& convex, Rgba color) override { parts.emplace_back(color, Polygon{convex}); }
  void fill(const Box& box, Rgba color, double rounding) override;
  void frame(const Box& box, Rgba color, double rounding, double thickness) override;
  void disc(Vec center, double radius, Rgba color) override;
  void text(Vec at, std::string_view words, Rgba color, TextStyle style, Vec anchor) override;
  Vec sizeOf(std::string_view words, TextStyle style) const override;

  void clip(std::optional<Box> box) { parts.emplace_back(0, Clip{box}); }
  /// Puts another picture's top left corner at `at`.
  void place(Picture other, Vec at, double scale = 1);
  /// Adds wrapped text under all that is there, and grows to hold it.
  void paragraph(std::string_view words, Rgba color, TextStyle style, double indent = 0);
  /// The same for a picture, centred, and shrunk if it is too wide.
  void append(Picture other);
  void turnGrey();

  Vec size;
  std::vector<Part> parts;

private:
  template <class Shape> Shape* lastIn(Rgba color) {
    return parts.empty() || parts.back().color != color ? nullptr : std::get_if<Shape>(&parts.back().shape);
  }
};

/// Lines no wider than `width`. A point in brackets is kept whole.
std::vector<std::string> wrapped(std::string_view text, TextStyle style, double width);
inline double leadingOf(TextStyle style) { return std::round(style.size * 1.25); }

} // namespace pixelstep::art
