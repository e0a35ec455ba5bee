#include "core/algorithms/pipeline/face_sort.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/pipeline/lighting.hpp"
#include "core/algorithms/pipeline/raster_values.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

#include <bit>

namespace pixelstep {
namespace {

glm::dvec3 cornerDepths(const World& world, const ScreenTriangle& piece) {
  const auto [a, b, c] = cornersInWorld(world.objects[piece.object], piece.face);
  const auto depth = [&](const glm::dvec3& position) { return -(world.view * glm::dvec4(position, 1)).z; };
  return {depth(a), depth(b), depth(c)};
}

/// Rounds off the last bits, so that faces at one depth tie whatever the order of their corners.
double withoutNoise(double value) {
  constexpr std::uint64_t dropped = 0xFFFF;
  return std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + dropped / 2) & ~dropped);
}

std::uint32_t endOfFace(const ScreenMesh& mesh, std::uint32_t firstPiece) {
  std::uint32_t end = firstPiece + 1;
  while (end < mesh.triangles.size() && mesh.triangles[end].number == mesh.triangles[firstPiece].number) ++end;
  return end;
}

struct FaceSort {
  static constexpr About about{.name = "depth-sort",
                               .title = "Depth sort",
                               .summary = "Orders the faces from far to near, for the painter's algorithm.",
                               .topic = Topic::Pipeline,
                               .rank = 0,
                               .output = Output::Geometry};
  std::shared_ptr<const World> world;
  std::shared_ptr<const ScreenMesh> mesh;
  std::shared_ptr<const FaceOrder> order;

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each face", "  d ← −z of its centroid in view space", "order the faces by d, largest first;",
             "  faces that tie keep their order"},
            {{"order", "Order"}, {"face", "Face"}, {"object", "Object"}, {"depth", "Depth d"}},
            {},
            {&mistakes::fartherKept}};
  }

  const ScreenTriangle& pieceAt(std::size_t place) const { return mesh->triangles[order->faces[place].firstPiece]; }
  bool ties(std::size_t place) const { return place > 0 && order->faces[place].depth == order->faces[place - 1].depth; }

  double depthAt(std::size_t place) const {
    const glm::dvec3 depths = cornerDepths(*world, pieceAt(place));
    return (depths.x + depths.y + depths.z) / 3;
  }

  Row rowAt(std::size_t turn, std::size_t place) const {
    const ScreenTriangle& piece = pieceAt(place);
    return {.cells = {turn + 1, piece.number, world->objects[piece.object].name, tidy(depthAt(place))},
            .flagged = ties(place)};
  }

  /// Asks which of the next two faces comes first. They are named in the order of their numbers, which says nothing.
  void ask(Explanation& e, std::size_t place, std::size_t following) const {
    if (e.terse || std::abs(depthAt(place) - depthAt(following)) < 1e-3) return;
    const auto [a, b] = std::ranges::minmax({place, following}, {}, [&](std::size_t i) { return pieceAt(i).number; });
    const auto name = [&](std::size_t i) { return "face " + std::to_string(pieceAt(i).number); };
    askChoice(e, "first",
              phrase("The centroid of {} is at depth {}, and that of {} at {}. Which is painted first", name(a),
                     decimal(depthAt(a)), name(b), decimal(depthAt(b))),
              {name(a), name(b)}, a == place ? 0 : 1);
  }

  void explain(Explanation& e, std::size_t place) const {
    const ScreenTriangle& piece = pieceAt(place);
    const Value depth = decimal(depthAt(place));
    if (ties(place))
      e.say(4, "Face {} ties with face {} at depth {}, so it stays after it.", piece.number, pieceAt(place - 1).number,
            depth);
    else
      e.say(3, "Face {}, with its centroid at depth {}, is the furthest{}.", piece.number, depth,
            place == 0 ? ", so it is painted first" : " of those left, so it is painted next");
    const glm::dvec3 depths = cornerDepths(*world, piece);
    e.work("d = {.}", phrase("({} {+} {+}) / 3 = {}", tidy(depths.x), tidy(depths.y), tidy(depths.z), depth));
    e.variable("face", piece.number, true);
    e.variable("d", depth, true);
    if (e.terse) return;

    const std::uint32_t first = order->faces[place].firstPiece;
    for (std::uint32_t i = first; i < endOfFace(*mesh, first); ++i) {
      std::vector<glm::dvec2> corners;
      for (const std::uint32_t corner : mesh->triangles[i].corners) corners.push_back(mesh->vertices[corner].at);
      e.figure.area(corners, Tone::Now);
      e.figure.path(corners, true, Tone::Now);
    }
    const auto [a, b, c] = cornersInWorld(world->objects[piece.object], piece.face);
    e.inWorld.push_back({WorldMark::Kind::Polygon, Tone::Now, {a, b, c}});
    e.inWorld.push_back({WorldMark::Kind::Dot, Tone::Now, {(a + b + c) / 3.0}, phrase("d = {}", depth)});
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    if (order->faces.empty()) t.step([](Explanation& e) { e.say(1, "No face is left to sort."); });
    for (std::size_t turn = 0; turn < order->faces.size(); ++turn) {
      t.checkpoint(turn);
      const auto placeAt = [&](std::size_t k) {
        return t.slips(mistakes::fartherKept) ? order->faces.size() - 1 - k : k;
      };
      const std::size_t place = placeAt(turn);
      const std::size_t following = turn + 1 < order->faces.size() ? placeAt(turn + 1) : place;
      t.row([&] { return rowAt(turn, place); });
      t.step([&](Explanation& e) {
        explain(e, place);
        ask(e, place, following);
      });
    }
    return {};
  }
};

} // namespace

FaceOrder::FaceOrder(const World& world, const ScreenMesh& mesh) {
  for (std::uint32_t first = 0; first < mesh.triangles.size(); first = endOfFace(mesh, first)) {
    const glm::dvec3 depths = cornerDepths(world, mesh.triangles[first]);
    faces.push_back({withoutNoise((depths.x + depths.y + depths.z) / 3), first});
  }
  std::ranges::stable_sort(faces, std::greater(), &Face::depth);
  triangles.reserve(mesh.triangles.size());
  for (const Face& face : faces)
    for (std::uint32_t i = face.firstPiece, end = endOfFace(mesh, i); i < end; ++i) triangles.push_back(i);
}

ItemPtr faceSortStage(std::shared_ptr<const World> world, std::shared_ptr<const ScreenMesh> mesh,
                      std::shared_ptr<const FaceOrder> order) {
  return std::make_shared<const ItemOf<FaceSort>>(FaceSort{std::move(world), std::move(mesh), std::move(order)});
}

} // namespace pixelstep
