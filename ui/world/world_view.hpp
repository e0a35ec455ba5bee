#pragma once

#include "core/editor/world_grips.hpp"
#include "ui/grid/labels.hpp"
#include "ui/session.hpp"
#include "ui/world/solids.hpp"
#include "ui/world/vertex_card.hpp"

namespace pixelstep::ui {

/// The scene from outside: it can be orbited, its camera dragged, and its vertices picked.
class WorldView {
public:
  /// `stage` has a world.
  void draw(Session& session, const Stage& stage, Rect area);
  /// The choice of space, which ends at `right`.
  void drawSpaces(const World& world, ImVec2 right, float room);

  bool fitted() const { return fitted_; }
  /// Back to the direction and the distance that it starts with.
  void fit();
  /// For another document or another item.
  void startAgain();

private:
  struct Drag {
    std::optional<std::size_t> grip;
    bool pans = false;
    bool moved = false;
    glm::dvec3 from{0};
    double depth = 0;
    std::optional<glm::dvec3> reached{};
  };

  void follow(const Session& session, const Stage& stage);
  void aim(Rect area);
  std::optional<std::size_t> gripAt(const Viewer& viewer, ImVec2 mouse) const;
  void useMouse(Session& session);
  void drag(Session& session, Drag& drag);
  void drawGrips(const Viewer& viewer, Labels& labels) const;
  void drawPicks(const Viewer& viewer) const;

  std::shared_ptr<const World> world_;
  std::size_t item_ = 0;
  std::unique_ptr<Item> input_; // that the grips point into
  std::vector<WorldGrip> grips_;
  Solids solids_;

  Space space_ = Space::World;
  Orbit orbit_;
  bool fitted_ = true;
  Points3 framed_; // what a fitted view keeps in sight, in the space on show; empty until it is worked out
  double reach_ = 1;

  std::optional<Drag> drag_;
  std::optional<std::size_t> hotGrip_;
  std::optional<VertexId> hotVertex_;
  std::optional<VertexId> picked_;
};

} // namespace pixelstep::ui
