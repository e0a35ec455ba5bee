#include "core/algorithms/pipeline/space_text.hpp"
#include "core/algorithms/pipeline/view_basis.hpp"

namespace pixelstep {
namespace {

struct ViewMatrix {
  static constexpr About about{.name = "view-matrix",
                               .title = "View matrix",
                               .summary = "Builds a camera's axes u, v and n from its eye, target and up.",
                               .topic = Topic::Pipeline,
                               .rank = 10,
                               .output = Output::Geometry};
  Camera camera;

  Fields fields() { return camera.fields(); }
  void check() const { static_cast<void>(ViewBasis(camera)); }
  void sample(const Sampler& /*canvas*/) { camera.eye = {4, 12, 3}; }
  static Listing listing(const Conventions& conventions) { return ViewBasis::listing(conventions.vectors); }
  std::shared_ptr<const World> world() const { return std::make_shared<const World>(ViewBasis(camera).world()); }

  Outcome run(const Conventions& conventions, auto& t) const {
    const ViewBasis basis(camera);
    basis.run(conventions.vectors, t);
    return {.matrix = tidyMatrix(basis.matrix(), conventions.vectors)};
  }
};

const Registration<ViewMatrix> registration;

} // namespace
} // namespace pixelstep
