#include "core/algorithms/pipeline/space_text.hpp"
#include "core/algorithms/pipeline/view_basis.hpp"
#include "core/base/dice.hpp"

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

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const glm::dvec3 point(pixel.toVec(), 0);
    return phrase("V takes the world's point {} to {}, measured along u, v and n", vectorText(point),
                  vectorText(glm::dvec3(ViewBasis(camera).matrix() * glm::dvec4(point, 1))));
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    // Both |N| and its length on the ground are whole, so u, v and n are simple fractions.
    using Offset = std::array<Int, 3>;
    const auto back = dice.pick<Offset>(
        {{3, 0, 4}, {4, 0, 3}, {6, 0, 8}, {0, 3, 4}, {0, 4, 3}, {4, 3, 0}, {3, 4, 0}, {3, 12, 4}, {4, 12, 3}});
    for (std::size_t axis = 0; axis < 3; ++axis) {
      camera.target.at(axis) = dice.between(-2, 3);
      camera.eye.at(axis) = camera.target.at(axis) + back.at(axis) * (axis != 1 && dice.oneIn(3) ? -1 : 1);
    }
    return Posed{phrase(
        "A camera's eye is at {}. It looks at {}, with up = {}. Find its axes u, v and n, and the view matrix.",
        vectorText(inDoubles(camera.eye)), vectorText(inDoubles(camera.target)), vectorText(inDoubles(camera.up)))};
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"level", "Looks along the ground", "tilted", 0, 0}, {"tilted", "Looks down", "tilted"}};
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    return {.matrix = tidyMatrix(ViewBasis(camera).run(conventions.vectors, t), conventions.vectors)};
  }
};

const Registration<ViewMatrix> registration;

} // namespace
} // namespace pixelstep
