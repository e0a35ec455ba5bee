#include "ui/world/vertex_card.hpp"

#include "core/editor/spaces.hpp"
#include "ui/widgets/controls.hpp"

#include <glm/geometric.hpp>

#include <array>

namespace pixelstep::ui {
namespace {

struct SpaceRow {
  std::string name;
  std::vector<double> numbers;
  bool lit = false;
};

template <int Count> std::vector<double> numbersOf(const std::optional<glm::vec<Count, double>>& point) {
  std::vector<double> numbers;
  for (int i = 0; point && i < Count; ++i) numbers.push_back((*point)[i]);
  return numbers;
}

void drawRow(const SpaceRow& row, Rect line, std::string_view whyEmpty) {
  const Palette& p = palette();
  const float cell = (line.size().x - px(62)) / 4;
  if (row.lit) ImGui::GetWindowDrawList()->AddRectFilled(line.min, line.max, p.primaryWash, px(4));
  drawText({line.min.x + px(6), line.center().y}, row.name, p.muted, smallText, {0, 0.5F});
  ImVec2 at{line.min.x + px(56), line.center().y};
  if (row.numbers.empty()) drawText(at + px(14, 0), whyEmpty, p.muted, smallText, {0, 0.5F});
  std::string all;
  for (const double number : row.numbers) {
    at.x += cell;
    const std::string text = coordinateText(number);
    drawText(at, text, p.ink, sizeOf(text, smallText).x > cell - px(4) ? TextStyle{Face::Regular, 12} : smallText,
             {1, 0.5F});
    all += " " + text;
  }
  if (row.name == "Screen" && !row.numbers.empty()) drawText(at + px(6, 0), "depth", p.muted, smallText, {0, 0.5F});
  landmark("in " + row.name + ":" + all, line);
}

} // namespace

std::optional<glm::dvec3> positionOf(const World& world, VertexId id) {
  if (id.object >= world.objects.size()) return std::nullopt;
  const WorldObject& object = world.objects[id.object];
  if (id.vertex >= object.mesh->positions.size()) return std::nullopt;
  const glm::dvec4 position = object.model * glm::dvec4(object.mesh->positions[id.vertex], 1);
  return position / position.w;
}

std::optional<VertexId> vertexAt(const World& world, const Viewer& viewer, ImVec2 mouse) {
  std::optional<VertexId> best;
  double least = 0;
  for (VertexId id; id.object < world.objects.size(); ++id.object) {
    for (id.vertex = 0; const auto position = positionOf(world, id); ++id.vertex) {
      const auto at = viewer.place(*position);
      const double distance = at ? glm::distance(glm::dvec2(*at), toVec(mouse)) / px(10) : 1;
      if (distance >= 1) continue;
      const double cost = at->z * (1 + 0.03 * distance);
      if (!best || cost < least) std::tie(best, least) = std::pair(id, cost);
    }
  }
  return best;
}

ImVec2 vertexCardSize() { return px(290, 52) + ImVec2(0, 6 * px(19)); }

bool drawVertexCard(const World& world, VertexId id, Space shown, Rect card) {
  const Palette& p = palette();
  const WorldObject& object = world.objects[id.object];
  const PointInSpaces journey = journeyOf(world, object.model, object.mesh->positions[id.vertex]);
  drawCard(card, p.paper, p.border);
  const bool clipped = journey.clip && !journey.inViewVolume;
  std::size_t number = id.vertex; // counted through all the objects, as in the tables
  for (std::size_t i = 0; i < id.object; ++i) number += world.objects[i].mesh->positions.size();
  const std::string title = "Vertex " + std::to_string(number) + (object.name.empty() ? "" : " of " + object.name);
  const float verdictWidth = clipped ? sizeOf("clipped away", smallText).x + px(8) : 0;
  drawText(card.min + px(10, 8), shortened(title, card.size().x - px(42) - verdictWidth, {Face::Bold, 14}), p.ink,
           {Face::Bold, 14});
  if (clipped) drawText({card.max.x - px(30), card.min.y + px(8)}, "clipped away", p.danger, smallText, {1, 0});

  Rect line{card.min + px(4, 28), {card.max.x - px(4), card.min.y + px(28) + px(19)}};
  for (int i = 0; i < 4; ++i)
    drawText({line.min.x + px(56) + (line.size().x - px(62)) / 4 * static_cast<float>(i + 1), line.center().y},
             std::string(1, "xyzw"[i]), p.muted, headingText, {1, 0.5F});
  for (const SpaceRow& row : {SpaceRow{"Model", numbersOf<4>(journey.model)},
                              {"World", numbersOf<4>(journey.world), shown == Space::World},
                              {"View", numbersOf<4>(journey.view), shown == Space::View},
                              {"Clip", numbersOf(journey.clip)},
                              {"Device", numbersOf(journey.device), shown == Space::Device},
                              {"Screen", numbersOf(journey.screen)}}) {
    line = {line.min + px(0, 19), line.max + px(0, 19)};
    drawRow(row, line, journey.clip ? "none: it is not in front of the eye" : "none: there is no projection");
  }
  ImGui::SetCursorScreenPos({card.max.x - px(26), card.min.y + px(4)});
  return !iconButton("Close the vertex", Icon::Cross, px(22));
}

} // namespace pixelstep::ui
