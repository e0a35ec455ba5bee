#include "core/algorithms/triangle/coverage.hpp"

#include <algorithm>

namespace pixelstep {

PixelRun RowCoverage::solved(const PixelBox& box) const {
  PixelRun run{box.origin.x, box.last().x};
  for (const EdgeTest& edge : edges) {
    if (edge.slope > 0)
      run.first = std::max(run.first, -edge.offset);
    else if (edge.slope < 0)
      run.last = std::min(run.last, edge.offset);
    else if (edge.offset < 0)
      return {};
  }
  return run.empty() ? PixelRun() : run;
}

TriangleCoverage::TriangleCoverage(const std::array<Point, 3>& corners, const Number& sampleOffset,
                                   const PixelBox& canvas) {
  std::array<Point, 3> at;
  Bounds bounds;
  for (std::size_t i = 0; i < 3; ++i) {
    at[i] = corners[i].snapped() - Point{sampleOffset, sampleOffset};
    bounds.add(at[i]);
  }
  twiceArea_ = cross(at[1] - at[0], at[2] - at[0]);
  if (twiceArea_.sign() == 0) return;

  const Pixel low{bounds.low.x.ceil(), bounds.low.y.ceil()};
  const Pixel high{bounds.high.x.floor(), bounds.high.y.floor()};
  const Pixel first{std::max(low.x, canvas.origin.x), std::max(low.y, canvas.origin.y)};
  const Pixel last{std::min(high.x, canvas.last().x), std::min(high.y, canvas.last().y)};
  boxIsCut_ = first != low || last != high;
  if (first.x > last.x || first.y > last.y) return;
  box_ = {first, last.x - first.x + 1, last.y - first.y + 1};

  for (std::size_t i = 0; i < 3; ++i) {
    const Point& from = at[(i + 1) % 3];
    const Point along = at[(i + 2) % 3] - from;
    edges_[i] = {first, cross(along, first.toPoint() - from), -along.y, along.x};
    if (along.y.sign() != 0) crossings_[i] = {first, first.x + edges_[i].atOrigin / along.y, 0, along.x / along.y};
  }
}

bool TriangleCoverage::owns(std::size_t edge) const {
  const LinearFunction& function = edges_[edge];
  return inward(function.perX.sign() != 0 ? function.perX : function.perY) > 0;
}

RowCoverage TriangleCoverage::row(Int y) const {
  RowCoverage row;
  for (std::size_t i = 0; i < 3; ++i) {
    const int slope = inward(edges_[i].perX);
    if (slope == 0) {
      const int side = inward(edges_[i].at({box_.origin.x, y}));
      row.edges[i] = {0, side > 0 || (side == 0 && owns(i)) ? 0 : -1};
    } else {
      const Int firstPast = crossing(i, y).ceil();
      row.edges[i] = {slope, slope > 0 ? -firstPast : firstPast - 1};
    }
  }
  return row;
}

std::array<Number, 3> TriangleCoverage::weights(Pixel pixel) const {
  return {edges_[0].at(pixel) / twiceArea_, edges_[1].at(pixel) / twiceArea_, edges_[2].at(pixel) / twiceArea_};
}

LinearFunction TriangleCoverage::interpolated(const std::array<Number, 3>& atCorners) const {
  const Number towardsB = atCorners[1] - atCorners[0];
  const Number towardsC = atCorners[2] - atCorners[0];
  const auto blend = [&](Number LinearFunction::* part) {
    return (towardsB * edges_[1].*part + towardsC * edges_[2].*part) / twiceArea_;
  };
  return {box_.origin, atCorners[0] + blend(&LinearFunction::atOrigin), blend(&LinearFunction::perX),
          blend(&LinearFunction::perY)};
}

} // namespace pixelstep
