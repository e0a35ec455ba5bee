#include "core/export/drawing/marks.hpp"

#include "core/trace/explanation.hpp"

#include <glm/geometric.hpp>

#include <limits>

namespace pixelstep::art {

// Tones that are alike in grey differ in weight or in dashes.
Pen penOf(Tone tone, const Medium& medium) {
  const Palette& p = *medium.palette;
  const auto unit = static_cast<float>(medium.unit);
  switch (tone) {
  case Tone::Ideal: return {p.ink, 1.7F * unit};
  case Tone::Ghost: return {p.faint, 1.3F * unit, true, false};
  case Tone::Window: return {p.window, 1.8F * unit};
  case Tone::Result: return {p.result, 3.2F * unit};
  case Tone::Now: return {p.now, 2.8F * unit};
  case Tone::Candidate: return {p.now, 1.8F * unit, true};
  case Tone::Rejected: return {p.danger, 1.8F * unit, true};
  }
  std::unreachable();
}

Rgba textColorOf(Tone tone, const Medium& medium) {
  if (tone == Tone::Ghost) return medium.palette->muted;
  return tone == Tone::Now || tone == Tone::Candidate ? medium.palette->nowText : penOf(tone, medium).color;
}

namespace {

Polyline cornersOf(const Box& rect) { return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}; }

/// The part of a convex polygon on the side of `origin` that `normal` points to.
Polyline cut(const Polyline& polygon, Vec origin, Vec normal) {
  Polyline kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec next = polygon[(i + 1) % polygon.size()];
    const double here = glm::dot(polygon[i] - origin, normal);
    const double there = glm::dot(next - origin, normal);
    if (here >= 0) kept.push_back(polygon[i]);
    if (here * there < 0) kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
  }
  return kept;
}

bool isPath(const Mark& mark) { return mark.kind == Mark::Kind::Polyline || mark.kind == Mark::Kind::Polygon; }

/// A faded ideal shape that is long enough to bury its pixels shows only one segment in so many.
std::size_t idealStrideOf(const Figure& figure, const FigureSpace& space, const Medium& medium) {
  if (space.idealOpacity >= 1 || space.idealOpacity <= 0) return 1;
  const View& view = space.geometry;
  double length = 0;
  for (const Mark& mark : figure.marks)
    for (std::size_t i = 1; mark.tone == Tone::Ideal && isPath(mark) && i < mark.points.size(); ++i)
      if (const auto seen = clippedTo(view.screen, view.toScreen(mark.points[i - 1]), view.toScreen(mark.points[i])))
        length += glm::distance(seen->first, seen->second);
  return length < medium.px(40'000) ? 1 : static_cast<std::size_t>(length / medium.px(10'000));
}

class Artist {
public:
  Artist(Medium& medium, const FigureSpace& space, Labels* labels, Notation notation, std::size_t idealStride)
      : medium_(medium), space_(space), labels_(labels), notation_(notation), idealStride_(idealStride) {}

  void draw(const Mark& mark) {
    using enum Mark::Kind;
    art::Polyline points(mark.points.size());
    std::ranges::transform(mark.points, points.begin(), [&](Vec point) { return space_.geometry.toScreen(point); });
    Pen pen = penOf(mark.tone, medium_);
    if (mark.tone == Tone::Ideal && space_.idealOpacity < 1) {
      if (space_.idealOpacity <= 0) return;
      pen = {faded(pen.color, space_.idealOpacity), pen.thickness * 0.7F, false, false};
      if (idealStride_ > 1 && isPath(mark)) return someSegments(points, pen);
    }
    switch (mark.kind) {
    case Cells: return cells(mark, pen);
    case Dot:
    case Diamond: return dot(points[0], mark.kind == Diamond, pen);
    case Polyline:
    case Polygon: return path(points, mark.kind == Polygon, pen);
    case Area: return tint(points, pen.color);
    case Arrow: return arrow(points[0], points[1], pen);
    case Line: return line(points[0], points[1], pen);
    case HalfPlane: return halfPlane(points[0], points[1], pen.color);
    case Label: return text(Labels::Kind::Beside, points[0], mark);
    case Caption: return text(Labels::Kind::Centered, points[0], mark);
    case Callout: return text(Labels::Kind::Callout, points[0], mark);
    }
  }

private:
  const Box& screen() const { return space_.geometry.screen; }
  double px(double length) const { return medium_.px(length); }
  Box nearScreen(const Box& box) const { return {glm::max(box.min, screen().min), glm::min(box.max, screen().max)}; }

  /// A tint would change the colour of a drawn pixel, which may be the very point of the step.
  bool isBlank(const PixelBox& box) const {
    const auto blank = [&](Pixel pixel) {
      return !space_.canvas->box().contains(pixel) || (*space_.canvas)[pixel] == space_.canvas->background();
    };
    return space_.canvas == nullptr || (blank(box.origin) && blank(box.last()));
  }

  void crossOut(const PixelBox& box, Rgba color) {
    const PixelBox visible = space_.cells.visiblePart(box);
    const double side = space_.cells.zoom;
    if (side < px(9)) return medium_.fill(space_.cells.boxOf(visible), faded(color, 0.22), 0);
    std::vector<Polyline> arms;
    for (Int i = 0; i < visible.width * visible.height; ++i) {
      const Vec at =
          space_.cells.boxOf(justPixel(visible.origin + Pixel{i % visible.width, i / visible.width})).center();
      for (const Vec arm : {Vec(1, 1), Vec(1, -1)})
        arms.push_back({at - arm * (side / 8 + 1), at + arm * (side / 8 + 1)});
    }
    medium_.lines(arms, faded(color, 0.6), px(100) / 70);
  }

