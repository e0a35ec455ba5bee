#include "ui/grid/figure_painter.hpp"

#include "core/trace/explanation.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <limits>

namespace pixelstep::ui {

Pen penOf(Tone tone) {
  const Palette& p = palette();
  const float unit = px(100) / 100;
  switch (tone) {
  case Tone::Ideal: return {p.ink, 1.7F * unit};
  case Tone::Ghost: return {p.faint, 1.3F * unit, true, false};
  case Tone::Window: return {p.window, 2 * unit};
  case Tone::Result: return {p.result, 2.6F * unit};
  case Tone::Now: return {p.now, 2.8F * unit};
  case Tone::Candidate: return {p.now, 1.8F * unit, true};
  case Tone::Rejected: return {p.danger, 1.8F * unit, true};
  }
  std::unreachable();
}

ImU32 textColorOf(Tone tone) {
  if (tone == Tone::Ghost) return palette().muted;
  return tone == Tone::Now || tone == Tone::Candidate ? palette().nowText : penOf(tone).color;
}

namespace {

using Corners = std::vector<glm::dvec2>;

Corners cornersOf(const Rect& rect) {
  return {toVec(rect.min), {rect.max.x, rect.min.y}, toVec(rect.max), {rect.min.x, rect.max.y}};
}

/// The part of a convex polygon on the side of `origin` that `normal` points to.
Corners cut(const Corners& polygon, glm::dvec2 origin, glm::dvec2 normal) {
  Corners kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::dvec2 next = polygon[(i + 1) % polygon.size()];
    const double here = glm::dot(polygon[i] - origin, normal);
    const double there = glm::dot(next - origin, normal);
    if (here >= 0) kept.push_back(polygon[i]);
    if (here * there < 0) kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
  }
  return kept;
}

class Artist {
public:
  Artist(const FigureSpace& space, Labels* labels, Notation notation)
      : space_(space), labels_(labels), notation_(notation) {}

