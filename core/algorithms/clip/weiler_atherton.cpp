#include "core/algorithms/clip/outline_walk.hpp"
#include "core/engine/algorithm.hpp"

namespace pixelstep {
namespace {

using Side = LinkedOutlines::Side;
using Link = LinkedOutlines::Link;
using Node = LinkedOutlines::Node;
using enum LinkedOutlines::Side;
using enum LinkedOutlines::Layout;

constexpr std::size_t mostLabelled = 24;

struct Clipped {
  std::vector<OutlineWalk> walks;
  std::vector<std::size_t> piecesBefore;
  Shape result;
};

const char* listName(Side side) { return side == Subject ? "polygon" : "window"; }

const char* roleOf(const Link& link) {
  if (link.enters) return link.leaves ? "out, in" : "in";
  return link.leaves ? "out" : "touch";
}

struct Narrator {
  const OutlineWalk& walk;
  const Paths& allPieces;
  std::size_t piecesBefore;

  const Node& nodeOf(const Link& link) const { return walk.lists.list(Subject)[link.node[Subject]]; }
  const Node& nodeOf(const Visit& visit) const { return walk.lists.list(visit.side)[visit.node]; }

  static Value nameOf(const Node& node, Side side) {
    if (node.link) return phrase("I{_}", *node.link + 1);
    return side == Subject ? vertexName(*node.number) : "W" + std::to_string(*node.number + 1);
  }

  /// Links from `marked` on are shown with no role yet. `focus` is a node of each list, or none.
  void show(Explanation& e, std::size_t marked, std::size_t piecesDone,
            std::array<std::optional<std::size_t>, 2> focus = {}) const {
    const std::vector<Link>& links = walk.lists.links();
    for (std::size_t i = 0; i < piecesBefore + piecesDone; ++i) e.figure.path(allPieces[i], true, Tone::Result);
    for (const Side side : {Subject, Clip}) {
      const std::vector<Node>& list = walk.lists.list(side);
      e.list(side == Subject ? "Polygon" : "Window", {"", "Point", ""}, list.size(), focus[side].value_or(0),
             focus[side] ? 1 : 0, [&](std::size_t i) {
               const Node& node = list[i];
               const char* role = node.link && *node.link < marked ? roleOf(links[*node.link]) : "";
               return std::vector<Value>{nameOf(node, side), node.vertex.at, role};
             });
    }
    for (std::size_t i = 0; links.size() <= mostLabelled && i < links.size(); ++i) {
      const Point& at = nodeOf(links[i]).vertex.at;
      e.figure.diamond(at, Tone::Candidate);
      e.figure.label(at, phrase("I{_} {}", i + 1, i < marked ? roleOf(links[i]) : ""), Tone::Candidate);
    }
  }

  void begin(Explanation& e) const {
    const std::size_t links = walk.lists.links().size();
    if (links == 0)
      e.say(2, "The two outlines never meet, so each list holds only its own vertices.");
    else
      e.say(2, "The outlines meet at {}, which both lists take in order.", counted(links, "point", "points"));
    e.work("The window is listed the same way round as the polygon.");
    show(e, 0, 0);
  }

  Row linkRow(const Link& link) const {
    const Node& node = nodeOf(link);
    return {{nameOf(node, Subject), node.vertex.at, "both", phrase("mark {}", roleOf(link))},
            {},
            node.vertex.at,
            link.enters == link.leaves};
  }

  void markLink(Explanation& e, std::size_t index) const {
    const Link& link = walk.lists.links()[index];
    const Point& at = nodeOf(link).vertex.at;
    if (link.enters != link.leaves) {
      e.say(3, "At I{_} {} the polygon {} the window.", index + 1, at, link.enters ? "enters" : "leaves");
      e.work("{}", link.enters ? "A piece can start here." : "A walk that gets here turns onto the window.");
    } else if (link.enters) {
      e.say(3, "At I{_} {} the overlap narrows to a point: the polygon leaves, and enters again.", index + 1, at);
      e.work("A walk that gets here changes lists, whichever it is on.");
    } else {
      e.say(3, "At I{_} {} the outlines only touch, or run together.", index + 1, at);
      e.work("No piece starts here, and no walk changes lists.");
    }
    show(e, index + 1, 0, {link.node[Subject], link.node[Clip]});
    const std::vector<Node>& list = walk.lists.list(Subject);
    e.figure.arrow(at, list[(link.node[Subject] + 1) % list.size()].vertex.at, Tone::Now);
    e.figure.diamond(at, Tone::Now);
  }

