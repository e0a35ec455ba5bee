#include "core/algorithms/clip/parametric_clip.hpp"
#include "core/algorithms/clip/ring_clip.hpp"
#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/fill/polygons.hpp"
#include "core/algorithms/transform/composition.hpp"
#include "core/algorithms/transform/viewport_fit.hpp"
#include "core/base/dice.hpp"
#include "core/base/text.hpp"

namespace pixelstep {
namespace {

constexpr Int mostTiles = 1000; // each way

bool sameVertices(const Shape& a, const Shape& b) {
  return std::ranges::equal(*a.paths, *b.paths, [](const Path& one, const Path& other) {
    return std::ranges::equal(one, other, {}, &Vertex::at, &Vertex::at);
  });
}

bool overlap(const Bounds& a, const Bounds& b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

struct Viewport {
  static constexpr About about{.name = "viewport",
                               .title = "Window to viewport",
                               .summary =
                                   "Clips to a window of the world, and maps it to a viewport, once or in tiles.",
                               .topic = Topic::Transforms,
                               .rank = 20,
                               .output = Output::Geometry};
  Points points;
  Window window;
  Window viewport;
  bool keepAspect = false;
  Point tiles{1, 1};

  Fields fields() {
    return {{"points", "Shape", "The paths, in the world's coordinates.", PointsSlot{&points}, true},
            {"window", "Window", "Two opposite corners of the part of the world to show.", WindowSlot{&window, false},
             true},
            {"viewport", "Viewport", "Two opposite corners of where to show it.", WindowSlot{&viewport, false}, true},
            {"keep_aspect", "Keep aspect", "Scale x and y alike, and centre the picture.", &keepAspect},
            {"tiles", "Tiles", "How many copies share the viewport, across and up.",
             NumbersSlot{{&tiles.x, &tiles.y}, {"across", "up"}, 1, mostTiles, true}}};
  }

  void check() const {
    const Bounds box = window.bounds();
    if (box.low.x == box.high.x || box.low.y == box.high.y)
      throw InputError("window: it has no area, so no scale fits it to the viewport; give corners that differ in "
                       "both x and y");
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(10, 15), canvas.at(45, 20), canvas.at(20, 45)});
    points.closed = true;
    window.corners = {canvas.at(5, 5), canvas.at(35, 50)};
    viewport.corners = {canvas.at(50, 30), canvas.at(95, 95)};
  }

