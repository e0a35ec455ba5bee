#include "core/algorithms/fill/polygons.hpp"
#include "core/algorithms/fill/walkers.hpp"
#include "core/algorithms/triangle/sample_verdict.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

namespace pixelstep {
namespace {

struct EdgeWalk {
  static constexpr About about{.name = "edge-walk",
                               .title = "Edge walk",
                               .summary = "Fills a triangle with lines between two points that walk its edges. "
                                          "Steps that are too long leave holes.",
                               .topic = Topic::Fills,
                               .rank = 20,
                               .output = Output::Areas};
  Points points;
  Number alpha = Number::fraction(1, 100);
  Ink color;
  Int thickness = 1;

  Fields fields() {
    return {{"points", "Corners", "A triangle or a convex polygon. The walk starts at its first point.",
             PointsSlot{.points = &points, .alwaysClosed = true, .usesColors = true}, true},
            {"alpha", "Step α", "The share of each edge that one step covers.",
             NumbersSlot{.parts = {&alpha}, .least = Number::fraction(1, 100'000), .most = 1}},
            colorField(color)};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(45, 90), canvas.at(10, 25), canvas.at(90, 10)});
    alpha = Number::fraction(1, 10);
  }

  void check() const { checkTriangles(points); }

  void magnify(const Magnifier& magnifier) {
    points.shape = magnifier(points.shape);
    thickness = magnifier.factor;
  }

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"start at corner A", "for t = 0, α, 2α, … and last 1", "  Q ← A + t(B − A);  R ← A + t(C − A)",
             "  for each pixel of the line Q R", "    plot it, blending cQ into cR",
             "look for pixels that no line reached"},
            {{"t", "t"}, {"qx,qy", "Q"}, {"cq", "cQ"}, {"rx,ry", "R"}, {"cr", "cR"}, {"holes", "Holes"}},
            {"pixel_center", "color_rounding"},
            {&mistakes::weightsSwapped}};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Int steps = dice.pick({4, 4, 5, 6, 8});
    alpha = Number::fraction(1, steps);
    for (int tries = 0; tries < 300; ++tries) {
      const std::vector<Point> corners = rolledPolygon(dice, 3, {{1, 1}, 13, 11});
      points.given = onePath(corners);
      const auto walksTidily = [&](std::size_t end) {
        return isTidy((corners[end] - corners[0]) * alpha, steps == 5 ? 1 : 2);
      };
      if (!walksTidily(1) || !walksTidily(2) || signedArea(points.given->front()) < 12) continue;
      return Posed{
          phrase("Fill the triangle {} by walking Q along AB and R along AC in steps of α = {}. Give Q and R for "
                 "each t, draw each line Q R, and count the pixels inside that no line reaches.",
                 namedPoints(corners), alpha)};
    }
    return std::nullopt;
  }

  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"holes", "Leaves holes", "holes"}, {"no-holes", "Leaves no holes", "holes", 0, 0}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const {
    const std::vector<Corners> triangles = trianglesOf(points.shape);
    if (triangles.empty()) return "there is no triangle to draw";
    const Number step = alpha.snapped();
    const EdgeWalkNarrator tell{nearestTo(triangles, sampleOf(pixel, conventions)), step, conventions, before.box(),
                                thickness};
    return tell.remarkOn(pixel, triangles.size() > 1);
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchTriangles(figure, points.shape); }

  Join joinAt(const Corners& corners, const Number& share, const Conventions& conventions,
              const PixelBox& canvas) const {
    const auto place = [&](std::size_t end) {
      return lerp(corners.vertices[0]->at.snapped(), corners.vertices[end]->at.snapped(), share);
    };
    const auto colorAt = [&](std::size_t end) {
      return lerp(colorOf(*corners.vertices[0], points.shape, color),
                  colorOf(*corners.vertices[end], points.shape, color), share);
    };
    Join join{place(1), place(2), colorAt(1), colorAt(2)};
    join.layOut(conventions.sampleOffset(), thickness, canvas);
    return join;
  }

  void draw(const Join& join, const Number& share, PixelSet& painted, const EdgeWalkNarrator& tell, auto& t) const {
    if (join.us.empty()) return;
    GradientWalk nextColor(join.colors, join.us.first, tell.conventions.colorRounding);
    Ramp v(join.vAtZero + join.slope * join.us.first, join.slope);
    for (Int u = join.us.first; u <= join.us.last; ++u, v.advance()) {
      const Color ink = nextColor(u);
      bool again = false;
      for (Int across = 0; across < thickness; ++across) {
        const Pixel pixel = join.pixelAt(u, v.roundHalfUp() + across);
        if (!t.bounds().contains(pixel)) continue;
        again = painted.contains(pixel);
        painted.insert(pixel);
        t.plot(pixel, ink);
      }
      t.step([&](Explanation& e) {
        tell.plot(e, share, join, u, join.pixelAt(u, v.roundHalfUp() + thickness - 1), ink, again);
      });
    }
  }

  void run(const Conventions& conventions, auto& t) const {
    const std::vector<Corners>& triangles = t.cached([&] { return trianglesOf(points.shape); });
    if (triangles.empty()) t.step([](Explanation& e) { e.say(1, "The item above left no triangle to draw."); });
    const Number step = alpha.snapped();
    const Int joins = (1 / step).ceil() + 1;
    PixelSet painted(t.bounds());

    for (Int turn = 0; turn < std::ssize(triangles) * joins; ++turn) {
      t.checkpoint(turn, painted);
      const Corners& corners = triangles[static_cast<std::size_t>(turn / joins)];
      const Int k = turn % joins;
      const EdgeWalkNarrator tell{corners, step, conventions, t.bounds(), thickness};
      if (k == 0) t.step([&](Explanation& e) { tell.begin(e, joins); });

      const Number share = std::min<Number>(step * k, 1);
      const Join join = joinAt(corners, t.slips(mistakes::weightsSwapped) ? 1 - share : share, conventions, t.bounds());
      t.row([&] { return tell.row(share, join); });
      t.step([&](Explanation& e) { tell.walk(e, share, join); });
      draw(join, share, painted, tell, t);

      if (k + 1 < joins) continue;
      t.row([&] { return tell.holesRow(painted); });
      t.step([&](Explanation& e) { tell.holes(e, painted); });
    }
  }
};

const Registration<EdgeWalk> registration;

} // namespace
} // namespace pixelstep
