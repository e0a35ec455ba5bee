#include "core/algorithms/triangle/triangle_narrator.hpp"
#include "core/engine/algorithm.hpp"

#include <optional>

namespace pixelstep {
namespace {

/// Tests every pixel of one row of the box.
void testRow(const Facet& facet, Int y, const TriangleNarrator& tell, auto& t) {
  const PixelBox box = facet.coverage.box();
  const RowCoverage row = facet.coverage.row(y);
  const std::optional<Color> flat = facet.shading.flat();
  std::optional<ColorRamp> ramp;
  for (Int x = box.origin.x; x <= box.last().x; ++x) {
    const Pixel pixel{x, y};
    t.row([&] { return tell.pixelRow(pixel); });
    t.step([&](Explanation& e) { tell.test(e, pixel); });
    if (!row.covers(x)) continue;
    t.step([&](Explanation& e) { tell.weigh(e, pixel); });
    // A row's covered pixels are all neighbours, so one ramp serves them.
    if (ramp)
      ramp->advance();
    else if (!flat)
      ramp = facet.shading.rampFrom(pixel);
    t.plot(pixel, flat ? *flat : ramp->color());
    t.step([&](Explanation& e) { tell.shade(e, pixel); });
  }
}

/// Visits only the covered pixels of one row.
void fillRow(const Facet& facet, Int y, const TriangleNarrator& tell, auto& t) {
  const PixelRun run = facet.coverage.row(y).solved(facet.coverage.box());
  t.row([&] { return tell.spanRow(y); });
  t.step([&](Explanation& e) { tell.span(e, y); });
  if (run.empty()) return;
  const auto explain = [&](Explanation& e, Int x) { tell.shade(e, {x, y}); };
  if (const std::optional<Color>& flat = facet.shading.flat()) return t.span(y, run.first, run.last, *flat, explain);
  const auto nextColor = [ramp = facet.shading.rampFrom({run.first, y})](Int /*x*/) mutable {
    const Color color = ramp.color();
    ramp.advance();
    return color;
  };
  t.span(y, run.first, run.last, nextColor, explain);
}

struct Triangle {
  static constexpr About about{.name = "triangle",
                               .title = "Triangle",
                               .summary = "Finds a triangle's pixels with edge functions, and blends its corners' "
                                          "colours by barycentric weight.",
                               .topic = Topic::Triangles,
                               .rank = 10,
                               .output = Output::Areas};
  Points points;
  Traversal traversal = Traversal::Box;
  Triple light{0, 0, 1};
  bool hasLight = false;
  Ink color;

  Fields fields() {
    return {
        {"points", "Corners", "Three points for each triangle, or a convex polygon to draw as a fan.",
         PointsSlot{.points = &points, .usesColors = true, .usesNormals = true}, true},
        {"traversal", "Traversal", "Test every pixel of the bounding box, or visit only those that are covered.",
         choice(traversal, {{"box", "Box"}, {"spans", "Spans"}})},
        {"light", "Light", "The direction towards the light. Without one, the normals are not used.",
         NumbersSlot{.parts = {light.data(), &light[1], &light[2]}, .partNames = {"x", "y", "z"}, .given = &hasLight}},
        colorField(color)};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(15, 15), canvas.at(85, 30), canvas.at(40, 85)});
    points.colors = std::vector{Ink::of({0xD6456B}), Ink::of({0x1A9C78}), Ink::of({0x2F6FDE})};
  }

  void check() const {
    checkTriangles(points);
    if (hasLight && light == Triple())
      throw InputError("light: [0, 0, 0] has no direction; give one towards the light, such as [0, 0, 1]");
  }

  void magnify(const Magnifier& magnifier) { points.shape = magnifier(points.shape); }

  TriangleStyle style(const Conventions& conventions) const {
    const Paths& paths = *points.shape.paths;
    return {traversal, hasLight && conventions.lighting == Switch::On ? &light : nullptr,
            paths.size() > 1 || vertexCount(paths) > 3, conventions.sampleOffset()};
  }

  Listing listing(const Conventions& conventions) const {
    Listing result{style(conventions).code(), style(conventions).columns(), {"pixel_center"}};
    if (hasLight) result.conventions.emplace_back("lighting");
    if (hasLight || points.shape.hasColors) result.conventions.emplace_back("color_rounding");
    return result;
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchTriangles(figure, points.shape); }

  void run(const Conventions& conventions, auto& t) const {
    const std::vector<Corners>& triangles = t.cached([&] { return trianglesOf(points.shape); });
    const TriangleStyle common = style(conventions);
    std::optional<Facet> facet;

    // One turn for each row of each triangle, so that one checkpoint serves many small triangles or a huge one.
    Int rowsDone = 0;
    for (std::size_t index = 0; index < triangles.size();) {
      t.checkpoint(index, rowsDone);
      if (!facet) facet.emplace(triangles[index], points.shape, color, common, conventions.colorRounding, t.bounds());
      const TriangleNarrator tell{*facet, common};
      const PixelBox box = facet->coverage.box();
      if (rowsDone == 0) {
        t.step([&](Explanation& e) { tell.setUp(e); });
        for (std::size_t corner = 0; corner < 3 && common.light != nullptr && box.height > 0; ++corner)
          t.step([&](Explanation& e) { tell.light(e, corner); });
      }
      if (box.height > 0) {
        if (traversal == Traversal::Box)
          testRow(*facet, box.origin.y + rowsDone, tell, t);
        else
          fillRow(*facet, box.origin.y + rowsDone, tell, t);
      }
      if (++rowsDone < box.height) continue;
      facet.reset();
      rowsDone = 0;
      ++index;
    }
    // A step with no marks, so that the run does not end with rejected pixels all over the picture.
    t.step([&](Explanation& e) {
      if (triangles.empty())
        e.say(1, "The item above left no triangle to draw.");
      else
        e.say(common.light != nullptr ? 3 : 2, "Nothing is left to visit: {} done.",
              counted(triangles.size(), "triangle is", "triangles are"));
    });
  }
};

const Registration<Triangle> registration;

} // namespace
} // namespace pixelstep
