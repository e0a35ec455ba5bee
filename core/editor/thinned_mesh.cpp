#include "core/editor/thinned_mesh.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace pixelstep {
namespace {

/// Merges the vertices in each cell of a grid into one at their mean.
Mesh clustered(const Mesh& mesh, std::size_t cellsAcross) {
  const auto [low, high] = boxAround(mesh);
  const double side = std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-300});
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> vertexOfCell(cellsAcross * cellsAcross * cellsAcross, none);
  std::vector<std::uint32_t> mergedInto(mesh.positions.size());
  std::vector<double> counts;
  Mesh result;
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    const glm::vec<3, std::size_t> cell((mesh.positions[i] - low) / side * (static_cast<double>(cellsAcross) - 1e-3));
    std::uint32_t& vertex = vertexOfCell[(cell.z * cellsAcross + cell.y) * cellsAcross + cell.x];
    if (vertex == none) {
      vertex = static_cast<std::uint32_t>(counts.size());
      counts.push_back(0);
      result.positions.push_back(mesh.positions[i]);
      if (!mesh.colors.empty()) result.colors.push_back(mesh.colors[i]);
    }
    result.positions[vertex] += (mesh.positions[i] - result.positions[vertex]) / ++counts[vertex];
    mergedInto[i] = vertex;
  }
  for (const auto& [a, b, c] : mesh.triangles) {
    std::array corners{mergedInto[a], mergedInto[b], mergedInto[c]};
    if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) continue;
    std::ranges::rotate(corners, std::ranges::min_element(corners)); // so that twins are equal
    result.triangles.push_back(corners);
  }
  std::ranges::sort(result.triangles);
  result.triangles.erase(std::ranges::unique(result.triangles).begin(), result.triangles.end());
  return result;
}

} // namespace

std::array<glm::dvec3, 2> boxAround(const Mesh& mesh) {
  if (mesh.positions.empty()) return {glm::dvec3(0), glm::dvec3(0)};
  std::array box{mesh.positions.front(), mesh.positions.front()};
  for (const glm::dvec3& position : mesh.positions) box = {glm::min(box[0], position), glm::max(box[1], position)};
  return box;
}

Mesh thinned(const Mesh& mesh, std::size_t mostTriangles) {
  // A ball that is n cells across comes out with about 9n² triangles.
  std::size_t cellsAcross = static_cast<std::size_t>(std::sqrt(static_cast<double>(mostTriangles) / 9)) + 1;
  Mesh result = clustered(mesh, cellsAcross);
  while (result.triangles.size() > mostTriangles) result = clustered(result, cellsAcross = cellsAcross * 3 / 4);
  return result;
}

} // namespace pixelstep
