#include "core/algorithms/clip/clip_problems.hpp"
#include "core/algorithms/clip/walk_narrator.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

namespace pixelstep {
namespace {

/// A polygon with two prongs that reach up past y = 6, and a notch between them that stays below y = 5.
std::vector<Point> rolledProngs(Dice& dice) {
  constexpr std::array<PixelBox, 5> places{
      {{{2, 0}, 4, 2}, {{9, 0}, 4, 2}, {{9, 8}, 4, 3}, {{6, 2}, 3, 3}, {{2, 8}, 4, 3}}};
  std::vector<Point> polygon;
  polygon.reserve(places.size());
  for (const PixelBox& place : places) polygon.push_back(rolledPixel(dice, place).toPoint());
  return polygon;
}

/// Whether the outlines cross cleanly, a few times, at tidy points.
bool isWorthWalking(const OutlineWalk& walk, std::size_t pieces) {
  const auto crosses = [&](const LinkedOutlines::Link& link) {
    const LinkedOutlines::Node& node = walk.lists.list(LinkedOutlines::Subject)[link.node[LinkedOutlines::Subject]];
    return link.enters != link.leaves && !node.number && isTidy(node.vertex.at, 4);
  };
  const auto isSliver = [](const Path& piece) { return signedArea(piece) < 2; };
  const std::vector<LinkedOutlines::Link>& links = walk.lists.links();
  return walk.pieces.size() == pieces && !links.empty() && links.size() <= 4 && std::ranges::all_of(links, crosses) &&
         std::ranges::none_of(walk.pieces, isSliver);
}

struct WeilerAtherton {
  static constexpr About about{.name = "weiler-atherton",
                               .title = "Weiler-Atherton",
                               .summary =
                                   "Clips a polygon to any other, into separate pieces, by walking both outlines.",
                               .topic = Topic::Clipping,
                               .rank = 50,
                               .output = Output::Geometry};
  Points points;
  Window window;

  Fields fields() {
    return {{"points", "Polygon", "The polygons to clip. None may cross itself.",
             PointsSlot{.points = &points, .alwaysClosed = true}, true},
            {"window", "Window", "Two opposite corners, or a polygon, convex or not.", WindowSlot{&window}, true}};
  }

