#include "core/algorithms/pipeline/geometry_stages.hpp"

#include <ranges>

namespace pixelstep {
namespace {

struct GraphStage : GeometryStage {
  static constexpr About about =
      named("scene-graph", "Scene graph", "Finds each node's model matrix with a matrix stack.");
  using Event = GraphWalk::Event;
  using Visit = GraphWalk::Visit;

  std::shared_ptr<const GraphWalk> walk;

  static Listing listing(const Conventions& conventions) {
    return {{"M ← I;  visit each top node", "visit(node):", "  push a copy of M", "  for each factor F, last to first",
             conventions.vectors == Vectors::Row ? "    M ← F · M" : "    M ← M · F", "  draw the node's mesh with M",
             "  visit each child", "  pop M"},
            {{"node", "Node"}, {"action", "Action"}, {"depth", "Stack"}},
            {"vectors"},
            {&mistakes::factorsInWrongOrder}};
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    t.step([&](Explanation& e) {
      e.say(1, "The stack starts with the identity, and there {} to visit.",
            phrase(walk->visits.size() == 1 ? "is {} node" : "are {} nodes", walk->visits.size()));
      showStack(e, {}, 0, conventions.vectors);
    });
    for (std::size_t i = 0; i < walk->events.size(); ++i) {
      t.checkpoint(i);
      t.row([&] { return row(walk->events[i]); });
      const bool wrongOrder = t.slips(mistakes::factorsInWrongOrder);
      t.step([&](Explanation& e) {
        tell(e, walk->events[i], conventions.vectors);
        if (walk->events[i].kind == Event::Kind::Multiply && !e.terse)
          ask(e, walk->events[i], wrongOrder, conventions.vectors);
      });
    }
    return {};
  }

  Row row(const Event& event) const {
    const Visit& visit = walk->visits[event.visit];
    if (event.kind == Event::Kind::Multiply)
      return {{visit.name, phrase("× {}", visit.factors[event.factors - 1].name), visit.depth}};
    if (event.kind == Event::Kind::Pop) return {{visit.name, "pop", visit.depth - 1}};
    return {{visit.name, event.kind == Event::Kind::Push ? "push" : "draw", visit.depth}};
  }

  void tell(Explanation& e, const Event& event, Vectors vectors) const {
    const Visit& visit = walk->visits[event.visit];
    const std::string parent = visit.parent ? walk->visits[*visit.parent].name : "the world";
    if (event.kind == Event::Kind::Pop) {
      e.say(8, "Leave {}: pop its matrix, and M is that of {} again.", visit.name, parent);
      e.work("So its operations do not reach the nodes that come after it.");
      showStack(e, visit.parent, visit.parent ? walk->visits[*visit.parent].factors.size() : 0, vectors);
      return;
    }
    showStack(e, event.visit, event.factors, vectors);
    if (event.kind == Event::Kind::Push) {
      e.say(3, "Enter {}: push a copy of M, so that it starts from the frame of {}.", visit.name, parent);
      e.matrices = {viewOf({"M", visit.tops.front()}, vectors)};
    } else if (event.kind == Event::Kind::Multiply) {
      const Factor& factor = visit.factors[event.factors - 1];
      e.say(5, "Multiply in {}, which {}.", factor.name, factor.meaning);
      e.work("M ← {}: the factor multiplied in last is the first to act on a vertex.",
             productText("M", factor.name, vectors));
      showProduct(e, {"M", visit.tops[event.factors - 1]}, {factor.name, inDoubles(factor.matrix)},
                  {"new M", visit.tops[event.factors]}, vectors);
    } else if (visit.object) {
      const Mesh& mesh = *geometry->world().objects[*visit.object].mesh;
      e.matrices = {viewOf({"M", visit.tops.back()}, vectors)};
      e.say(6, "M is now the model matrix of {}, with its {} and {}.", visit.name,
            counted(mesh.positions.size(), "vertex", "vertices"),
            counted(mesh.triangles.size(), "triangle", "triangles"));
    }
    if (visit.object && !e.terse)
      markMesh(e, *visit.object, visit.tops[event.factors], event.kind == Event::Kind::Draw);
  }

