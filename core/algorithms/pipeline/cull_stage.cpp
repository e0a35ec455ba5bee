#include "core/algorithms/pipeline/geometry_stages.hpp"

#include <glm/geometric.hpp>

namespace pixelstep {
namespace {

struct CullStage : GeometryStage {
  static constexpr About about = named("culling", "Culling", "Drops the triangles that face away from the eye.");

  Listing listing(const Conventions& /*conventions*/) const {
    return {
        {"for each face A B C, in view space", "  N ← (B − A) × (C − A)",
         geometry->world().perspective ? "  D ← A, from the eye to the face" : "  D ← (0, 0, −1), the view direction",
         "  if N · D < 0: it is a front; keep it", "  else: cull it"},
        {{"face", "Face"}, {"normal", "N"}, {"dot", "N · D"}, {"result", "Result"}},
        {},
        {&mistakes::crossProductReversed}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const auto isCulled = [&](const Sighting& face) {
      return geometry->fates()[face.triangle] == Geometry::Fate::Culled;
    };
    const std::optional<Sighting> face = nearestAt(pixel, conventions, isCulled);
    if (!face) return {};
    return phrase("{} lies over it, but looks away and is culled: N · D = {} ≥ 0", triangleLabel(face->triangle),
                  dotOf(geometry->facing(face->triangle)));
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const std::size_t count = geometry->fates().size();
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
      t.checkpoint(triangle);
      const auto facing = [&, reversed = t.slips(mistakes::crossProductReversed)] {
        return reversed ? geometry->facing(triangle).reversed() : geometry->facing(triangle);
      };
      t.row([&] { return row(triangle, facing()); });
      t.step([&](Explanation& e) { tell(e, triangle, facing()); });
    }
    t.step([&](Explanation& e) {
      const std::size_t culled = geometry->count(Geometry::Fate::Culled);
      e.say(1, "Culling drops {} of {}, and leaves {}.", culled, counted(count, "face", "faces"), count - culled);
    });
    return {};
  }

  /// A tiny triangle has a tiny dot product, whose sign still counts.
  static Number dotOf(const Facing& facing) {
    const Number shown = tidy(facing.dot, glm::length(facing.normal) * glm::length(facing.sight));
    return shown == 0 && facing.dot != 0 ? Number::inexact(facing.dot) : shown;
  }

  static Row row(std::uint32_t triangle, const Facing& facing) {
    return {.cells = {triangle, vectorText(facing.normal), dotOf(facing), facing.isFront() ? "kept" : "culled"},
            .flagged = facing.dot == 0};
  }

  void tell(Explanation& e, std::uint32_t triangle, const Facing& facing) const {
    const Number dot = dotOf(facing);
    if (facing.isFront())
      e.say(4, "N · D = {} is negative: {} looks towards the eye, and is kept.", dot, triangleLabel(triangle));
    else if (facing.dot > 0)
      e.say(5, "N · D = {} is positive: {} looks away, and is culled.", dot, triangleLabel(triangle));
    else
      e.say(5, "N · D = 0: {} is edge-on or has no area, and is culled.", triangleLabel(triangle));
    e.variable("N", vectorText(facing.normal), true);
    e.variable("D", vectorText(facing.sight), geometry->world().perspective);
    if (e.terse) return;
    e.work("N · D = {}", dotProductText(tidyParts(facing.normal), tidyParts(facing.sight)));

    const World& world = geometry->world();
    glm::dvec3 centre(0);
    std::vector<std::vector<Value>> corners;
    for (const std::uint32_t vertex : geometry->corners(triangle)) {
      const Journey journey = geometry->journey(vertex);
      corners.push_back({std::string(1, "ABC"[corners.size()]), vertexLabel(vertex), vectorText(journey.view)});
      centre += journey.world / 3.0;
    }
    e.list(world.objects[geometry->objectOfTriangle(triangle)].name, {"", "Vertex", "In view space"}, corners.size(), 0,
           0, [&](std::size_t i) { return corners[i]; });
    askForPart(e,
               phrase("In view space, {} has A = {}, B = {} and C = {}", triangleLabel(triangle), corners[0][2],
                      corners[1][2], corners[2][2]),
               "N", facing.normal);
    e.ask({Question::Kind::Choice,
           "fate",
           phrase("D = {}. What becomes of {}?", vectorText(facing.sight), triangleLabel(triangle)),
           facing.isFront() ? "kept" : "culled",
           {"kept", "culled"}});

    const Tone tone = facing.isFront() ? Tone::Now : Tone::Rejected;
    const glm::dmat3 toWorld = glm::transpose(glm::dmat3(world.view));
    const double reach = std::sqrt(glm::length(facing.normal)) / 2;
    const glm::dvec3 a = geometry->journey(geometry->corners(triangle)[0]).world;
    markTriangle(e, triangle, tone);
    markArrow(e, centre, centre + toWorld * unitOrZero(facing.normal) * reach, tone, "N");
    e.inWorld.push_back({WorldMark::Kind::Arrow, Tone::Candidate, {a - toWorld * facing.sight, a}, "D"});
  }
};

} // namespace

ItemPtr cullStage(const GeometryPtr& geometry) { return stageOf(CullStage{{geometry}}); }

} // namespace pixelstep
