#pragma once

#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"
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

  const glm::dmat4& matrix() const { return matrix_; }
  /// A world with this camera, and nothing else yet.
  World world() const;

  /// Gives the view matrix.
  glm::dmat4 run(Vectors vectors, auto& t) const {
    ViewBasis worked = *this;
    for (int line = 1; line <= lines; ++line) {
      for (int part = 0; part < (line == lines ? 3 : 1); ++part) {
        worked.workOut(line, t.slips(mistakeOn(line)));
        if (line != rotationLine && part == 0) t.row([&] { return worked.row(line); });
        t.step([&](Explanation& e) { worked.tell(e, line, part, vectors); });
      }
    }
    return worked.matrix_;
  }

private:
  static constexpr int lines = 8;
  static constexpr int rotationLine = 6; // R is the three rows above it

  static const Mistake& mistakeOn(int line);
  /// Does one line of the pseudocode, with its operands the wrong way round if `reversed`.
  void workOut(int line, bool reversed);
  glm::dmat4 rotation() const;
  glm::dmat4 translation() const;
  Row row(int line) const;
  void tell(Explanation& e, int line, int part, Vectors vectors) const;
  void tellMatrix(Explanation& e, int line, int part, Vectors vectors) const;
  void ask(Explanation& e, int line, int part, Vectors vectors) const;
  void mark(Explanation& e, int line) const;

  glm::dvec3 eye_;
  glm::dvec3 target_;
  glm::dvec3 up_;
  glm::dvec3 back_; ///< n and u, before they are scaled to length 1
  glm::dvec3 side_{0};
  glm::dvec3 n_{0};
  glm::dvec3 u_{0};
  glm::dvec3 v_{0};
  glm::dmat4 matrix_{1};
};

} // namespace pixelstep
