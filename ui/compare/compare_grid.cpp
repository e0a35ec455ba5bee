#include "ui/compare/compare_grid.hpp"

#include "ui/grid/figure_painter.hpp"
#include "ui/widgets/controls.hpp"

#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr float nameHeight = 26;

/// The visible part of a canvas in blocks large enough to mark: single pixels, unless the view is far away.
struct Blocks {
  const Camera& camera;
  PixelBox canvas;
  int level = 0;

  Blocks(const Camera& view, const PixelBox& box) : camera(view), canvas(box) {
    while (level + 1 < PixelMask::levels && camera.zoom * static_cast<double>(side()) < px(4)) ++level;
  }

  Int side() const { return Int{1} << level; }
  void forEach(const auto& visit) const {
    const PixelBox visible = camera.visiblePart(canvas);
    if (visible.width == 0) return;
    const Pixel skipped = visible.origin - canvas.origin;
    const Pixel first = visible.origin - Pixel{skipped.x % side(), skipped.y % side()};
    for (Pixel corner = first; corner.y <= visible.last().y; corner.y += side())
      for (corner.x = first.x; corner.x <= visible.last().x; corner.x += side()) visit(corner);
  }
  Rect rectOf(Pixel corner) const { return camera.rectOf(PixelBox{corner, side(), side()}.cutTo(canvas)); }
};

Color colorNow(const Stepper& stepper, Pixel pixel) {
  return pixelOfBuffer(stepper.surface().canvas(), stepper.run().scene().samples, pixel);
}

} // namespace

bool CompareGrid::isOverlaid() const {
  const std::optional<Rival>& rival = sides_.session.editor.document().rival;
  return !rival || rival->overlaid;
}

void CompareGrid::updateTheming() {
  const Editor& editor = sides_.session.editor;
  if (std::exchange(runNumber_, editor.runNumber()) != editor.runNumber()) theming_ = themingOf(editor.document());
}

Rect CompareGrid::share(Rect area) {
  areas_ = {area, area};
  if (!sides_.session.editor.document().rival) return area;
  if (!isOverlaid()) {
    // Whichever way gives the larger pixels, with a liking for left and right.
    const PixelBox& canvas = sides_.session.editor.scene().canvas;
    const auto zoomIn = [&](ImVec2 size) {
      const glm::dvec2 zoom = toVec(size - px(56, 24 + nameHeight)) / Pixel{canvas.width, canvas.height}.toVec();
      return std::min(zoom.x, zoom.y);
    };
    const bool stacked = zoomIn(area.size() * ImVec2(1, 0.5F)) > 1.15 * zoomIn(area.size() * ImVec2(0.5F, 1));
    const ImVec2 half = area.size() / 2;
    const ImVec2 shift = stacked ? ImVec2(0, std::floor(half.y)) : ImVec2(std::floor(half.x), 0);
    areas_[0].max -= shift;
    areas_[1].min += shift;
  }
  return {areas_[0].min + px(0, nameHeight), areas_[0].max};
}

/// An outline around the pixels that differ in the end, and a sign on each. Both are pale until they differ on show.
void CompareGrid::drawDifferences(const Camera& camera) const {
  const Contrast* contrast = sides_.comparer.contrast();
  if (contrast == nullptr || contrast->pixels.box() != sides_.session.editor.scene().canvas) return;
  const PixelMask& mask = contrast->pixels;
  const Blocks blocks(camera, mask.box());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  blocks.forEach([&](Pixel corner) {
    if (!mask.contains(corner, blocks.level)) return;
    const bool now = blocks.level > 0 || colorNow(sides_.stepper(0), corner) != colorNow(sides_.stepper(1), corner);
    const ImU32 color = faded(palette().danger, now ? 1 : 0.3F);
    const Rect cell = blocks.rectOf(corner);
    const float width = cell.size().x;
    const float pen = width < px(10) ? 1 : px(2);
    bool outlined = false;
    const auto edge = [&](Pixel towards, Rect bar) {
      if (mask.contains(corner + towards * blocks.side(), blocks.level)) return;
      outlined = true;
      if (now) list.AddRectFilled(bar.grown(1).min, bar.grown(1).max, faded(palette().paper, 0.8F));
      list.AddRectFilled(bar.min, bar.max, color);
    };
    const Int up = camera.yUp ? 1 : -1;
    edge({-1, 0}, {cell.min, {cell.min.x + pen, cell.max.y}});
    edge({1, 0}, {{cell.max.x - pen, cell.min.y}, cell.max});
    edge({0, up}, {cell.min, {cell.max.x, cell.min.y + pen}});
    edge({0, -up}, {{cell.min.x, cell.max.y - pen}, cell.max});
    if (!now) return;
    const float radius = std::min(px(7), width * 0.26F);
    // A sign must not hide the colour that differs, or half of a split cell.
    if (width >= px(isOverlaid() ? 34 : 20))
      drawUnequal(cell.min + ImVec2(radius + pen, radius + pen), radius);
    else if (width >= px(7) && !outlined && !isOverlaid())
      list.AddLine({cell.min.x + 1, cell.max.y - 2}, {cell.max.x - 2, cell.min.y + 1}, faded(palette().paper, 0.75F));
    if (landmarks != nullptr) landmark("differs " + Value(corner).text(), cell);
  });
}

