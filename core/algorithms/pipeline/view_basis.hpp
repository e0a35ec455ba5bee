#pragma once

#include "core/engine/algorithm.hpp"
#include "core/engine/world.hpp"

namespace pixelstep {

struct Camera {
  Triple eye{0, 0, 5};
  Triple target{0, 0, 0};
  Triple up{0, 1, 0};

  Fields fields();
};

glm::dvec3 inDoubles(const Triple& triple);
/// From 0 to 1.
inline glm::dvec3 inDoubles(const Ink& ink) { return inDoubles(ink.channels) / 255.0; }

/// Three numbers named x, y and z. A position can be dragged in the world view.
NumbersSlot vectorSlot(Triple& triple, bool isPosition);

/// A camera's axes u, v and n and its view matrix, with all that is needed to step through them.
class ViewBasis {
public:
  /// Throws InputError, with the reason, if the camera has no basis.
  explicit ViewBasis(const Camera& camera);

  static Listing listing(Vectors vectors);

  glm::dmat4 matrix() const { return rotation() * translation(); }
  /// A world with this camera, and nothing else yet.
  World world() const;

  void run(Vectors vectors, auto& t) const {
    for (int line = 1; line <= lines; ++line) {
      if (line != rotationLine) t.row([&] { return row(line); });
      for (int part = 0; part < (line == lines ? 3 : 1); ++part)
        t.step([&](Explanation& e) { tell(e, line, part, vectors); });
    }
  }

private:
  static constexpr int lines = 8;
  static constexpr int rotationLine = 6; // R is the three rows above it

  glm::dmat4 rotation() const;
  glm::dmat4 translation() const;
  Row row(int line) const;
  void tell(Explanation& e, int line, int part, Vectors vectors) const;
  void tellMatrix(Explanation& e, int line, int part, Vectors vectors) const;
  void mark(Explanation& e, int line) const;

  glm::dvec3 eye_;
  glm::dvec3 target_;
  glm::dvec3 up_;
  glm::dvec3 back_; ///< n and u, before they are scaled to length 1
  glm::dvec3 side_{0};
  glm::dvec3 n_{0};
  glm::dvec3 u_{0};
  glm::dvec3 v_{0};
};

} // namespace pixelstep