  /// Asks for the entry that depends most on the order of the product, or else the one that changes most.
  void ask(Explanation& e, const Event& event, bool wrongOrder, Vectors vectors) const {
    const Visit& visit = walk->visits[event.visit];
    const Factor& factor = visit.factors[event.factors - 1];
    const glm::dmat4& before = visit.tops[event.factors - 1];
    const glm::dmat4& after = visit.tops[event.factors];
    const glm::dmat4 reversed = inDoubles(factor.matrix) * before;
    const int entry = std::ranges::max(std::views::iota(0, 16), {}, [&](int i) {
      const auto change = [&](const glm::dmat4& other) {
        return tidy(after[i % 4][i / 4] - other[i % 4][i / 4]).abs();
      };
      return std::pair(change(reversed), change(before));
    });
    const int row = entry / 4;
    const int column = entry % 4;
    const bool rows = vectors == Vectors::Row;
    askNumber(e, "entry",
              phrase("{}, and the next factor {}. What is in row {}, column {} of the new M",
                     lineOfMatrix("M", before, static_cast<std::size_t>(row), vectors), factor.meaning,
                     (rows ? column : row) + 1, (rows ? row : column) + 1),
              tidyParts((wrongOrder ? reversed : after)[column])[static_cast<std::size_t>(row)]);
  }

  Value productOf(const Visit& visit, std::size_t factors, Vectors vectors) const {
    constexpr std::size_t mostNamed = 8;
    Value text = visit.parent ? phrase("M{_}", visit.depth - 1) : Value("I");
    for (std::size_t i = 0; i < std::min(factors, mostNamed); ++i)
      text = i == 0 && !visit.parent ? visit.factors[i].name : productText(text, visit.factors[i].name, vectors);
    return factors > mostNamed ? productText(text, "…", vectors) : text;
  }

  /// The stack while `top` is open, and the axes of its frame.
  void showStack(Explanation& e, std::optional<std::size_t> top, std::size_t factors, Vectors vectors) const {
    if (e.terse) return;
    std::vector<std::vector<Value>> levels;
    for (std::optional<std::size_t> at = top; at; at = walk->visits[*at].parent) {
      const Visit& visit = walk->visits[*at];
      levels.push_back({phrase("M{_}", visit.depth), visit.name,
                        productOf(visit, at == top ? factors : visit.factors.size(), vectors)});
    }
    levels.push_back({"M₁", "world", "I"});
    e.list("Matrix stack", {"", "Node", "Matrix"}, levels.size(), 0, 1, [&](std::size_t i) { return levels[i]; });

    const glm::dmat4 matrix = top ? walk->visits[*top].tops[factors] : glm::dmat4(1);
    for (int axis = 0; axis < 3; ++axis)
      markArrow(e, matrix[3], matrix[3] + matrix[axis], Tone::Result, std::string(1, static_cast<char>('x' + axis)));
  }

  /// Where the matrix so far puts a node's mesh: some of its triangles, if it has many.
  void markMesh(Explanation& e, std::size_t object, const glm::dmat4& matrix, bool isFinal) const {
    constexpr std::size_t mostShown = 600;
    const Mesh& mesh = *geometry->world().objects[object].mesh;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += mesh.triangles.size() / mostShown + 1) {
      std::vector<glm::dvec3> corners;
      for (const std::uint32_t corner : mesh.triangles[i])
        if (const glm::dvec4 at = matrix * glm::dvec4(mesh.positions[corner], 1); at.w > 1e-18)
          corners.emplace_back(at / at.w);
      markPolygon(e, corners, isFinal ? Tone::Now : Tone::Candidate);
    }
  }
};

} // namespace

ItemPtr graphStage(const GeometryPtr& geometry, std::shared_ptr<const GraphWalk> walk) {
  return stageOf(GraphStage{{geometry}, std::move(walk)});
}

} // namespace pixelstep