/// Where the two canvases differ now, the lower right half of the cell shows B's.
void CompareGrid::drawOverlay() const {
  const Camera& camera = sides_.session.camera;
  const Stepper& second = sides_.stepper(1);
  const Scene& scene = second.run().scene();
  if (scene.canvas != sides_.session.editor.scene().canvas) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Blocks blocks(camera, scene.canvas);
  blocks.forEach([&](Pixel corner) {
    const Color color = colorNow(second, corner);
    if (color == colorNow(sides_.stepper(0), corner)) return;
    const Rect cell = blocks.rectOf(corner);
    list.AddTriangleFilled({cell.max.x, cell.min.y}, cell.max, {cell.min.x, cell.max.y}, shownColor(color, theming_));
  });

  const std::size_t stage = sides_.shownStage(1);
  if (stage >= scene.stages.size()) return;
  const Pen pen{colorOfSide(1), px(2.5F), true};
  const Run::Extent extent = second.run().extentOf(stage);
  if (const auto& shape = scene.stages[stage].outcome.shape;
      shape && second.step() >= extent.stepsBefore + extent.steps) {
    const Camera plane = spaceOf(camera, scene.stages[stage].part->about(), scene.conventions).geometry;
    for (const Path& path : *shape->paths) {
      std::vector<glm::dvec2> points;
      for (const Vertex& vertex : path) points.push_back(plane.toScreen(vertex.at.toVec()));
      stroke(points, shape->closed, camera.screen, pen);
    }
  }
  if (const std::optional<Pixel> pixel = currentPixel(second)) {
    const Rect cell = camera.rectOf(justPixel(*pixel)).grown(px(3));
    const std::array corners{toVec(cell.min), toVec({cell.max.x, cell.min.y}), toVec(cell.max),
                             toVec({cell.min.x, cell.max.y})};
    stroke(corners, true, camera.screen, pen);
  }
}

/// Just above A's canvas.
Rect CompareGrid::nameLine() const {
  const Camera& camera = sides_.session.camera;
  const Rect canvas = camera.rectOf(sides_.session.editor.scene().canvas);
  const float left = std::min(std::max(canvas.min.x, camera.screen.min.x), areas_[0].min.x + areas_[0].size().x / 4);
  const float bottom = std::min(std::max(canvas.min.y, camera.screen.min.y), camera.screen.center().y) - px(4);
  return {{left, bottom - px(22)}, {areas_[0].max.x, bottom}};
}

void CompareGrid::drawOverFirst(Labels& labels) {
  labels.avoid(nameLine());
  if (sides_.comparer.second() == nullptr) return;
  updateTheming();
  if (isOverlaid()) drawOverlay();
  drawDifferences(sides_.session.camera);
}

/// The two share one camera, so B's half pans and zooms both.
void CompareGrid::followMouse(const Camera& camera) const {
  Session& session = sides_.session;
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(camera.screen.min);
  mouseArea("second grid", camera.screen.size());
  if (ImGui::IsItemHovered() && io.MouseWheel != 0)
    session.zoomBy(std::pow(1.25, io.MouseWheel), toImVec(session.camera.toScreen(camera.toPlane(io.MousePos))));
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    session.camera.center -= toVec(io.MouseDelta) / camera.scale();
    session.fitted = false;
  }
}

void CompareGrid::drawSecond() {
  const Session& session = sides_.session;
  if (!session.editor.document().rival) return;
  const ImVec2 shift = areas_[1].min - areas_[0].min;
  const ImVec2 at{nameLine().min.x, nameLine().center().y};
  if (isOverlaid()) {
    const float middle = std::min(at.x + sizeOf(sides_.names[0], boldText).x + px(52), (at.x + areas_[0].max.x) / 2);
    drawSideName(sides_, 0, at, middle - px(8));
    return drawSideName(sides_, 1, {middle, at.y}, areas_[0].max.x);
  }
  drawSideName(sides_, 0, at, areas_[0].max.x);
  drawSideName(sides_, 1, at + shift, areas_[1].max.x);
  if (sides_.comparer.second() == nullptr)
    return drawText(areas_[1].center(), sides_.comparer.fault().empty() ? "Working…" : "Nothing to show",
                    palette().faint, bodyText, {0.5F, 0.5F});

  const Scene& scene = sides_.stepper(1).run().scene();
  Camera camera = session.camera;
  camera.screen = {camera.screen.min + shift, camera.screen.max + shift};
  camera.yUp = scene.conventions.yAxis == YAxis::Up;
  followMouse(camera);
  Labels labels(camera.screen);
  labels.avoid(Rect{nameLine().min + shift, nameLine().max + shift});
  picture_.draw({sides_.stepper(1), sides_.shownStage(1), camera, theming_, session.notation()}, labels,
                [&] { drawDifferences(camera); });
  const PaletteScope onCanvas(shownColor(scene.background, theming_));
  labels.draw();
}

void CompareGrid::drawCard(const Rect& card) const {
  ui::drawCard(card, palette().nowPale);
  const float height = card.size().y / 2;
  for (std::size_t side = 0; side < 2; ++side) {
    const Stepper& stepper = sides_.stepper(side);
    const std::string sentence =
        stepper.step() > 0 ? stepper.explanation().sentence.text(sides_.session.notation()) : "Not yet begun.";
    const float middle = card.min.y + height * (static_cast<float>(side) + 0.5F);
    const float left = drawSideTag(side, {card.min.x + px(12), middle});
    const float width = card.max.x - left - px(12);
    TextStyle style{Face::Bold, 18};
    while (style.size > 10 && sizeOf(sentence, style, width).y > height - px(6)) --style.size;
    drawText({left, middle}, sentence, palette().ink, style, {0, 0.5F}, width);
    landmark((side == 0 ? "narration: " : "sentence B: ") + sentence, card);
  }
  ImGui::GetWindowDrawList()->AddRectFilled({card.min.x + px(12), card.center().y},
                                            {card.max.x - px(12), card.center().y + 1}, palette().nowWash);
}

} // namespace pixelstep::ui
