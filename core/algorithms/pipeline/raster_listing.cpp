#include "core/algorithms/pipeline/raster_listing.hpp"

#include "core/algorithms/pipeline/raster_values.hpp"
#include "core/algorithms/triangle/sample_verdict.hpp"

namespace pixelstep {

RasterCode::RasterCode(const World& world, Shading shading) {
  const auto add = [&](const char* line) {
    lines.emplace_back(line);
    return static_cast<int>(lines.size());
  };
  const bool testsDepth = world.visibility == Visibility::ZBuffer;
  if (testsDepth) add("depth[P] ← 1 for every pixel P");
  triangle = add(testsDepth ? "for each triangle ABC" : "for each triangle ABC, far to near");
  if (shading == Shading::Flat) lighting = add("  c ← lighting at the face's centroid");
  if (shading == Shading::Gouraud) lighting = add("  cA, cB, cC ← lighting at the corners");
  add("  for each pixel P that it covers");
  if (testsDepth || shading != Shading::Flat) add("    α, β, γ ← edge functions / area2");
  if (testsDepth) {
    add("    z ← α·zA + β·zB + γ·zC");
    depthTest = add("    if z ≥ depth[P]: reject P");
  }
  if (shading != Shading::Flat && world.perspective && world.perspectiveCorrect)
    add("    α, β, γ ← (α/wA, β/wB, γ/wC) / sum");
  if (shading == Shading::Phong) {
    add("    n ← α·nA + β·nB + γ·nC, normalised");
    add("    c ← lighting at P, with n");
  } else if (shading != Shading::Flat) {
    add("    c ← α·cA + β·cB + γ·cC");
  }
  plot = add(testsDepth ? "    depth[P] ← z; plot P in c" : "    plot P in c");
}

std::vector<Column> rasterColumns(const World& world) {
  std::vector<Column> columns{{"face", "Face"}, {"piece", "Piece"}, {"object", "Object"}, {"covered", "Pixels"}};
  if (world.visibility == Visibility::ZBuffer)
    columns.insert(columns.end(), {{"drawn", "Drawn"}, {"hidden", "Hidden"}});
  return columns;
}

Value whyUncovered(const RasterSettings& settings, Pixel pixel) {
  const std::vector<ScreenTriangle>& triangles = settings.mesh->triangles;
  if (triangles.empty()) return "culling and clipping left no triangle to draw";
  if (!settings.scissor.contains(pixel)) return "outside the viewport";
  const auto distance = [&](const ScreenTriangle& triangle) {
    const ScaledCorners<Int> corners = settings.cornersOf(triangle);
    const auto at = [&](std::size_t i) { return Pixel{corners.x[i], corners.y[i]}.toVec() / double{screenGrid}; };
    return distanceTo({at(0), at(1), at(2)}, pixel.toVec());
  };
  const ScreenTriangle& nearest = *std::ranges::min_element(triangles, {}, distance);
  if (distance(nearest) < 1e-9) return phrase("on an edge of face {}, which that face does not own", nearest.number);
  return phrase("no triangle covers its sample: the nearest, face {}, is {} away", nearest.number,
                decimal(distance(nearest)));
}

} // namespace pixelstep
