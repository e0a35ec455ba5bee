#include "core/algorithms/fill/polygons.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"
#include "core/algorithms/triangle/sample_verdict.hpp"
#include "core/algorithms/triangle/scaled_facet.hpp"
#include "core/algorithms/triangle/triangle_narrator.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

#include <optional>

namespace pixelstep {
namespace {

/// Tests every pixel of one row of the box. `tell()` gives the narrator.
void testRow(const PixelBox box, Int y, const RowCoverage row, const auto& shading, const auto& tell, auto& t) {
  const std::optional<Color> flat = shading.flat();
  std::optional<ColorRamp> ramp;
  for (Int x = box.origin.x; x <= box.last().x; ++x) {
    const Pixel pixel{x, y};
    t.row([&] { return tell().pixelRow(pixel); });
    const bool covered = row.covers(x);
    if (!covered) t.reject(pixel);
    t.step([&](Explanation& e) { tell().test(e, pixel); });
    if (!covered) continue;
    t.step([&](Explanation& e) { tell().weigh(e, pixel); });
    // A row's covered pixels are all neighbours, so one ramp serves them.
    if (ramp)
      ramp->advance();
    else if (!flat)
      ramp = shading.rampFrom(pixel);
    t.plot(pixel, flat ? *flat : ramp->color());
    t.step([&](Explanation& e) { tell().shade(e, pixel); });
  }
}

/// Visits only the covered pixels of one row. Flattened, it keeps the colour ramp in registers.
[[gnu::flatten]] void fillRow(Int y, const PixelRun run, const auto& shading, const auto& tell, auto& t) {
  t.row([&] { return tell().spanRow(y); });
  t.step([&](Explanation& e) { tell().span(e, y); });
  if (run.empty()) return;
  const auto explain = [&](Explanation& e, Int x) { tell().shade(e, {x, y}); };
  if (const std::optional<Color>& flat = shading.flat()) return t.span(y, run.first, run.last, *flat, explain);
  const auto nextColor = [ramp = shading.rampFrom({run.first, y})](Int /*x*/) mutable {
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
    Listing result{style(conventions).code(),
                   style(conventions).columns(),
                   {"pixel_center"},
                   {&mistakes::everyEdgeOwned, &mistakes::noEdgeOwned}};
    if (traversal == Traversal::Box) result.mistakes.push_back(&mistakes::edgeFunctionNegated);
    if (hasLight) result.conventions.emplace_back("lighting");
    if (hasLight || points.shape.hasColors) result.conventions.emplace_back("color_rounding");
    return result;
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& conventions) {
    traversal = dice.oneIn(2) ? Traversal::Box : Traversal::Spans;
    const bool tests = traversal == Traversal::Box;
    // With samples at the halves, a box of the same pixels is one larger.
    const Int side = conventions.pixelCenter == PixelCenter::Half ? 5 : 4;
    const Pixel origin = rolledPixel(dice, {{0, 0}, 4, 4});
    std::vector<Point> corners = rolledPolygon(dice, 3, tests ? PixelBox{origin, side, side} : PixelBox{origin, 11, 9});
    if (signedArea(onePath(corners).front()) < (tests ? 3 : 18)) return std::nullopt;
    std::ranges::rotate(corners, corners.begin() + dice.between(0, 2));
    if (dice.oneIn(5)) std::swap(corners[1], corners[2]);
    points.given = onePath(corners);
    return Posed{
        phrase("Rasterize the triangle {}. {} It owns its left edges, and a horizontal one at its smallest y.",
               namedPoints(corners),
               tests ? "For each pixel of its bounding box, give the edge functions e₀, e₁, e₂ of BC, CA, AB, and the "
                       "barycentric weights if the pixel is drawn."
                     : "For each row, give the x at which it enters and leaves, and the pixels that are drawn.")};
  }

  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"box", "Tests the box with edge functions", "box"},
            {"spans", "Finds each row's span", "spans"},
            {"tie", "Has a sample on an edge", "tie"},
            {"clockwise", "Is clockwise", "clockwise"},
            {"counter-clockwise", "Is counter-clockwise", "clockwise", 0, 0}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const std::vector<Corners> triangles = trianglesOf(points.shape);
    if (triangles.empty()) return "there is no triangle to draw";
    return verdictOn(nearestTo(triangles, sampleOf(pixel, conventions)), pixel, conventions.sampleOffset(),
                     triangles.size() > 1);
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchTriangles(figure, points.shape); }

  std::optional<ScaledShading> scaledShading(const Corners& corners, const Coverage<Int>& coverage,
                                             const TriangleStyle& common, ColorRounding rounding) const {
    const auto own = [&](std::size_t i) {
      return points.shape.hasColors ? &corners.vertices[i]->shade->color : &color.channels;
    };
    if (common.light == nullptr) return ScaledShading::of(coverage, {own(0), own(1), own(2)}, rounding);
    const auto lit = [&](std::size_t i) { return litColor(snapped(*own(i)), normalOf(*corners.vertices[i]), light); };
    const std::array colors{lit(0), lit(1), lit(2)};
    return ScaledShading::of(coverage, {colors.data(), &colors[1], &colors[2]}, rounding);
  }

  /// Draws one band of a triangle's rows, in integers where they are enough, and gives the height of its box.
  Int drawBand(const Corners& corners, Int firstRow, const TriangleStyle& common, ColorRounding rounding,
               auto& t) const {
    std::optional<Facet> facet;
    const auto exact = [&]() -> const Facet& {
      return facet ? *facet : facet.emplace(corners, points.shape, color, common, rounding, t.bounds());
    };
    const auto tell = [&] { return TriangleNarrator{exact(), common, t.slips(mistakes::edgeFunctionNegated)}; };
    const auto traverse = [&](const auto& coverage, const auto& shading) {
      const PixelBox& box = coverage.box();
      for (std::size_t corner = 0; corner < 3 && firstRow == 0 && common.light != nullptr && box.height > 0; ++corner)
        t.step([&](Explanation& e) { tell().light(e, corner); });
      forEachRow(coverage, firstRow, [&](Int y, const RowCoverage& row) {
        if (traversal == Traversal::Box)
          testRow(box, y, row, shading, tell, t);
        else
          fillRow(y, row.solved(box), shading, tell, t);
      });
      return box.height;
    };

    if (firstRow == 0) t.step([&](Explanation& e) { tell().setUp(e); });
    const auto [a, b, c] = corners.vertices;
    const auto scaled = scaledCorners({&a->at, &b->at, &c->at}, common.sampleOffset);
    if (!scaled) return traverse(exact().coverage, exact().shading);
    const Coverage<Int> coverage(*scaled, t.bounds(), common.owned);
    if (coverage.box().height == 0) return 0;
    const std::optional<ScaledShading> shading = scaledShading(corners, coverage, common, rounding);
    return shading ? traverse(coverage, *shading) : traverse(coverage, exact().shading);
  }

  void run(const Conventions& conventions, auto& t) const {
    const std::vector<Corners>& triangles = t.cached([&] { return trianglesOf(points.shape); });
    TriangleStyle common = style(conventions);
    forEachBand(triangles.size(), t, [&](std::size_t index, Int firstRow) {
      if (t.slips(mistakes::everyEdgeOwned)) common.owned = OwnedEdges::All;
      if (t.slips(mistakes::noEdgeOwned)) common.owned = OwnedEdges::None;
      return drawBand(triangles[index], firstRow, common, conventions.colorRounding, t);
    });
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
