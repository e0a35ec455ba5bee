#include "core/algorithms/triangle/coverage.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

int signOf(const Number& value) { return value.sign(); }

Int floorOf(Int dividend, Int divisor) { return divisor == 1 ? dividend : floorDiv(dividend, divisor); }
Int floorOf(const Number& dividend, const Number& divisor) { return (dividend / divisor).floor(); }
template <class T> Int ceilOf(const T& dividend, const T& divisor) { return -floorOf(-dividend, divisor); }

template <class T> const T& least(const std::array<T, 3>& v) { return std::min(std::min(v[0], v[1]), v[2]); }
template <class T> const T& most(const std::array<T, 3>& v) { return std::max(std::max(v[0], v[1]), v[2]); }

/// What an edge function is divided by to make an EdgeTest. Any will do for a horizontal edge.
template <class T> T divisorOf(const LinearFunction<T>& edge) {
  return edge.perX == 0 ? T(1) : std::max<T>(edge.perX, -edge.perX);
}

} // namespace

template <class T>
Coverage<T>::Coverage(const ScaledCorners<T>& corners, const PixelBox& canvas, OwnedEdges owned)
    : twiceArea_((corners.x[1] - corners.x[0]) * (corners.y[2] - corners.y[0]) -
                 (corners.y[1] - corners.y[0]) * (corners.x[2] - corners.x[0])),
      owned_(owned) {
  if (twiceArea_ == 0) return;
  const auto& [x, y, unit] = corners;
  const Pixel low{ceilOf(least(x), unit), ceilOf(least(y), unit)};
  const Pixel high{floorOf(most(x), unit), floorOf(most(y), unit)};
  boxIsCut_ = !canvas.contains(low) || !canvas.contains(high);
  box_ = PixelBox{low, high.x - low.x + 1, high.y - low.y + 1}.cutTo(canvas);
  if (box_.width == 0) return;

  const Pixel first = box_.origin;
  const auto edge = [&](std::size_t from, std::size_t to) {
    const T alongX = x[to] - x[from];
    const T alongY = y[to] - y[from];
    return LinearFunction<T>{alongX * (unit * first.y - y[from]) - alongY * (unit * first.x - x[from]), -alongY * unit,
                             alongX * unit};
  };
  edges_ = {edge(1, 2), edge(2, 0), edge(0, 1)};
}

template <class T> bool Coverage<T>::owns(std::size_t edge) const {
  if (owned_ != OwnedEdges::LeftAndLowest) return owned_ == OwnedEdges::All;
  const LinearFunction<T>& function = edges_[edge];
  return inward(function.perX != 0 ? function.perX : function.perY) > 0;
}

template <class T> LinearFunction<T> Coverage<T>::weighted(const std::array<T, 3>& atCorners) const {
  const auto sum = [&](T LinearFunction<T>::* part) {
    return atCorners[0] * edges_[0].*part + atCorners[1] * edges_[1].*part + atCorners[2] * edges_[2].*part;
  };
  return {sum(&LinearFunction<T>::atOrigin), sum(&LinearFunction<T>::perX), sum(&LinearFunction<T>::perY)};
}

template <class T> RowCoverage Coverage<T>::row(Int y) const {
  RowCoverage row;
  for (std::size_t i = 0; i < 3; ++i) {
    const Int slope = signOf(inward(edges_[i].perX));
    const T value = inward(edgeValue(i, {box_.origin.x, y}));
    const T divisor = divisorOf(edges_[i]);
    row.edges[i] = {slope, (owns(i) ? floorOf(value, divisor) : ceilOf(value, divisor) - 1) - slope * box_.origin.x};
  }
  return row;
}

template <class T> Coverage<T>::Rows::Rows(const Coverage& coverage, Int firstY) : coverage_(&coverage), y_(firstY) {
  if constexpr (std::same_as<T, Int>) {
    for (std::size_t i = 0; i < 3; ++i) {
      const LinearFunction<Int>& edge = coverage.edges_[i];
      const Int value = coverage.inward(coverage.edgeValue(i, {coverage.box_.origin.x, firstY}));
      slopes_[i] = signOf(coverage.inward(edge.perX));
      // Among integers, > 0 is ≥ 1.
      offsets_[i] = Ramp(coverage.owns(i) ? value : value - 1, coverage.inward(edge.perY), divisorOf(edge));
    }
  }
}

template class Coverage<Int>;
template class Coverage<Number>;

bool fitsInts(const ScaledCorners<Int>& corners) {
  // Each factor in an edge function is a distance within the bounding box, or the unit.
  constexpr Int longest = Int{1} << 30;
  const auto fits = [](const std::array<Int, 3>& v) { return Wide{most(v)} - least(v) <= longest; };
  return corners.unit <= longest && fits(corners.x) && fits(corners.y);
}

ExactCoverage exactCoverage(const std::array<Point, 3>& corners, const Number& sampleOffset, const PixelBox& canvas,
                            OwnedEdges owned) {
  ScaledCorners<Number> moved;
  for (std::size_t i = 0; i < 3; ++i) {
    moved.x[i] = corners[i].x.snapped() - sampleOffset;
    moved.y[i] = corners[i].y.snapped() - sampleOffset;
  }
  return {moved, canvas, owned};
}

Number crossingOf(const ExactCoverage& coverage, std::size_t edge, Int y) {
  const Int x = coverage.box().origin.x;
  return x - coverage.edgeValue(edge, {x, y}) / coverage.edgeFunction(edge).perX;
}

std::array<Number, 3> weightsOf(const ExactCoverage& coverage, Pixel pixel) {
  const auto weight = [&](std::size_t i) { return coverage.edgeValue(i, pixel) / coverage.twiceArea(); };
  return {weight(0), weight(1), weight(2)};
}

std::size_t decidingEdge(const ExactCoverage& coverage, Pixel pixel) {
  const std::array<Number, 3> weights = weightsOf(coverage, pixel);
  return std::ranges::min(std::array<std::size_t, 3>{0, 1, 2}, {},
                          [&](std::size_t i) { return std::pair(weights[i], coverage.owns(i)); });
}

} // namespace pixelstep
