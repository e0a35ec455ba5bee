#include "core/trace/figure.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace pixelstep {

using enum Mark::Kind;

void Figure::add(Mark::Kind kind, Tone tone, std::initializer_list<glm::dvec2> points, Value text) {
  if (!ignoresMarks) marks.push_back({kind, tone, points, std::move(text)});
}

void Figure::cells(Pixel first, Pixel last, Tone tone) { add(Cells, tone, {first.toVec(), last.toVec()}); }
void Figure::dot(Spot at, Tone tone) { add(Dot, tone, {at.at}); }
void Figure::diamond(Spot at, Tone tone) { add(Diamond, tone, {at.at}); }
void Figure::segment(Spot from, Spot to, Tone tone) { add(Polyline, tone, {from.at, to.at}); }
void Figure::arrow(Spot from, Spot to, Tone tone) { add(Arrow, tone, {from.at, to.at}); }
void Figure::line(Spot a, Spot b, Tone tone) { add(Line, tone, {a.at, b.at}); }
void Figure::halfPlane(Spot a, Spot b, Tone tone) { add(HalfPlane, tone, {a.at, b.at}); }
void Figure::area(std::vector<glm::dvec2> corners, Tone tone) {
  if (!ignoresMarks) marks.push_back({Area, tone, std::move(corners)});
}
void Figure::label(Spot at, Value text, Tone tone) { add(Label, tone, {at.at}, std::move(text)); }
void Figure::caption(Spot at, Value text, Tone tone) { add(Caption, tone, {at.at}, std::move(text)); }
void Figure::callout(Spot at, Value text) { add(Callout, Tone::Now, {at.at}, std::move(text)); }

void Figure::path(std::vector<glm::dvec2> points, bool closed, Tone tone) {
  if (ignoresMarks || points.empty()) return;
  const bool single = std::ranges::all_of(points, [&](glm::dvec2 point) { return point == points.front(); });
  if (single)
    dot(points.front(), tone);
  else
    marks.push_back({closed ? Polygon : Polyline, tone, std::move(points)});
}

void Figure::path(const Path& path, bool closed, Tone tone) {
  if (ignoresMarks) return;
  std::vector<glm::dvec2> points(path.size());
  std::ranges::transform(path, points.begin(), [](const Vertex& vertex) { return vertex.at.toVec(); });
  this->path(std::move(points), closed, tone);
}

void Figure::paths(const Paths& paths, bool closed, Tone tone) {
  if (ignoresMarks) return;
  for (const Path& one : paths) path(one, closed, tone);
}

void Figure::ellipse(Spot center, glm::dvec2 radii, Tone tone, double fromDegrees, double toDegrees) {
  if (ignoresMarks) return;
  // This many chords stay within a hundredth of a pixel of the curve.
  const int chords = 128 + static_cast<int>(23 * std::sqrt(std::max(radii.x, radii.y)));
  std::vector<glm::dvec2> points;
  for (int i = 0; i <= chords; ++i) {
    const double angle = glm::radians(std::lerp(fromDegrees, toDegrees, static_cast<double>(i) / chords));
    points.push_back(center.at + radii * glm::dvec2(std::cos(angle), std::sin(angle)));
  }
  path(std::move(points), false, tone);
}

} // namespace pixelstep
