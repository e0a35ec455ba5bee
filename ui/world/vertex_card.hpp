#pragma once

#include "ui/world/viewer.hpp"

namespace pixelstep::ui {

struct VertexId {
  std::size_t object = 0;
  std::size_t vertex = 0;
};

/// Where it is in the world, if the world has such a vertex.
std::optional<glm::dvec3> positionOf(const World& world, VertexId id);

/// The vertex under the mouse. One in front beats one behind it. It takes time for every vertex of the world.
std::optional<VertexId> vertexAt(const World& world, const Viewer& viewer, ImVec2 mouse);

ImVec2 vertexCardSize();
/// A table of the vertex in every space, with the row of the space on show lit. False once the user closes it.
bool drawVertexCard(const World& world, VertexId id, Space shown, Rect card);

} // namespace pixelstep::ui