  void sample(const Sampler& canvas) {
    points.given =
        onePath({canvas.at(10, 10), canvas.at(90, 10), canvas.at(75, 90), canvas.at(50, 30), canvas.at(25, 90)});
    window.corners = {canvas.at(5, 55), canvas.at(95, 80)};
  }

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"list the polygon and the window", "insert where they meet into both lists",
             "mark each such point in or out", "for each “in” point not yet used", "  repeat",
             "    follow the polygon to an “out”", "    follow the window to an “in”",
             "  until back at the start: one piece", "with no “in”: keep whichever is inside", "return the pieces"},
            {{"point", "Point"}, {"x,y", "At"}, {"list", "List"}, {"action", "Action"}},
            {},
            {&mistakes::enteringAndLeavingSwapped}};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const bool splits = dice.oneIn(3);
    window = rolledRectangle(dice);
    if (splits)
      window.corners = {rolledPixel(dice, {{1, 5}, 2, 2}).toPoint(), rolledPixel(dice, {{12, 10}, 2, 2}).toPoint()};
    for (int tries = 0; tries < 40; ++tries) {
      const std::vector<Point> polygon =
          splits ? rolledProngs(dice) : rolledPolygon(dice, dice.between(4, 5), clipProblemBox);
      points.given = onePath(polygon);
      if (!isConcave(points.given->front())) continue;
      points.resolve(nullptr, true);
      if (!isWorthWalking(clip(false).walks.front(), splits ? 2 : 1)) continue;
      return Posed{phrase("Clip the polygon {} against {}, by Weiler-Atherton. Mark each crossing in or out, and give "
                          "the vertices of each piece in the order of the walk.",
                          namedPoints(polygon), windowText(window))};
    }
    return std::nullopt;
  }

  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"one-piece", "Gives one piece", "piece", 1, 1}, {"two-pieces", "Gives two pieces", "piece", 2}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const Point point = sampleOf(pixel, conventions);
    const auto placeInOne = [&](const Path& ring) { return placeIn({ring}, point); };
    Whereabouts inPolygon = Whereabouts::Outside;
    for (const Path& ring : *points.shape.paths) inPolygon = std::max(inPolygon, placeInOne(ring));
    const Whereabouts inWindow = placeInOne(window.ring());
    static constexpr std::array fates{", so it is in no piece", "", ", so it is inside a piece"};
    return phrase("{} is {} the polygon and {} the window{}", point, wordsFor(inPolygon), wordsFor(inWindow),
                  fates.at(std::to_underlying(std::min(inPolygon, inWindow))));
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.path(window.ring(), true, Tone::Window);
    figure.paths(*points.shape.paths, true, Tone::Ghost);
    // A polygon's handles carry these names already.
    for (std::size_t i = 0; window.isRectangle() && i < window.ring().size(); ++i)
      figure.label(window.ring()[i].at, phrase("W{}", i + 1), Tone::Window);
  }

  static ClipOutline simpleOutline(const std::string& key, const Path& path, std::size_t firstNumber) {
    try {
      return {path, firstNumber};
    } catch (const InputError& error) {
      throw InputError(key + ": " + error.what() + ", so it has no one inside to walk round. Give a simple polygon" +
                       (key == "points" ? ", or use sutherland-hodgman" : ""));
    }
  }

  /// The lists and the walk are dear, so they are made once, and `run` goes over them.
  Clipped clip(bool rolesSwapped) const {
    const ClipOutline given =
        simpleOutline("window", window.isRectangle() ? window.ring() : onePath(window.corners)[0], 0);
    if (given.winding == 0) throw InputError("window: it has no area; give two opposite corners, or a polygon");
    const std::array windows{given, given.reversed()};
    const std::array indexes{IndexedRing(windows[0].ring), IndexedRing(windows[1].ring)};

    Clipped clipped{{}, {}, points.shape.withPaths({})};
    Paths& pieces = clipped.result.paths.edit();
    std::size_t verticesBefore = 0;
    for (const Path& path : *points.shape.paths) {
      const ClipOutline subject =
          simpleOutline("points", path, std::exchange(verticesBefore, verticesBefore + path.size()));
      if (subject.winding == 0) continue;
      const std::size_t matching = subject.winding == given.winding ? 0 : 1;
      const OutlineWalk& walk = clipped.walks.emplace_back(subject, windows[matching], indexes[matching], rolesSwapped);
      clipped.piecesBefore.push_back(pieces.size());
      pieces.insert(pieces.end(), walk.pieces.begin(), walk.pieces.end());
    }
    return clipped;
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const Clipped& right = t.cached([&] { return clip(false); });
    std::optional<Clipped> mistaken;
    bool swapped = false;
    const auto clipped = [&]() -> const Clipped& {
      if (swapped && !mistaken) mistaken = clip(true);
      return swapped ? *mistaken : right;
    };
    for (std::size_t subject = 0; subject < right.walks.size(); ++subject) {
      t.template checkpoint<0>(subject, swapped);
      const auto tell = [&] {
        return WalkNarrator{clipped().walks[subject], *clipped().result.paths, clipped().piecesBefore[subject]};
      };
      t.step([&](Explanation& e) { tell().begin(e); });
      for (std::size_t i = 0; i < right.walks[subject].lists.links().size(); ++i) {
        t.template checkpoint<1>(subject, i, swapped);
        swapped = t.slips(mistakes::enteringAndLeavingSwapped);
        t.row([&] { return tell().linkRow(i); });
        t.step([&](Explanation& e) { tell().markLink(e, i); });
      }
      for (std::size_t i = 0; i < clipped().walks[subject].visits.size(); ++i) {
        t.template checkpoint<2>(subject, i, swapped);
        t.row([&] { return tell().visitRow(i); });
        t.step([&](Explanation& e) { tell().walkOn(e, i); });
      }
      if (right.walks[subject].lists.layout() == LinkedOutlines::Layout::Crossing) continue;
      t.row([&] { return tell().containmentRow(); });
      t.step([&](Explanation& e) { tell().noEntry(e); });
    }
    t.step([&](Explanation& e) { WalkNarrator::finish(e, clipped()); });
    return {clipped().result};
  }
};

const Registration<WeilerAtherton> registration;

} // namespace
} // namespace pixelstep