  static Listing listing(const Conventions& conventions) {
    Listing listing = Composition::listing(conventions.vectors);
    listing.code.back() = "output the new vertices";
    listing.code.insert(listing.code.begin(), {"sx, sy ← tile's size / window's size",
                                               "to keep the aspect, use the smaller", "clip the paths to the window"});
    listing.code.emplace_back("for each other tile: output them, moved");
    listing.conventions.emplace_back("clipping");
    listing.mistakes.insert(listing.mistakes.begin(), {&mistakes::scaleInverted, &mistakes::windowCornerForgotten});
    return listing;
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const Fit fit(window, viewport, tiles, keepAspect);
    const Point at = pixel.toPoint();
    const Matrix matrix = productOf(fit.factors());
    const auto isIn = [&](const Bounds& box) {
      return at.x >= box.low.x && at.x <= box.high.x && at.y >= box.low.y && at.y <= box.high.y;
    };
    Value asInput =
        phrase("{} the window, from {} to {}, and M takes it to {}", isIn(fit.window) ? "inside" : "outside",
               fit.window.low, fit.window.high, matrix.map(at).value_or(at));
    const std::optional<Matrix> inverse = matrix.inverse();
    if (!inverse || !isIn({fit.corner, fit.corner + fit.imageSize()})) return asInput;
    return phrase("{}; as a point of the viewport, it shows {}", asInput, inverse->map(at).value_or(at));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    // The window lies to the left of the viewport, and both scales are whole or halves.
    const Pixel low{dice.between(1, 2), dice.between(1, 5)};
    const Pixel size{dice.pick({2, 4}), dice.pick({4, 6})};
    const Pixel corner{low.x + size.x + dice.between(1, 2), dice.between(0, 3)};
    const Pixel image{size.x * dice.pick({3, 4, 6}) / 2, size.y * dice.pick({1, 3, 4}) / 2};
    const auto inside = [&] { return (low + Pixel{dice.between(0, size.x), dice.between(0, size.y)}).toPoint(); };
    const std::vector<Point> triangle{inside(), inside(), inside()};
    if (corner.x + image.x > 16 || cross(triangle[1] - triangle[0], triangle[2] - triangle[0]).abs() < 4)
      return std::nullopt;
    points.given = onePath(triangle);
    points.closed = true;
    window.corners = {low.toPoint(), (low + size).toPoint()};
    viewport.corners = {corner.toPoint(), (corner + image).toPoint()};
    return Posed{
        phrase("Map the window from {} to {} onto the viewport from {} to {}. Find the scales, the matrix, and "
               "where the triangle {} lands.",
               low, low + size, corner, corner + image, namedPoints(triangle))};
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"distorts", "Has two different scales", "distorts"}, {"uniform", "Has one scale", "distorts", 0, 0}};
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    const auto [low, high, empty] = viewport.bounds();
    for (Int i = 1; i < tiles.x; ++i) {
      const Number x = lerp(low.x, high.x, i / tiles.x);
      figure.segment(Point{x, low.y}, Point{x, high.y}, Tone::Ghost);
    }
    for (Int i = 1; i < tiles.y; ++i) {
      const Number y = lerp(low.y, high.y, i / tiles.y);
      figure.segment(Point{low.x, y}, Point{high.x, y}, Tone::Ghost);
    }
    for (const auto& [rectangle, name] : {std::pair(&window, "window"), std::pair(&viewport, "viewport")}) {
      const Bounds box = rectangle->bounds();
      figure.path(rectangle->ring(), true, Tone::Window);
      figure.label(Point{box.low.x, box.high.y}, name, Tone::Window);
    }
    // A file's drawing has no handles to show, and under its own image it would only double the picture.
    if (points.source != Points::Source::File || !overlap(window.bounds(), viewport.bounds()))
      figure.paths(*points.shape.paths, points.shape.closed, Tone::Ghost);
  }

  Shape insideWindow() const {
    const std::vector<ClipEdge> edges = clipEdges(window, Conventions().clipOrder);
    if (!points.shape.closed) return clippedLines(points.shape, edges);
    Paths rings;
    for (const Path& path : *points.shape.paths)
      if (Path ring = clippedRing(path, edges); !ring.empty()) rings.push_back(std::move(ring));
    return points.shape.withPaths(std::move(rings));
  }

  Int tileCount() const { return (tiles.x * tiles.y).floor(); }

  Point offsetOf(Int tile, const Fit& fit) const {
    return {fit.tileSize.x * (tile % tiles.x.floor()), fit.tileSize.y * (tile / tiles.x.floor())};
  }

  Shape tiled(const Shape& first, const Fit& fit) const {
    if (static_cast<Int>(vertexCount(*first.paths)) * tileCount() > limits::vertices)
      throw InputError("tiles: " + withThousands(tileCount()) + " copies have more vertices than the limit of " +
                       withThousands(limits::vertices));
    Shape all = first;
    for (Int tile = 1; tile < tileCount(); ++tile) {
      const Point offset = offsetOf(tile, fit);
      for (const Path& path : *first.paths)
        for (Vertex& vertex : all.paths.edit().emplace_back(path)) vertex.at = vertex.at + offset;
    }
    return all;
  }

  void tellScale(Explanation& e, const Fit& fit) const {
    const Point size = fit.window.high - fit.window.low;
    const char* target = tileCount() > 1 ? "each tile" : "the viewport";
    e.say(1, "The window is {} × {} and {} is {} × {}, so sx = {} and sy = {}.", size.x, size.y, target, fit.tileSize.x,
          fit.tileSize.y, fit.stretch.x, fit.stretch.y);
    if (fit.stretch.x != fit.stretch.y) e.events.emplace_back("distorts");
    if (e.terse) return;
    askNumber(e, "scale", phrase("The window is {} wide, and {} is {}. What is sx", size.x, target, fit.tileSize.x),
              fit.stretch.x);
    askNumber(e, "scale", phrase("The window is {} high, and {} is {}. What is sy", size.y, target, fit.tileSize.y),
              fit.stretch.y);
    e.work("sx = {()} / {()};   sy = {()} / {()}.{}", fit.tileSize.x, size.x, fit.tileSize.y, size.y,
           fit.stretch.x == fit.stretch.y ? "" : "   They differ, so they would distort the picture.");
    e.figure.paths(*points.shape.paths, points.shape.closed, Tone::Ideal);
    e.figure.path(window.ring(), true, Tone::Now);
  }

  static void tellAspect(Explanation& e, const Fit& fit) {
    e.say(2, "Both take the smaller scale, {}, and the picture is centred.", fit.scale.x);
    e.work("min({}, {}) = {}, so it is {} × {}, from {}.", fit.stretch.x, fit.stretch.y, fit.scale.x, fit.imageSize().x,
           fit.imageSize().y, fit.corner);
    fit.mark(e.figure, {}, Tone::Now);
    askNumber(e, "scale",
              phrase("sx = {} and sy = {}. Which scale keeps the aspect, and still fits", fit.stretch.x, fit.stretch.y),
              fit.scale.x);
  }

  static Value sizeOf(const Shape& shape) {
    return phrase("{}, {}", counted(shape.paths->size(), "path", "paths"),
                  counted(vertexCount(*shape.paths), "vertex", "vertices"));
  }

  void tellClip(Explanation& e, const Shape& visible) const {
    e.say(3, "Clipping to the window leaves {}.", visible.paths->empty() ? "nothing" : sizeOf(visible));
    e.work("{}", points.shape.closed ? "Closed paths are clipped as polygons, by Sutherland-Hodgman."
                                     : "Open paths are clipped as lines, by Liang-Barsky.");
    e.figure.paths(*visible.paths, visible.closed, Tone::Now);
  }

  void tellTile(Explanation& e, const Fit& fit, const Shape& all, Int tile) const {
    e.say(9, "Tile {} of {} is the first one, moved by {}.", tile + 1, tileCount(), offsetOf(tile, fit));
    e.work("({}·{()}, {}·{()})", tile % tiles.x.floor(), fit.tileSize.x, tile / tiles.x.floor(), fit.tileSize.y);
    if (e.terse) return;
    const Int each = std::ssize(*all.paths) / tileCount();
    for (Int i = 0; i < (tile + 1) * each; ++i)
      e.figure.path((*all.paths)[static_cast<std::size_t>(i)], all.closed, Tone::Result);
    fit.mark(e.figure, offsetOf(tile, fit), Tone::Now);
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    struct Setup {
      Shape visible;
      Composition composition;
      Shape all;
    };
    const bool clips = conventions.clipping == Switch::On;
    const Fit fit(window, viewport, tiles, keepAspect, t.slips(mistakes::scaleInverted));
    const Setup& setup = t.cached([&] {
      const Shape visible = clips ? insideWindow() : points.shape;
      std::vector<Factor> factors = fit.factors();
      if (t.slips(mistakes::windowCornerForgotten)) factors.front().matrix = Matrix();
      const Composition composition(std::move(factors), visible, conventions.vectors,
                                    {.linesBefore = 3,
                                     .numbersVertices = !sameVertices(visible, points.shape),
                                     .wrongOrder = t.slips(mistakes::factorsInWrongOrder)});
      return Setup{visible, composition, tiled(composition.result(), fit)};
    });

    t.row([&] { return Row{{"sx, sy", fit.stretch, "tile / window"}}; });
    t.step([&](Explanation& e) { tellScale(e, fit); });
    if (keepAspect) {
      t.row([&] { return Row{{"sx, sy", fit.scale, "the smaller"}}; });
      t.step([&](Explanation& e) { tellAspect(e, fit); });
    }
    if (clips) {
      t.row([&] { return Row{{"clip", counted(setup.visible.paths->size(), "path", "paths"), "inside the window"}}; });
      t.step([&](Explanation& e) { tellClip(e, setup.visible); });
    }
    setup.composition.run(t);
    for (Int tile = 1; tile < tileCount(); ++tile) {
      t.template checkpoint<2>(tile);
      t.row([&] { return Row{{phrase("tile {}", tile + 1), offsetOf(tile, fit), "from the first"}}; });
      t.step([&](Explanation& e) { tellTile(e, fit, setup.all, tile); });
    }
    return {setup.all, setup.composition.matrix()};
  }
};

const Registration<Viewport> registration;

} // namespace
} // namespace pixelstep
