#include "core/export/grid_picture.hpp"

#include "core/base/format.hpp"
#include "core/export/drawing/grid.hpp"
#include "core/export/drawing/marks.hpp"

#include <map>

namespace pixelstep::art {
namespace {

/// Sizes the picture, too.
View viewOf(const PixelBox& shown, bool yUp, Picture& picture, Vec least, Vec most, double largestCell) {
  const Vec before{std::ceil(axisWidth(picture, shown)) + 4, 12};
  const Vec margins = before + Vec(16, 26);
  const Vec cells = Pixel{shown.width, shown.height}.toVec();
  const Vec room = (most - margins) / cells;
  double zoom = std::min({room.x, room.y, largestCell});
  if (zoom > 4) zoom = std::floor(zoom); // cells of equal size
  picture.size = glm::max(glm::ceil(cells * zoom + margins), least);
  const Vec corner = before + glm::floor((picture.size - margins - cells * zoom) / 2.0);
  View view{{{0, 0}, picture.size}, (shown.origin.toVec() + shown.last().toVec()) / 2.0, zoom, yUp};
  view.center += (view.screen.center() - corner - cells * zoom / 2.0) / view.scale();
  return view;
}

/// Every so many marks, and every so many points of each.
Figure thinned(const Figure& figure, std::size_t mostMarks, std::size_t mostPoints) {
  Figure kept;
  const std::size_t stride = figure.marks.size() / mostMarks + 1;
  std::size_t points = 0;
  for (std::size_t i = 0; i < figure.marks.size(); i += stride)
    points += kept.marks.emplace_back(figure.marks[i]).points.size();
  for (Mark& mark : kept.marks)
    if (mark.points.size() > 16)
      std::erase_if(mark.points, [every = points / mostPoints + 1, index = std::size_t{0}](Vec) mutable {
        return index++ % every != 0;
      });
  return kept;
}

} // namespace

GridPicture::GridPicture(const PixelBox& shown, const Conventions& conventions, const Palette& palette, Vec least,
                         Vec most, Detail detail)
    : shown_(shown), conventions_(conventions), detail_(detail), theme_(palette), onCanvas_(&palette),
      picture_(palette),
      view_(viewOf(shown, conventions.yAxis == YAxis::Up, picture_, least, most, detail.largestCell)),
      labels_(view_.screen, 1) {
  const Box canvas = view_.boxOf(shown);
  labels_.avoid(Box{{canvas.min.x - axisWidth(picture_, shown), canvas.min.y}, {canvas.min.x, canvas.max.y}});
  labels_.avoid(Box{{canvas.min.x, canvas.max.y}, canvas.max + Vec(0, 22)});
}

Picture::Bitmap GridPicture::bitmapOf(const Canvas& buffer, const PixelBox& part, Int shrink, Theming theming,
                                      const Palette& colors) const {
  Picture::Bitmap bitmap{view_.boxOf(shown_), ceilDiv(part.width, shrink), ceilDiv(part.height, shrink), {}};
  bitmap.colors.resize(static_cast<std::size_t>(bitmap.width * bitmap.height));
  Rgba* const firstRow = bitmap.colors.data() + (view_.yUp ? (bitmap.height - 1) * bitmap.width : 0);
  showPixels(buffer, part, shrink, theming, colors, firstRow, view_.yUp ? -bitmap.width : bitmap.width);
  return bitmap;
}

/// Rectangles stay sharp in any viewer. False if there would be too many.
bool GridPicture::fillRuns(const Picture::Bitmap& bitmap, Rgba background) {
  std::map<Rgba, std::vector<Box>> runs;
  Int left = detail_.forTex ? 5000 : 12'000;
  const Vec cell = bitmap.box.size() / Pixel{bitmap.width, bitmap.height}.toVec();
  for (Int y = 0; y < bitmap.height; ++y) {
    const Rgba* row = &bitmap.colors[static_cast<std::size_t>(y * bitmap.width)];
    for (Int x = 0, end = 0; x < bitmap.width; x = end) {
      while (end < bitmap.width && row[end] == row[x]) ++end;
      if (row[x] == background) continue;
      if (--left < 0) return false;
      runs[row[x]].push_back(
          {bitmap.box.min + Pixel{x, y}.toVec() * cell, bitmap.box.min + Pixel{end, y + 1}.toVec() * cell});
    }
  }
  for (auto& [color, boxes] : runs) picture_.parts.emplace_back(color, Picture::Boxes{std::move(boxes)});
  return true;
}

void GridPicture::pixels(const Canvas& buffer, Int samples, Theming theming, Rgba ink, double lineWeight) {
  Palette colors = theme_;
  colors.ink = ink;
  const Rgba background = shownColor(buffer.background(), theming, colors);
  canvas_ = &buffer;
  onCanvas_ = &paletteOf(isDark(background));
  if (background != theme_.paper) picture_.fill(view_.boxOf(shown_), background, 0);

  const double sampleWidth = view_.ofSamples(samples).zoom * detail_.density;
  for (auto shrink = static_cast<Int>(std::ceil(1 / sampleWidth));; shrink += shrink / 2 + 1) {
    Picture::Bitmap bitmap = bitmapOf(buffer, shown_.scaled(samples), shrink, theming, colors);
    if (detail_.forTex && shrink > 1) shortfall_ = formatted("Pixels are drawn in blocks of {0} × {0}.", shrink);
    if ((shrink == 1 || detail_.forTex) && fillRuns(bitmap, background)) break;
    if (detail_.forTex) continue;
    picture_.parts.emplace_back(0, std::move(bitmap));
    break;
  }
  drawGridLines(picture_, view_, shown_, samples, background, lineWeight);
}

void GridPicture::graphPaper() {
  conventions_.pixelCenter = PixelCenter::Integer;
  const Box frame = view_.boxOf(shown_);
  for (const bool axes : {false, true}) {
    std::vector<Polyline> rules;
    for (Int x = shown_.origin.x; x <= shown_.last().x; ++x)
      if (const double at = view_.toScreen(Pixel{x, 0}.toVec()).x; (x == 0) == axes)
        rules.push_back({{at, frame.min.y}, {at, frame.max.y}});
    for (Int y = shown_.origin.y; y <= shown_.last().y; ++y)
      if (const double at = view_.toScreen(Pixel{0, y}.toVec()).y; (y == 0) == axes)
        rules.push_back({{frame.min.x, at}, {frame.max.x, at}});
    picture_.lines(rules, axes ? theme_.muted : mixed(theme_.border, theme_.faint, 0.35), axes ? 1.1 : 0.8);
  }
}

void GridPicture::marks(const Figure& figure, const About& item, Notation notation, Int samples, float idealOpacity) {
  const std::size_t mostMarks = detail_.forTex ? 800 : 20'000;
  const std::size_t mostPoints = detail_.forTex ? 4000 : limits::vertices;
  std::size_t points = 0;
  for (const Mark& mark : figure.marks) points += mark.points.size();
  const bool thins = figure.marks.size() > mostMarks || points > mostPoints;
  if (thins) shortfall_ += shortfall_.contains("marks") ? "" : " Some marks are left out.";
  const Figure fewer = thins ? thinned(figure, mostMarks, mostPoints) : Figure();

  FigureSpace space = spaceOf(view_, item, conventions_, samples);
  space.frame = view_.boxOf(shown_);
  space.canvas = canvas_;
  space.idealOpacity = idealOpacity;
  const auto draw = [&](const Box& inside, const Palette* palette, Labels& labels) {
    picture_.clip(inside);
    picture_.palette = palette;
    drawFigure(picture_, thins ? fewer : figure, space, &labels, notation);
  };
  if (onCanvas_ != &theme_) {
    // What lies outside the canvas needs the theme's colours.
    Labels unused(view_.screen, 1);
    const Box& canvas = space.frame;
    const Vec end = picture_.size;
    for (const Box& margin : {Box{{0, 0}, {end.x, canvas.min.y}}, Box{{0, canvas.max.y}, end},
                              Box{{0, canvas.min.y}, {canvas.min.x, canvas.max.y}},
                              Box{{canvas.max.x, canvas.min.y}, {end.x, canvas.max.y}}})
      if (!detail_.forTex && !thins) draw(margin, &theme_, unused);
  }
  draw(onCanvas_ == &theme_ ? view_.screen : space.frame, onCanvas_, labels_);
  picture_.clip(std::nullopt);
  picture_.palette = &theme_;
}

void GridPicture::inputs(const Item& item, std::optional<Notation> notation) {
  const std::unique_ptr<Item> draft = item.clone();
  const View view = spaceOf(view_, item.about(), conventions_).geometry;
  const auto knob = [&](Vec point, Knob shape, const std::string& name) {
    const Vec at = view.toScreen(point);
    if (!view.screen.grown(-shape.radius).contains(at)) return;
    drawKnob(picture_, view, at, shape, labels_);
    if (!name.empty()) labels_.add(Labels::Kind::Beside, at, name, shape.rim);
  };
  const std::vector<Outline> outlines = outlinesOf(*draft);
  for (const Outline& outline : outlines) {
    const std::size_t count = verticesBeside(outline, outlines);
    for (std::size_t i = 0; i < outline.points.size() && count <= mostVerticesNamed; ++i) {
      const bool numbered = notation && !outline.isWindow && count <= mostVerticesWithNumbers;
      knob(outline.points[i],
           {5, outline.isWindow ? onCanvas_->window : onCanvas_->ink, onCanvas_->paper, 2, outline.isWindow},
           (notation || count > 2 ? nameOfVertex(outline, i) : "") +
               (numbered ? " " + toText(vertexOf(*draft, outline.id, i), *notation) : ""));
    }
  }
  // An item's own handles come first. One can lie on the answer, as a Bézier curve's t does.
  const std::vector<Handle> handles = handlesOf(*draft);
  for (const Handle& handle : std::span(handles).subspan(notation ? 0 : draft->ownHandles().size()))
    knob(handle.at.toVec(), {5, onCanvas_->ink, onCanvas_->paper}, notation ? handle.label.text(*notation) : "");
}

Picture GridPicture::finish(std::optional<Pixel> current) {
  drawAxes(picture_, view_, shown_, current);
  picture_.palette = onCanvas_;
  picture_.clip(view_.screen);
  labels_.drawOn(picture_);
  picture_.clip(std::nullopt);
  picture_.palette = &theme_;
  return std::move(picture_);
}

} // namespace pixelstep::art
