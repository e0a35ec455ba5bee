#include "ui/world/solids.hpp"

#include "core/editor/thinned_mesh.hpp"
#include "ui/look.hpp"

#include <glm/geometric.hpp>

#include <bit>
#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr std::size_t mostTriangles = 24'000;
constexpr std::size_t mostWithEdges = 400;

struct Corner {
  glm::dvec3 at; ///< as the onlooker has it
  ImU32 color;
  bool startsEdge; ///< the side from here to the next corner is an edge of the mesh, and is drawn
};

using Piece = std::array<Corner, 3>;

ImU32 shaded(glm::dvec3 color, double light) {
  const glm::vec3 lit(glm::mix(color, glm::dvec3(0.6), 0.15) * light);
  return ImGui::ColorConvertFloat4ToU32({lit.r, lit.g, lit.b, 1});
}

void addFaces(std::vector<Piece>& pieces, const Viewer& viewer, const WorldObject& object, const Mesh& mesh) {
  Points3 positions;
  for (const glm::dvec3& position : mesh.positions) {
    const glm::dvec4 moved = object.model * glm::dvec4(position, 1);
    positions.emplace_back(moved / moved.w);
  }
  const bool hasEdges = object.mesh->triangles.size() <= mostWithEdges;
  for (const auto& face : mesh.triangles) {
    const Points3& seen = viewer.seen(std::array{positions[face[0]], positions[face[1]], positions[face[2]]}, true);
    if (seen.size() < 3) continue;
    const glm::dvec3 normal = glm::cross(seen[1] - seen[0], seen[2] - seen[0]);
    if (!(glm::length(normal) > 0)) continue;
    // Both sides are lit, from over the onlooker's shoulder.
    const glm::dvec3 facing = glm::normalize(glm::dot(normal, seen[0]) < 0 ? normal : -normal);
    const double light = 0.7 + 0.3 * glm::dot(facing, glm::dvec3(-0.36, 0.6, 0.71));
    const auto corner = [&](std::size_t i, bool startsEdge) {
      const glm::dvec3 color = mesh.colors.empty() ? object.color : mesh.colors[face[i * 3 / seen.size()]];
      return Corner{seen[i], shaded(color, light), hasEdges && startsEdge};
    };
    for (std::size_t i = 1; i + 1 < seen.size(); ++i)
      pieces.push_back({corner(0, i == 1), corner(i, true), corner(i + 1, i + 2 == seen.size())});
  }
}

/// Turns the piece so that its longest side on the screen comes first, and gives that length.
double turnToLongest(Piece& piece, const Viewer& viewer) {
  std::array<double, 3> lengths{};
  for (std::size_t i = 0; i < 3; ++i)
    lengths[i] = glm::distance(viewer.toScreen(piece[i].at), viewer.toScreen(piece[(i + 1) % 3].at));
  const auto longest = std::ranges::max_element(lengths);
  std::ranges::rotate(piece, piece.begin() + (longest - lengths.begin()));
  return *longest;
}

/// Sorting by depth goes wrong for large faces, and for those that cross. Small pieces of them come out right.
void splitLarge(std::vector<Piece>& pieces, const Viewer& viewer) {
  double squares = 0;
  for (Piece& piece : pieces) squares += std::pow(turnToLongest(piece, viewer), 2);
  const double longest = std::max<double>(px(5), std::sqrt(squares / 2500));
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    while (pieces.size() < 2 * mostTriangles && turnToLongest(pieces[i], viewer) > longest) {
      const auto [a, b, c] = pieces[i];
      const glm::dvec3 middle = (a.at + b.at) / 2.0;
      const ImU32 color = mixed(a.color, b.color, 0.5F);
      pieces[i] = {a, {middle, color, false}, c};
      pieces.push_back({Corner{middle, color, a.startsEdge}, b, {c.at, c.color, false}});
    }
  }
}

void drawPiece(const Piece& piece, const Viewer& viewer) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::array<ImVec2, 3> at;
  list.PrimReserve(3, 3);
  for (std::size_t i = 0; i < 3; ++i) {
    at[i] = toImVec(viewer.toScreen(piece[i].at));
    list.PrimVtx(at[i], ImGui::GetFontTexUvWhitePixel(), piece[i].color);
  }
  for (std::size_t i = 0; i < 3; ++i) {
    if (!piece[i].startsEdge) continue;
    const std::array side{at[i], at[(i + 1) % 3]};
    list.AddPolyline(side.data(), 2, mixed(piece[i].color, IM_COL32_BLACK, 0.3F), 1.0F);
  }
}

} // namespace

void Solids::show(std::shared_ptr<const World> world) {
  world_ = std::move(world);
  std::size_t total = 0;
  for (const WorldObject& object : world_->objects) total += object.mesh->triangles.size();
  auto before = std::exchange(likenesses_, {});
  for (const WorldObject& object : world_->objects) {
    const std::size_t count = object.mesh->triangles.size();
    const std::size_t allowance =
        total <= mostTriangles ? count : std::max<std::size_t>(std::bit_floor(count * mostTriangles / total), 12);
    Likeness& likeness = before[object.mesh];
    if (!likeness.mesh || likeness.allowance != allowance)
      likeness = {count <= allowance ? object.mesh : std::make_shared<const Mesh>(thinned(*object.mesh, allowance)),
                  allowance, boxAround(*object.mesh)};
    likenesses_[object.mesh] = likeness;
  }
}

Points3 Solids::extremes() const {
  Points3 points;
  for (const WorldObject& object : world_->objects) {
    const auto& box = likenesses_.at(object.mesh).box;
    for (std::size_t i = 0; i < 8; ++i)
      points.emplace_back(object.model * glm::dvec4(box[i % 2].x, box[i / 2 % 2].y, box[i / 4].z, 1));
  }
  return points;
}

bool Solids::isThinned() const {
  return std::ranges::any_of(likenesses_, [](const auto& entry) { return entry.first != entry.second.mesh; });
}

Rect Solids::draw(const Viewer& viewer) const {
  std::vector<Piece> pieces;
  for (const WorldObject& object : world_->objects) addFaces(pieces, viewer, object, *likenesses_.at(object.mesh).mesh);
  splitLarge(pieces, viewer);
  std::vector<std::pair<double, const Piece*>> order;
  order.reserve(pieces.size());
  for (const Piece& piece : pieces) order.emplace_back(piece[0].at.z + piece[1].at.z + piece[2].at.z, &piece);
  std::ranges::sort(order);
  glm::dvec2 low = toVec(viewer.screen().max);
  glm::dvec2 high = toVec(viewer.screen().min);
  for (const auto& [z, piece] : order) {
    drawPiece(*piece, viewer);
    low = glm::min(low, viewer.toScreen(piece->front().at));
    high = glm::max(high, viewer.toScreen(piece->front().at));
  }
  return {toImVec(low), toImVec(high)};
}

} // namespace pixelstep::ui