  void draw(const Mark& mark) {
    using enum Mark::Kind;
    Corners points(mark.points.size());
    std::ranges::transform(mark.points, points.begin(),
                           [&](glm::dvec2 point) { return space_.geometry.toScreen(point); });
    Pen pen = penOf(mark.tone);
    if (mark.tone == Tone::Ideal && space_.idealOpacity < 1) {
      if (space_.idealOpacity <= 0) return;
      pen = {faded(pen.color, space_.idealOpacity), pen.thickness * 0.7F, false, false};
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
  const Rect& screen() const { return space_.geometry.screen; }

  /// A tint would change the colour of a drawn pixel, which may be the very point of the step.
  bool isBlank(const PixelBox& box) const {
    const auto blank = [&](Pixel pixel) {
      return !space_.canvas->box().contains(pixel) || (*space_.canvas)[pixel] == space_.canvas->background();
    };
    return space_.canvas == nullptr || (blank(box.origin) && blank(box.last()));
  }

  void crossOut(const PixelBox& box, ImU32 color) {
    const PixelBox visible = space_.cells.visiblePart(box);
    const auto side = static_cast<float>(space_.cells.zoom);
    if (side < px(9)) {
      const Rect rect = space_.cells.rectOf(box);
      return list_.AddRectFilled(rect.min, rect.max, faded(color, 0.22F));
    }
    for (Int i = 0; i < visible.width * visible.height; ++i) {
      const ImVec2 at =
          space_.cells.rectOf(justPixel(visible.origin + Pixel{i % visible.width, i / visible.width})).center();
      for (const ImVec2 arm : {ImVec2(1, 1), ImVec2(1, -1)})
        list_.AddLine(at - arm * (side / 8 + 1), at + arm * (side / 8 + 1), faded(color, 0.6F), px(100) / 70);
    }
  }

  void cells(const Mark& mark, Pen pen) {
    const glm::dvec2 low = glm::min(mark.points[0], mark.points[1]);
    const glm::dvec2 size = glm::abs(mark.points[1] - mark.points[0]) + 1.0;
    const PixelBox box{
        {static_cast<Int>(low.x), static_cast<Int>(low.y)}, static_cast<Int>(size.x), static_cast<Int>(size.y)};
    if (mark.tone == Tone::Rejected) return crossOut(box, pen.color);
    Rect rect = space_.cells.rectOf(box);
    const float side = std::min(rect.size().x, rect.size().y);
    if (mark.tone == Tone::Now && side < px(7)) rect = rect.grown((px(9) - side) / 2); // still findable when zoomed out
    if (!ImGui::IsRectVisible(rect.min, rect.max)) return;
    const bool roomy = side >= px(14);
    pen.thickness = std::min(pen.thickness, std::max(1.5F, side / 6));
    pen.dashed = pen.dashed && roomy;
    if (roomy) rect = rect.grown(-pen.thickness / 2);
    if (mark.tone != Tone::Ideal && mark.tone != Tone::Ghost && isBlank(box))
      list_.AddRectFilled(rect.min, rect.max, faded(pen.color, mark.tone == Tone::Now ? 0.22F : 0.1F));
    pen.haloed = mark.tone == Tone::Now && roomy;
    stroke(cornersOf(rect), true, screen(), pen);
    if (labels_ != nullptr && size == glm::dvec2(1)) labels_->avoid(rect);
  }

  void dot(glm::dvec2 point, bool diamond, const Pen& pen) {
    const ImVec2 at = toImVec(point);
    if (!screen().grown(px(8)).contains(at)) return;
    const float radius = px(labels_ == nullptr ? 2.0F : (diamond ? 7.0F : 4.0F));
    list_.AddCircleFilled(at, radius + 1.5F, palette().paper, diamond ? 4 : 0);
    list_.AddCircleFilled(at, radius, pen.color, diamond ? 4 : 0);
    if (labels_ != nullptr) labels_->avoid(Rect{at, at}.grown(radius));
  }

  void path(const Corners& points, bool closed, Pen pen) {
    if (labels_ == nullptr) pen = {pen.color, pen.thickness * 0.6F, pen.dashed, false};
    stroke(points, closed, screen(), pen);
    if (labels_ != nullptr && !pen.dashed) labels_->avoid(points, closed);
  }

  void tint(Corners polygon, ImU32 color) {
    for (const auto& [corner, normal] : {std::pair(screen().min, glm::dvec2(1, 0)),
                                         {screen().min, {0, 1}},
                                         {screen().max, {-1, 0}},
                                         {screen().max, {0, -1}}})
      polygon = cut(polygon, toVec(corner), normal);
    for (const glm::dvec2 point : polygon) list_.PathLineTo(toImVec(point));
    list_.PathFillConvex(faded(color, 0.09F));
  }

  void arrow(glm::dvec2 from, glm::dvec2 to, const Pen& pen) {
    const double length = glm::distance(from, to);
    if (length < 1) return;
    const glm::dvec2 back = (from - to) / length * std::min<double>(px(14), length);
    const glm::dvec2 side = glm::dvec2(-back.y, back.x) * 0.42;
    path({from, to + back}, false, pen);
    if (screen().contains(toImVec(to)))
      list_.AddTriangleFilled(toImVec(to), toImVec(to + back - side), toImVec(to + back + side), pen.color);
  }

  void line(glm::dvec2 a, glm::dvec2 b, const Pen& pen) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    if (const auto visible = clippedTo(space_.frame, a, b, -endless, endless))
      path({visible->first, visible->second}, false, pen);
  }

  void halfPlane(glm::dvec2 a, glm::dvec2 b, ImU32 color) {
    const glm::dvec2 left = glm::dvec2(a.y - b.y, b.x - a.x) * (space_.geometry.yUp ? -1.0 : 1.0);
    tint(cut(cornersOf(space_.frame), a, left), color);
  }

  void text(Labels::Kind kind, glm::dvec2 at, const Mark& mark) {
    if (labels_ != nullptr) labels_->add(kind, at, mark.text.text(notation_), textColorOf(mark.tone));
  }

  const FigureSpace& space_;
  Labels* labels_;
  Notation notation_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

/// Tints go under cells, cells under lines, and lines under dots.
int layerOf(const Mark& mark) {
  using enum Mark::Kind;
  if (mark.kind == Area || mark.kind == HalfPlane) return 0;
  if (mark.kind == Cells) return mark.tone == Tone::Now ? 2 : 1;
  return mark.kind == Dot || mark.kind == Diamond ? 4 : 3;
}

} // namespace

FigureSpace spaceOf(const Camera& camera, const About& item, const Conventions& conventions, Int samples) {
  const Camera cells = camera.ofSamples(item.output == Output::Geometry ? 1 : samples);
  return {cells, cells.shifted(item.output == Output::Pixels ? 0 : conventions.sampleOffset().toDouble())};
}

void drawFigure(const Figure& figure, const FigureSpace& space, Labels* labels, Notation notation) {
  Artist artist(space, labels, notation);
  for (int layer = 0; layer <= 4; ++layer)
    for (const Mark& mark : figure.marks)
      if (layerOf(mark) == layer && !mark.points.empty()) artist.draw(mark);
}

} // namespace pixelstep::ui
