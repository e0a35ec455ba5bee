#include "core/algorithms/pipeline/scene_graph.hpp"

#include "core/algorithms/pipeline/space_text.hpp"
#include "core/algorithms/pipeline/view_basis.hpp"
#include "core/base/text.hpp"

#include <glm/geometric.hpp>

#include <filesystem>

namespace pixelstep {
namespace {

std::string nameOf(const Node& node, std::size_t visit) {
  if (!node.name.empty()) return node.name;
  if (node.mesh.kind == MeshSource::Kind::BuiltIn) return node.mesh.name;
  if (node.mesh.kind == MeshSource::Kind::File) return std::filesystem::path(node.mesh.name).stem().string();
  return "node " + std::to_string(visit + 1);
}

void checkSize(const glm::dmat4& matrix) {
  for (int column = 0; column < 4; ++column)
    if (glm::length(matrix[column]) > 1e18)
      throw InputError("they scale or move it far past the limit for coordinates, ±" +
                       withThousands(limits::coordinate));
}

} // namespace

Fields MaterialSettings::fields() {
  const auto share = [](Number& value) { return NumbersSlot{{&value}, {}, 0, 1}; };
  return {
      {"ambient", "Ambient", "How much of the ambient light it reflects, from 0 to 1.", share(ambient)},
      {"diffuse", "Diffuse", "How much of the other lights it scatters, from 0 to 1.", share(diffuse)},
      {"specular", "Specular", "How bright its highlights are, from 0 to 1.", share(specular)},
      {"shininess", "Shininess", "The higher, the smaller its highlights.", NumbersSlot{{&shininess}, {}, 1, 10'000}}};
}

Node Node::starter() {
  Node node;
  node.mesh = builtInMesh("cube");
  node.color = Ink::of({0x2F6FDE});
  return node;
}

Fields Node::fields() {
  return {{"name", "Name", "What the tables call it.", TextSlot{&name}},
          {"mesh", "Mesh", "A built-in name, an OBJ file, or vertices and faces.", MeshSlot{&mesh}},
          {"color", "Colour", "For a mesh with no colours of its own. Children inherit it.", &color},
          {"material", "Material", "How it reflects light.", GroupSlot{material.fields()}},
          {"ops", "Operations", "They apply in the order listed, to its children too.", OpsSlot{&ops, 3}},
          {"children", "Children", "Nodes that move with it.", listOf(children, "node")}};
}

GraphWalk::GraphWalk(const std::vector<Node>& nodes, std::vector<WorldObject>& objects) {
  for (std::size_t i = 0; i < nodes.size(); ++i)
    within("nodes: node " + std::to_string(i + 1), [&] { walk(nodes[i], {}, {}, objects); });
}

void GraphWalk::walk(const Node& node, std::optional<std::size_t> parent, const Ink& inherited,
                     std::vector<WorldObject>& objects) {
  const std::size_t index = visits.size();
  Visit visit{nameOf(node, index),
              parent,
              parent ? visits[*parent].depth + 1 : 2,
              {},
              {parent ? visits[*parent].tops.back() : glm::dmat4(1)}};
  events.push_back({Event::Kind::Push, index, 0});
  within("ops", [&] {
    visit.factors = factorsOf(node.ops, 3);
    std::ranges::reverse(visit.factors);
    for (const Factor& factor : visit.factors) {
      events.push_back({Event::Kind::Multiply, index, visit.tops.size()});
      visit.tops.push_back(visit.tops.back() * inDoubles(factor.matrix));
      checkSize(visit.tops.back());
    }
  });

  const std::size_t factors = visit.factors.size();
  const Ink& color = node.color.given ? node.color : inherited;
  if (node.mesh.mesh) {
    const MaterialSettings& material = node.material;
    visit.object = objects.size();
    objects.push_back({visit.name, node.mesh.mesh, visit.tops.back(), inDoubles(color),
                       Material{material.ambient.toDouble(), material.diffuse.toDouble(), material.specular.toDouble(),
                                material.shininess.toDouble()}});
    events.push_back({Event::Kind::Draw, index, factors});
  }
  visits.push_back(std::move(visit));
  for (std::size_t i = 0; i < node.children.size(); ++i)
    within("children: node " + std::to_string(i + 1), [&] { walk(node.children[i], index, color, objects); });
  events.push_back({Event::Kind::Pop, index, factors});
}

} // namespace pixelstep
