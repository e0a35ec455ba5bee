#pragma once

#include "core/algorithms/pipeline/screen_mesh.hpp"

namespace pixelstep {

/// The painter's algorithm's order: whole faces by the depth of their centroids, the furthest first.
struct FaceOrder {
  FaceOrder(const World& world, const ScreenMesh& mesh);

  struct Face {
    double depth;             ///< −z in view space
    std::uint32_t firstPiece; ///< among the mesh's triangles
  };

  std::vector<Face> faces;
  std::vector<std::uint32_t> triangles; ///< each face's pieces, in that order
};

/// The stage that steps through the order.
ItemPtr faceSortStage(std::shared_ptr<const World> world, std::shared_ptr<const ScreenMesh> mesh,
                      std::shared_ptr<const FaceOrder> order);

} // namespace pixelstep
