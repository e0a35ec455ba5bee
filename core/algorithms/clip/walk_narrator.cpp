#include "core/algorithms/clip/walk_narrator.hpp"

#include "core/algorithms/fill/asking.hpp"

#include <utility>

namespace pixelstep {
namespace {

using Side = LinkedOutlines::Side;
using Link = LinkedOutlines::Link;
using Node = LinkedOutlines::Node;
using enum LinkedOutlines::Side;
using enum LinkedOutlines::Layout;

constexpr std::size_t mostLabelled = 24;

const char* listName(Side side) { return side == Subject ? "polygon" : "window"; }

const char* roleOf(const Link& link) {
  if (link.enters) return link.leaves ? "out, in" : "in";
  return link.leaves ? "out" : "touch";
}

Value nameOf(const Node& node, Side side) {
  if (node.link) return phrase("I{_}", *node.link + 1);
  return side == Subject ? vertexName(*node.number) : "W" + std::to_string(*node.number + 1);
}

} // namespace

void WalkNarrator::show(Explanation& e, std::size_t marked, std::size_t piecesDone,
                        std::array<std::optional<std::size_t>, 2> focus) const {
  if (e.terse) return;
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

void WalkNarrator::begin(Explanation& e) const {
  const std::size_t links = walk.lists.links().size();
  if (links == 0)
    e.say(2, "The two outlines never meet, so each list holds only its own vertices.");
  else
    e.say(2, "The outlines meet at {}, which both lists take in order.", counted(links, "point", "points"));
  e.work("The window is listed the same way round as the polygon.");
  show(e, 0, 0);
}

Row WalkNarrator::linkRow(std::size_t index) const {
  const Link& link = walk.lists.links()[index];
  const Node& node = nodeOf(link);
  return {{nameOf(node, Subject), node.vertex.at, "both", phrase("mark {}", roleOf(link))},
          {},
          node.vertex.at,
          link.enters == link.leaves};
}

void WalkNarrator::markLink(Explanation& e, std::size_t index) const {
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
  const Point& ahead = list[(link.node[Subject] + 1) % list.size()].vertex.at;
  e.figure.arrow(at, ahead, Tone::Now);
  e.figure.diamond(at, Tone::Now);
  askChoice(e, "role",
            phrase("The polygon passes I{_} {} on its way to {}. How is that point marked", index + 1, at, ahead),
            {"touch", "in", "out", "out, in"}, (link.enters ? 1U : 0U) + (link.leaves ? 2U : 0U));
}

Row WalkNarrator::visitRow(std::size_t index) const {
  const Visit& visit = walk.visits[index];
  static constexpr std::array actions{"start piece ", "add", "pass", "add, turn", "close piece "};
  const bool namesPiece = visit.kind == Visit::Kind::Start || visit.kind == Visit::Kind::Close;
  const Node& node = nodeOf(visit);
  return {{nameOf(node, visit.side), node.vertex.at, listName(visit.side),
           phrase("{}{}", actions[std::to_underlying(visit.kind)],
                  namesPiece ? Value(piecesBefore + visit.piece + 1) : Value())},
          {},
          node.vertex.at};
}

void WalkNarrator::sayVisit(Explanation& e, const Visit& visit) const {
  const bool onSubject = visit.side == Subject;
  const Value point = phrase("{} {}", nameOf(nodeOf(visit), visit.side), nodeOf(visit).vertex.at);
  const std::size_t piece = piecesBefore + visit.piece + 1;
  switch (visit.kind) {
  case Visit::Kind::Start: return e.say(4, "{} is an entry that no piece has used: start piece {}.", point, piece);
  case Visit::Kind::Add:
    return e.say(onSubject ? 6 : 7, "Follow the {} to {}, and add it.", listName(visit.side), point);
  case Visit::Kind::Pass: return e.say(onSubject ? 6 : 7, "{} is only a touch along this edge: go straight on.", point);
  case Visit::Kind::Turn:
    return e.say(onSubject ? 6 : 7, "The polygon {} at {}: add it, and turn onto the {}.",
                 onSubject ? "leaves" : "enters", point, listName(onSubject ? Clip : Subject));
  case Visit::Kind::Close:
    return e.say(8, "The window leads back to {}: piece {} is closed, with {} vertices.", point, piece, visit.vertices);
  }
}

void WalkNarrator::askVisit(Explanation& e, std::size_t index) const {
  const Visit& visit = walk.visits[index];
  if (visit.kind == Visit::Kind::Pass) return;
  Value prompt = "A new piece starts, at the first point that can start one in the polygon's list. Where";
  if (visit.kind != Visit::Kind::Start)
    prompt = phrase("The walk is at {}. Which vertex, entry or exit does it come to next",
                    nodeOf(walk.visits[index - 1]).vertex.at);
  askPoint(e, "next", prompt, nodeOf(visit).vertex.at);
}

void WalkNarrator::walkOn(Explanation& e, std::size_t index) const {
  const Visit& visit = walk.visits[index];
  const Node& node = nodeOf(visit);
  const bool closes = visit.kind == Visit::Kind::Close;
  sayVisit(e, visit);
  e.variable("Piece", piecesBefore + visit.piece + 1, visit.kind == Visit::Kind::Start);
  const bool turns = visit.kind == Visit::Kind::Turn;
  e.variable("Following", listName((visit.side == Subject) != turns ? Subject : Clip), turns);
  e.variable("Vertices", visit.vertices);
  if (closes) e.events.emplace_back("piece");
  if (e.terse) return;
  askVisit(e, index);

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

const char* WalkNarrator::containment() const {
  if (walk.lists.layout() == Apart) return "none";
  return listName(walk.lists.layout() == SubjectInside ? Subject : Clip);
}

Row WalkNarrator::containmentRow() const {
  return {{Value(), Value(), Value(), phrase("no entry: keep {}", containment())}};
}

void WalkNarrator::noEntry(Explanation& e) const {
  if (walk.lists.layout() == Apart)
    e.say(9, "There is no entry, and neither outline is inside the other: keep nothing.");
  else
    e.say(9, "There is no entry, and the {} is inside the other outline: keep all of it.", containment());
  show(e, walk.lists.links().size(), walk.pieces.size());
  askChoice(e, "kept", "The polygon never enters the window. What is kept", {"the polygon", "the window", "nothing"},
            walk.lists.layout() == Apart ? 2 : (walk.lists.layout() == SubjectInside ? 0 : 1));
}

void WalkNarrator::finish(Explanation& e, const Clipped& clipped) {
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

} // namespace pixelstep
