#pragma once

// What the line clippers share: taking paths a segment at a time, and joining up what is left of them.

#include "core/algorithms/clip/clip_edge.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"
#include "core/trace/shared_list.hpp"

#include <array>
#include <optional>

namespace pixelstep {

/// The part of a segment from t0 to t1.
struct Interval {
  Number t0 = 0;
  Number t1 = 1;
  std::shared_ptr<const std::array<Point, 2>> strayed{}; ///< its ends, if a mistake has taken them off the segment

  bool empty() const { return t0 > t1; }
};

/// Which segment of a shape is meant. The one segment of a lone vertex has no length.
struct SegmentPlace {
  std::size_t path = 0;
  std::size_t index = 0;
  std::size_t verticesBefore = 0; ///< in earlier paths
};

struct KeptPart {
  SegmentPlace place;
  Interval interval;
};

using KeptParts = SharedList<KeptPart>;

/// The segment that is being clipped, with all that every line clipper shows of it.
class ClipSegment {
public:
  ClipSegment(const Shape& shape, const SegmentPlace& place, const KeptParts& keptBefore);

  const Point& start() const { return start_->at; }
  const Point& end() const { return end_->at; }
  Point at(const Number& t) const { return lerp(start(), end(), t); }
  /// "AB".
  std::string name() const;
  bool isLast() const;

  /// Puts the segment's name first, if the shape has others.
  Row row(std::vector<Value> cells, Point point) const;
  /// Shows the earlier results, and this segment with `left` still standing.
  void mark(Figure& figure, const Interval& left, Tone tone) const;

private:
  const Shape& shape_;
  SegmentPlace place_;
  const KeptParts& keptBefore_;
  const Vertex* start_;
  const Vertex* end_;
};

/// Parts that follow on unbroken make one path. The result stays closed only if no ring was cut.
Shape joinedParts(const Shape& shape, const KeptParts& kept);

void tellClippedLines(Explanation& e, int line, const Shape& result);

/// `clipOne(ClipSegment)` takes its own steps, and gives the Interval to keep, if any.
/// `lastLine` is the line of pseudocode that returns the result.
Shape clipEachSegment(const Shape& shape, auto& t, int lastLine, const auto& clipOne) {
  const Paths& paths = *shape.paths;
  KeptParts kept;
  for (SegmentPlace place; place.path < paths.size(); place.verticesBefore += paths[place.path++].size()) {
    for (place.index = 0; place.index < segmentCount(paths[place.path], shape.closed); ++place.index) {
      t.checkpoint(place, kept);
      if (std::optional<Interval> interval = clipOne(ClipSegment(shape, place, kept)))
        kept.push({place, std::move(*interval)});
    }
  }
  Shape result = joinedParts(shape, kept);
  t.step([&](Explanation& e) { tellClippedLines(e, lastLine, result); });
  return result;
}

/// The parameters of a line clipper, and all that follows from them alone.
struct LineClipper {
  Points points;
  Window window;

  Fields fieldsWith(std::string_view windowHelp);
  void sampleWithRectangle(const Sampler& canvas);
  void sketchInput(Figure& figure) const;
  /// Takes a tidy line for the window. `method` ends the task's first sentence, and `steps` is what to write down.
  std::optional<Posed> poseLine(Dice& dice, std::string_view method, std::string_view steps);
  /// From the events "clip", for each cut, and "rejected".
  static std::vector<Trait> traits(const Conventions& conventions);
  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const;
  /// Puts a column for the segment's name first, if there are several.
  std::vector<Column> columnsWith(std::vector<Column> columns) const;
};

} // namespace pixelstep