  Row visitRow(const Visit& visit) const {
    static constexpr std::array actions{"start piece ", "add", "pass", "add, turn", "close piece "};
    const bool namesPiece = visit.kind == Visit::Kind::Start || visit.kind == Visit::Kind::Close;
    const Node& node = nodeOf(visit);
    return {{nameOf(node, visit.side), node.vertex.at, listName(visit.side),
             phrase("{}{}", actions[std::to_underlying(visit.kind)],
                    namesPiece ? Value(piecesBefore + visit.piece + 1) : Value())},
            {},
            node.vertex.at};
  }

  void sayVisit(Explanation& e, const Visit& visit) const {
    const bool onSubject = visit.side == Subject;
    const Value point = phrase("{} {}", nameOf(nodeOf(visit), visit.side), nodeOf(visit).vertex.at);
    const std::size_t piece = piecesBefore + visit.piece + 1;
    switch (visit.kind) {
    case Visit::Kind::Start: return e.say(4, "{} is an entry that no piece has used: start piece {}.", point, piece);
    case Visit::Kind::Add:
      return e.say(onSubject ? 6 : 7, "Follow the {} to {}, and add it.", listName(visit.side), point);
    case Visit::Kind::Pass:
      return e.say(onSubject ? 6 : 7, "{} is only a touch along this edge: go straight on.", point);
    case Visit::Kind::Turn:
      return e.say(onSubject ? 6 : 7, "The polygon {} at {}: add it, and turn onto the {}.",
                   onSubject ? "leaves" : "enters", point, listName(onSubject ? Clip : Subject));
    case Visit::Kind::Close:
      return e.say(8, "The window leads back to {}: piece {} is closed, with {} vertices.", point, piece,
                   visit.vertices);
    }
  }

  void walkOn(Explanation& e, std::size_t index) const {
    const Visit& visit = walk.visits[index];
    const Node& node = nodeOf(visit);
    const bool closes = visit.kind == Visit::Kind::Close;
    sayVisit(e, visit);
    e.variable("Piece", piecesBefore + visit.piece + 1, visit.kind == Visit::Kind::Start);
    const bool turns = visit.kind == Visit::Kind::Turn;
    e.variable("Following", listName((visit.side == Subject) != turns ? Subject : Clip), turns);
    e.variable("Vertices", visit.vertices);

    std::array<std::optional<std::size_t>, 2> focus;
    focus[visit.side] = visit.node;
    if (turns || closes)
      focus = {walk.lists.links()[*node.link].node[Subject], walk.lists.links()[*node.link].node[Clip]};
    show(e, walk.lists.links().size(), visit.piece + (closes ? 1 : 0), focus);
    std::vector<glm::dvec2> soFar(visit.vertices);
    for (std::size_t i = 0; i < soFar.size(); ++i) soFar[i] = walk.pieces[visit.piece][i].at.toVec();
    e.figure.path(std::move(soFar), false, Tone::Result);
    if (visit.kind != Visit::Kind::Start)
      e.figure.arrow(nodeOf(walk.visits[index - 1]).vertex.at, node.vertex.at, Tone::Now);
    e.figure.dot(node.vertex.at, Tone::Now);
  }

  const char* containment() const {
    if (walk.lists.layout() == Apart) return "none";
    return listName(walk.lists.layout() == SubjectInside ? Subject : Clip);
  }

  Row containmentRow() const { return {{Value(), Value(), Value(), phrase("no entry: keep {}", containment())}}; }

