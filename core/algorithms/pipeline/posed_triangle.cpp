#include "core/algorithms/pipeline/posed_triangle.hpp"

#include "core/algorithms/pipeline/space_text.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"

namespace pixelstep {
namespace {

constexpr Int side = 8;

MeshSource typedTriangle(const std::vector<glm::dvec3>& corners) {
  Mesh mesh{corners, std::vector(corners.size(), glm::dvec3(0)), {}, {{0, 1, 2}}};
  mesh.completeNormals(false);
  std::vector<std::string> vertices(corners.size());
  std::ranges::transform(corners, vertices.begin(),
                         [](const glm::dvec3& at) { return formatted("[{},{},{}]", at.x, at.y, at.z); });
  return {MeshSource::Kind::Typed, "", std::make_shared<const Mesh>(std::move(mesh)),
          std::make_shared<const std::string>(R"({"vertices":[)" + joined(vertices, ",") + R"(],"faces":[[0,1,2]]})")};
}

} // namespace

std::optional<Posed> poseTriangle(Dice& dice, Camera& camera, Lens& lens, std::vector<Node>& nodes) {
  const Int eye = dice.between(3, 6);
  const Triple move{dice.between(-2, 2), dice.between(-2, 2), dice.between(-2, -1)};
  camera.eye = {0, 0, eye};
  // At 90°, on a square canvas, x and y are only divided by the distance, which is 2 or 4.
  lens.degrees = 90;
  lens.nearDistance = 1;
  lens.farDistance = 5;

  const bool isCut = dice.oneIn(4);
  std::vector<Point> seen;
  std::vector<glm::dvec3> corners;
  for (int i = 0; i < 3; ++i) {
    const Int distance = isCut ? 4 : dice.pick({2, 4});
    const Point at{isCut && i == 0 ? 6 : dice.between(1 - distance, distance - 1),
                   dice.between(1 - distance, distance - 1)};
    seen.push_back(at * Number::fraction(side / 2, distance));
    corners.push_back(inDoubles(Triple{at.x, at.y, eye - distance}) - inDoubles(move));
  }
  // It must face the camera, and cover a few pixels.
  const Number twiceArea = cross(seen[1] - seen[0], seen[2] - seen[0]);
  if (twiceArea < 12 || twiceArea > 28) return std::nullopt;

  Node& node = nodes.emplace_back();
  node.name = "triangle";
  node.mesh = typedTriangle(corners);
  node.ops = {{.amount = {move[0], move[1]}, .amountZ = move[2]}};
  return Posed{
      phrase("A triangle with the corners {}, {} and {} is translated by {}. A camera at {} looks at the origin, "
             "with up = (0, 1, 0), a 90° field of view, near = 1 and far = 5. The viewport is {} × {}, from "
             "(0, 0). Take each corner through world, view and clip coordinates to the canvas, and mark the "
             "pixels that the triangle covers.",
             vectorText(corners[0]), vectorText(corners[1]), vectorText(corners[2]), vectorText(inDoubles(move)),
             vectorText(inDoubles(camera.eye)), side, side),
      {},
      PixelBox{{}, side, side}};
}

} // namespace pixelstep
