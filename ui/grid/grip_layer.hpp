#pragma once

#include "core/editor/grips.hpp"
#include "core/export/drawing/sketches.hpp"
#include "ui/grid/labels.hpp"
#include "ui/session.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace pixelstep::ui {

/// Something under the mouse that can be dragged.
struct Grip {
  enum class Kind : std::uint8_t { Handle, Vertex, Edge, Inside };

  Kind kind;
  std::size_t item;
  std::size_t index = 0; ///< of the handle, the vertex, or the edge's first vertex
  OutlineId outline{};
  bool isRectangle = false;
  bool operator==(const Grip&) const = default;
};

/// The vertices and handles on the grid: the selected item's, and in a small scene the others' too.
class GripLayer {
public:
  static constexpr std::size_t mostItems = art::mostItemsInSmallScene;

  /// Call before the other two in each frame.
  void update(const Session& session);
  std::optional<Grip> gripAt(const Session& session, ImVec2 point) const;
  void draw(const Session& session, const std::optional<Grip>& hot, Labels& labels) const;

  /// The view in which an item's coordinates are measured.
  static Camera cameraOf(const Session& session, const Item& item);

private:
  struct Grips {
    std::size_t index;
    ItemPtr source;
    std::shared_ptr<Item> draft;
    std::vector<Outline> outlines;
    std::vector<Handle> handles;
  };

  std::vector<Grips> items_; // the selected one first
  std::uint64_t runNumber_ = 0;
};

} // namespace pixelstep::ui