  void noEntry(Explanation& e) const {
    if (walk.lists.layout() == Apart)
      e.say(9, "There is no entry, and neither outline is inside the other: keep nothing.");
    else
      e.say(9, "There is no entry, and the {} is inside the other outline: keep all of it.", containment());
    show(e, walk.lists.links().size(), walk.pieces.size());
  }
};

void tellResult(Explanation& e, const Clipped& clipped) {
  const Paths& pieces = *clipped.result.paths;
  if (pieces.empty())
    e.say(10, "{}", clipped.walks.empty() ? "The polygon has no area." : "The polygon and the window share no area.");
  else
    e.say(10, "The result is {}, with {} vertices in all.", counted(pieces.size(), "piece", "separate pieces"),
          vertexCount(pieces));
  e.figure.paths(pieces, true, Tone::Result);
  if (vertexCount(pieces) > mostLabelled) return;
  for (const Path& piece : pieces)
    for (const Vertex& vertex : piece) e.figure.dot(vertex.at, Tone::Result);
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
            {}};
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.path(window.ring(), true, Tone::Window);
    figure.paths(*points.shape.paths, true, Tone::Ghost);
    // A polygon's handles carry these names already.
    for (std::size_t i = 0; window.isRectangle() && i < window.ring().size(); ++i)
      figure.label(window.ring()[i].at, phrase("W{}", i + 1), Tone::Window);
  }

  static Outline simpleOutline(const std::string& key, const Path& path, std::size_t firstNumber) {
    try {
      return {path, firstNumber};
    } catch (const InputError& error) {
      throw InputError(key + ": " + error.what() + ", so it has no one inside to walk round. Give a simple polygon" +
                       (key == "points" ? ", or use sutherland-hodgman" : ""));
    }
  }

  /// The lists and the walk are dear, so they are made once, and `run` goes over them.
  Clipped clip() const {
    const Outline given = simpleOutline("window", window.isRectangle() ? window.ring() : onePath(window.corners)[0], 0);
    if (given.winding == 0) throw InputError("window: it has no area; give two opposite corners, or a polygon");
    const std::array windows{given, given.reversed()};
    const std::array indexes{IndexedRing(windows[0].ring), IndexedRing(windows[1].ring)};

    Clipped clipped{{}, {}, points.shape.withPaths({})};
    Paths& pieces = clipped.result.paths.edit();
    std::size_t verticesBefore = 0;
    for (const Path& path : *points.shape.paths) {
      const Outline subject =
          simpleOutline("points", path, std::exchange(verticesBefore, verticesBefore + path.size()));
      if (subject.winding == 0) continue;
      const std::size_t matching = subject.winding == given.winding ? 0 : 1;
      const OutlineWalk& walk = clipped.walks.emplace_back(subject, windows[matching], indexes[matching]);
      clipped.piecesBefore.push_back(pieces.size());
      pieces.insert(pieces.end(), walk.pieces.begin(), walk.pieces.end());
    }
    return clipped;
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const Clipped& clipped = t.cached([&] { return clip(); });
    for (std::size_t subject = 0; subject < clipped.walks.size(); ++subject) {
      t.template checkpoint<0>(subject);
      const auto tell = [&] {
        return Narrator{clipped.walks[subject], *clipped.result.paths, clipped.piecesBefore[subject]};
      };
      t.step([&](Explanation& e) { tell().begin(e); });
      for (std::size_t i = 0; i < clipped.walks[subject].lists.links().size(); ++i) {
        t.template checkpoint<1>(subject, i);
        t.row([&] { return tell().linkRow(clipped.walks[subject].lists.links()[i]); });
        t.step([&](Explanation& e) { tell().markLink(e, i); });
      }
      for (std::size_t i = 0; i < clipped.walks[subject].visits.size(); ++i) {
        t.template checkpoint<2>(subject, i);
        t.row([&] { return tell().visitRow(clipped.walks[subject].visits[i]); });
        t.step([&](Explanation& e) { tell().walkOn(e, i); });
      }
      if (clipped.walks[subject].lists.layout() == Crossing) continue;
      t.row([&] { return tell().containmentRow(); });
      t.step([&](Explanation& e) { tell().noEntry(e); });
    }
    t.step([&](Explanation& e) { tellResult(e, clipped); });
    return {clipped.result};
  }
};

const Registration<WeilerAtherton> registration;

} // namespace
} // namespace pixelstep