  void cells(const Mark& mark, Pen pen) {
    const Vec low = glm::min(mark.points[0], mark.points[1]);
    const Vec size = glm::abs(mark.points[1] - mark.points[0]) + 1.0;
    const PixelBox box{
        {static_cast<Int>(low.x), static_cast<Int>(low.y)}, static_cast<Int>(size.x), static_cast<Int>(size.y)};
    if (mark.tone == Tone::Rejected) return crossOut(box, pen.color);
    Box rect = space_.cells.boxOf(box);
    const double side = std::min(rect.size().x, rect.size().y);
    if (mark.tone == Tone::Now && side < px(7)) rect = rect.grown((px(9) - side) / 2); // still findable when zoomed out
    if (rect.overlapWith(screen()) == 0) return;
    const bool roomy = side >= px(14);
    pen.thickness = std::min(pen.thickness, std::max(1.5F, static_cast<float>(side) / 6));
    pen.dashed = pen.dashed && roomy;
    if (roomy) rect = rect.grown(-pen.thickness / 2);
    if (mark.tone != Tone::Ideal && mark.tone != Tone::Ghost && isBlank(box))
      medium_.fill(nearScreen(rect), faded(pen.color, mark.tone == Tone::Now ? 0.22 : 0.1), 0);
    pen.haloed = mark.tone == Tone::Now && roomy;
    stroke(medium_, cornersOf(rect), true, screen(), pen);
    if (labels_ != nullptr && size == Vec(1)) labels_->avoid(rect);
  }

  void dot(Vec at, bool diamond, const Pen& pen) {
    if (!screen().grown(px(8)).contains(at)) return;
    const double radius = px(labels_ == nullptr ? 2.0 : (diamond ? 7.0 : 4.0));
    for (const auto& [reach, color] : {std::pair(radius + 1.5, medium_.palette->paper), {radius, pen.color}})
      diamond ? medium_.polygon({at + Vec(reach, 0), at + Vec(0, reach), at - Vec(reach, 0), at - Vec(0, reach)}, color)
              : medium_.disc(at, reach, color);
    if (labels_ != nullptr) labels_->avoid(Box{at, at}.grown(radius));
  }

  void path(const Polyline& points, bool closed, Pen pen) {
    if (labels_ == nullptr) pen = {pen.color, pen.thickness * 0.6F, pen.dashed, false};
    stroke(medium_, points, closed, screen(), pen);
    if (labels_ != nullptr && !pen.dashed) labels_->avoid(points, closed);
  }

  void someSegments(const Polyline& points, const Pen& pen) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i)
      if (idealSegments_++ % idealStride_ == 0) stroke(medium_, std::span(points).subspan(i, 2), false, screen(), pen);
  }

  void tint(Polyline polygon, Rgba color) {
    for (const auto& [corner, normal] :
         {std::pair(screen().min, Vec(1, 0)), {screen().min, {0, 1}}, {screen().max, {-1, 0}}, {screen().max, {0, -1}}})
      polygon = cut(polygon, corner, normal);
    if (polygon.size() > 2) medium_.polygon(polygon, faded(color, 0.09));
  }

  void arrow(Vec from, Vec to, const Pen& pen) {
    const double length = glm::distance(from, to);
    if (length < 1) return;
    const Vec back = (from - to) / length * std::min(px(14), length);
    const Vec side = Vec(-back.y, back.x) * 0.42;
    path({from, to + back}, false, pen);
    if (screen().contains(to)) medium_.polygon({to, to + back - side, to + back + side}, pen.color);
  }

  void line(Vec a, Vec b, const Pen& pen) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    if (const auto visible = clippedTo(space_.frame, a, b, -endless, endless))
      path({visible->first, visible->second}, false, pen);
  }

  void halfPlane(Vec a, Vec b, Rgba color) {
    const Vec left = Vec(a.y - b.y, b.x - a.x) * (space_.geometry.yUp ? -1.0 : 1.0);
    tint(cut(cornersOf(space_.frame), a, left), color);
  }

  void text(Labels::Kind kind, Vec at, const Mark& mark) {
    if (labels_ != nullptr) labels_->add(kind, at, mark.text.text(notation_), textColorOf(mark.tone, medium_));
  }

  Medium& medium_;
  const FigureSpace& space_;
  Labels* labels_;
  Notation notation_;
  std::size_t idealStride_;
  std::size_t idealSegments_ = 0;
};

/// Tints go under cells, cells under lines, and lines under dots.
int layerOf(const Mark& mark) {
  using enum Mark::Kind;
  if (mark.kind == Area || mark.kind == HalfPlane) return 0;
  if (mark.kind == Cells) return mark.tone == Tone::Now ? 2 : 1;
  return mark.kind == Dot || mark.kind == Diamond ? 4 : 3;
}

} // namespace

FigureSpace spaceOf(const View& view, const About& item, const Conventions& conventions, Int samples) {
  const View cells = view.ofSamples(item.output == Output::Geometry ? 1 : samples);
  return {cells, cells.shifted(item.output == Output::Pixels ? 0 : conventions.sampleOffset().toDouble())};
}

void drawFigure(Medium& medium, const Figure& figure, const FigureSpace& space, Labels* labels, Notation notation) {
  Artist artist(medium, space, labels, notation, idealStrideOf(figure, space, medium));
  for (int layer = 0; layer <= 4; ++layer)
    for (const Mark& mark : figure.marks)
      if (layerOf(mark) == layer && !mark.points.empty()) artist.draw(mark);
}

} // namespace pixelstep::art
