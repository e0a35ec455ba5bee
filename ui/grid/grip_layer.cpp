#include "ui/grid/grip_layer.hpp"

#include "ui/grid/figure_painter.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <ranges>

namespace pixelstep::ui {
namespace {

using art::mostVerticesDrawn;
using art::mostVerticesNamed;
using art::mostVerticesWithNumbers;

double distanceToSegment(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b) {
  const double t = a == b ? 0 : glm::dot(point - a, b - a) / glm::dot(b - a, b - a);
  return glm::distance(point, glm::mix(a, b, std::clamp(t, 0.0, 1.0)));
}

bool encloses(const Outline& outline, glm::dvec2 point) {
  bool inside = false;
  glm::dvec2 last = outline.points.back();
  for (const glm::dvec2 next : outline.points) {
    if ((last.y > point.y) != (next.y > point.y) &&
        point.x < last.x + (point.y - last.y) / (next.y - last.y) * (next.x - last.x))
      inside = !inside;
    last = next;
  }
  return outline.closed && inside;
}

void drawKnob(const Camera& camera, ImVec2 at, bool square, ImU32 color, bool selected, bool hot, Labels& labels) {
  const art::Knob knob{hot ? 8.0 : (selected ? 6 : 4), hot ? palette().primary : (selected ? color : palette().faint),
                       hot ? palette().primaryWash : palette().paper, selected ? 2 : 1.4, square};
  Screen screen;
  art::drawKnob(screen, camera.view(), toVec(at), knob, labels);
}

} // namespace

Camera GripLayer::cameraOf(const Session& session, const Item& item) {
  return spaceOf(session.camera, item.about(), session.editor.document().conventions).geometry;
}

void GripLayer::update(const Session& session) {
  const Editor& editor = session.editor;
  const std::vector<ItemPtr>& scene = editor.document().scene;
  std::vector<std::size_t> wanted;
  if (editor.selected() < scene.size()) wanted.push_back(editor.selected());
  for (std::size_t i = 0; scene.size() <= mostItems && i < scene.size(); ++i)
    if (i != editor.selected()) wanted.push_back(i);

  const auto current = [&](const Grips& grips, std::size_t index) {
    return grips.index == index && grips.source == scene[index];
  };
  if (std::exchange(runNumber_, editor.runNumber()) == editor.runNumber() &&
      std::ranges::equal(items_, wanted, current))
    return;
  items_.clear();
  for (const std::size_t index : wanted) {
    const std::shared_ptr<Item> draft = editor.draftOf(index);
    items_.push_back({index, scene[index], draft, outlinesOf(*draft), handlesOf(*draft)});
  }
}

std::optional<Grip> GripLayer::gripAt(const Session& session, ImVec2 point) const {
  // Any point beats any edge, which beats an inside. Among equals the nearest wins, then the selected item's.
  std::optional<Grip> best;
  double least = 0;
  const auto consider = [&](const Grip& grip, double cost) {
    if (!best || cost < least - 1e-6) std::tie(best, least) = std::pair(grip, cost);
  };
  for (const Grips& grips : items_) {
    const Camera camera = cameraOf(session, *grips.source);
    const glm::dvec2 at = camera.toPlane(point);
    const auto offer = [&](const Grip& grip, double distance, double reach, double rank) {
      if (distance * camera.zoom <= reach) consider(grip, rank + distance * camera.zoom);
    };
    for (std::size_t i = 0; i < grips.handles.size(); ++i)
      offer({Grip::Kind::Handle, grips.index, i}, glm::distance(at, grips.handles[i].at.toVec()), px(11), 0);
    for (const Outline& outline : grips.outlines) {
      const std::size_t count = outline.points.size();
      for (std::size_t i = 0; i < count; ++i) {
        offer({Grip::Kind::Vertex, grips.index, i, outline.id, outline.isRectangle},
              glm::distance(at, outline.points[i]), px(11), 0);
        if (outline.closed || i + 1 < count)
          offer({Grip::Kind::Edge, grips.index, i, outline.id, outline.isRectangle},
                distanceToSegment(at, outline.points[i], outline.points[(i + 1) % count]), px(6), 1000);
      }
      if (grips.index == session.editor.selected() && encloses(outline, at))
        consider({Grip::Kind::Inside, grips.index, 0, outline.id}, outline.isWindow ? 3000 : 2000);
    }
  }
  return best;
}

void GripLayer::draw(const Session& session, const std::optional<Grip>& hot, Labels& labels) const {
  for (const Grips& grips : items_ | std::views::reverse) {
    const bool selected = grips.index == session.editor.selected();
    const Camera camera = cameraOf(session, *grips.source);
    const auto isHot = [&](Grip::Kind kind, std::size_t index, OutlineId outline) {
      return hot && hot->item == grips.index && hot->kind == kind && hot->index == index && hot->outline == outline;
    };

    for (const Outline& outline : grips.outlines) {
      const ImU32 color = outline.isWindow ? palette().window : palette().ink;
      const std::size_t count = art::verticesBeside(outline, grips.outlines);
      const bool shown = count <= (selected ? mostVerticesDrawn : mostVerticesNamed);
      for (std::size_t i = 0; i < outline.points.size(); ++i) {
        if (!shown && (!hot || hot->index != i)) continue;
        const glm::dvec2 at = camera.toScreen(outline.points[i]);
        if (isHot(Grip::Kind::Edge, i, outline.id))
          stroke(std::array{at, camera.toScreen(outline.points[(i + 1) % outline.points.size()])}, false, camera.screen,
                 {palette().primary, px(3)});
        const bool pointed = isHot(Grip::Kind::Vertex, i, outline.id);
        if (!camera.screen.grown(px(8)).contains(toImVec(at)) || !(pointed || shown)) continue;
        drawKnob(camera, toImVec(at), outline.isWindow, color, selected && count <= mostVerticesNamed, pointed, labels);

        std::string name = art::nameOfVertex(outline, i);
        landmark(outline.isWindow ? "corner " + std::to_string(i + 1) : "vertex " + name, {toImVec(at), toImVec(at)});
        if (pointed || (selected && !outline.isWindow && count <= mostVerticesWithNumbers))
          name += (name.empty() ? "" : " ") + Value(vertexOf(*grips.draft, outline.id, i)).text(session.notation());
        if (!name.empty() && (pointed || (selected && count <= mostVerticesNamed)))
          labels.add(Labels::Kind::Beside, at, name, color);
      }
    }
    for (std::size_t i = 0; i < grips.handles.size(); ++i) {
      const glm::dvec2 at = camera.toScreen(grips.handles[i].at.toVec());
      const bool pointed = isHot(Grip::Kind::Handle, i, {});
      if (!camera.screen.grown(px(8)).contains(toImVec(at))) continue;
      drawKnob(camera, toImVec(at), false, palette().ink, selected, pointed, labels);
      if (selected) landmark("handle " + std::to_string(i + 1), {toImVec(at), toImVec(at)});
      if (selected || pointed)
        labels.add(Labels::Kind::Beside, at, grips.handles[i].label.text(session.notation()), palette().ink);
    }
  }
}

} // namespace pixelstep::ui
