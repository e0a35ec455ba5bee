#pragma once

#include "core/engine/fields.hpp"
#include "core/engine/mesh_source.hpp"
#include "core/engine/world.hpp"

namespace pixelstep {

struct MaterialSettings {
  Number ambient = 1;
  Number diffuse = 1;
  Number specular = 0;
  Number shininess = 32;

  Fields fields();
};

struct Node {
  std::string name;
  MeshSource mesh;
  Ink color;
  MaterialSettings material;
  std::vector<Op> ops;
  std::vector<Node> children;

  static Node starter();
  Fields fields();
};

/// A depth-first walk of the nodes with a matrix stack.
struct GraphWalk {
  struct Visit {
    std::string name;
    std::optional<std::size_t> parent;
    std::size_t depth;            ///< of the stack, while it is open
    std::vector<Factor> factors;  ///< in the order that they are multiplied in, which is the last to act first
    std::vector<glm::dmat4> tops; ///< after 0, 1, 2, … factors
    std::optional<std::size_t> object{};
  };
  struct Event {
    enum class Kind : std::uint8_t { Push, Multiply, Draw, Pop };

    Kind kind;
    std::size_t visit;
    std::size_t factors; ///< multiplied in by the end of it
  };

  std::vector<Visit> visits;
  std::vector<Event> events;

  /// Adds each node that has a mesh to `objects`. Throws InputError.
  GraphWalk(const std::vector<Node>& nodes, std::vector<WorldObject>& objects);

private:
  void walk(const Node& node, std::optional<std::size_t> parent, const Ink& inherited,
            std::vector<WorldObject>& objects);
};

} // namespace pixelstep
