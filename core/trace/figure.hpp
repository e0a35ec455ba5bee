#pragma once

#include "core/math/shape.hpp"
#include "core/trace/value.hpp"

#include <cstdint>
#include <vector>

namespace pixelstep {

/// What a mark means. Whoever draws the figure picks colours and dashes from this.
enum class Tone : std::uint8_t {
  Ideal,     ///< the true shape
  Ghost,     ///< an earlier state, or a construction line
  Window,    ///< a clip window, a viewport or another region
  Result,    ///< what has been produced so far
  Now,       ///< what this step is about
  Candidate, ///< considered, or waiting its turn
  Rejected,
};

/// A position in a figure, from whichever kind of point is at hand.
struct Spot {
  glm::dvec2 at;

  Spot(double x, double y) : at(x, y) {}
  Spot(glm::dvec2 position) : at(position) {}
  Spot(const Point& point) : at(point.toVec()) {}
  Spot(Pixel pixel) : at(pixel.toVec()) {}
};

struct Mark {
  enum class Kind : std::uint8_t {
    Cells,
    Dot,
    Diamond,
    Polyline,
    Polygon,
    Area,
    Arrow,
    Line,
    HalfPlane,
    Label,
    Caption,
    Callout
  };

  Kind kind;
  Tone tone;
  std::vector<glm::dvec2> points;
  Value text{};
};

/// Marks over the grid, as data. Cells are pixels; all else is in the coordinates of the item's own input.
class Figure {
public:
  void cell(Pixel pixel, Tone tone) { cells(pixel, pixel, tone); }
  /// One outline around a block of pixels.
  void cells(Pixel first, Pixel last, Tone tone);
  void dot(Spot at, Tone tone);
  void diamond(Spot at, Tone tone);
  void segment(Spot from, Spot to, Tone tone);
  void arrow(Spot from, Spot to, Tone tone);
  /// The endless line through two points.
  void line(Spot a, Spot b, Tone tone);
  /// Tints all that is to the left of a → b.
  void halfPlane(Spot a, Spot b, Tone tone);
  void path(std::vector<glm::dvec2> points, bool closed, Tone tone);
  void path(const Path& path, bool closed, Tone tone);
  void paths(const Paths& paths, bool closed, Tone tone);
  /// Tints a convex polygon.
  void area(std::vector<glm::dvec2> corners, Tone tone);
  /// An upright ellipse, or its arc between two parameter angles.
  void ellipse(Spot center, glm::dvec2 radii, Tone tone, double fromDegrees = 0, double toDegrees = 360);
  /// Text beside a point.
  void label(Spot at, Value text, Tone tone);
  /// Text centred on a point.
  void caption(Spot at, Value text, Tone tone);
  /// A boxed remark with a line to a point. One to a step is enough.
  void callout(Spot at, Value text);

  std::vector<Mark> marks;
  bool ignoresMarks = false; ///< set where nobody will draw them

private:
  void add(Mark::Kind kind, Tone tone, std::initializer_list<glm::dvec2> points, Value text = {});
};

} // namespace pixelstep
