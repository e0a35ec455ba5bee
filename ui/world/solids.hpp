#pragma once

#include "ui/world/viewer.hpp"

#include <map>
#include <memory>

namespace pixelstep::ui {

/// A world's objects as shaded faces. Large meshes are thinned, so a frame costs about the same for any world.
class Solids {
public:
  void show(std::shared_ptr<const World> world);
  /// Points of the world that span its objects.
  Points3 extremes() const;
  bool isThinned() const;
  /// Gives the box on the screen around them.
  Rect draw(const Viewer& viewer) const;

private:
  struct Likeness {
    std::shared_ptr<const Mesh> mesh;
    std::size_t allowance = 0; ///< of triangles
    std::array<glm::dvec3, 2> box{};
  };

  std::shared_ptr<const World> world_;
  std::map<std::shared_ptr<const Mesh>, Likeness> likenesses_;
};

} // namespace pixelstep::ui
