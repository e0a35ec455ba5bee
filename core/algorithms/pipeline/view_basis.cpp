#include "core/algorithms/pipeline/view_basis.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/pipeline/space_text.hpp"

#include <glm/geometric.hpp>

namespace pixelstep {
namespace {

constexpr std::array<const char*, 3> axisNames{"u", "v", "n"};

Value crossProductText(const glm::dvec3& left, const glm::dvec3& right) {
  const std::vector<Number> a = tidyParts(left);
  const std::vector<Number> b = tidyParts(right);
  const auto part = [&](std::size_t i, std::size_t j) {
    return phrase("{()}·{()} − {()}·{()}", a[i], b[j], a[j], b[i]);
  };
  return phrase("({},  {},  {})", part(1, 2), part(2, 0), part(0, 1));
}

Row vectorRow(const char* name, const char* formula, const glm::dvec3& vector) {
  const std::vector<Number> parts = tidyParts(vector);
  return {{name, formula, parts[0], parts[1], parts[2]}};
}

} // namespace

glm::dvec3 inDoubles(const Triple& triple) {
  return {triple[0].toDouble(), triple[1].toDouble(), triple[2].toDouble()};
}

NumbersSlot vectorSlot(Triple& triple, bool isPosition) {
  auto& [x, y, z] = triple;
  NumbersSlot slot{{&x, &y, &z}, {"x", "y", "z"}};
  slot.inWorld = isPosition;
  return slot;
}

Fields Camera::fields() {
  return {{"eye", "Eye", "Where the camera is, as [x, y, z].", vectorSlot(eye, true), true},
          {"target", "Target", "The point that it looks at.", vectorSlot(target, true)},
          {"up", "Up", "A direction that will point up in the picture.", vectorSlot(up, false)}};
}

ViewBasis::ViewBasis(const Camera& camera)
    : eye_(inDoubles(camera.eye)), target_(inDoubles(camera.target)), up_(inDoubles(camera.up)),
      back_(inDoubles(Triple{camera.eye[0] - camera.target[0], camera.eye[1] - camera.target[1],
                             camera.eye[2] - camera.target[2]})) {
  constexpr double nothing = 1e-12;
  if (glm::length(back_) < nothing)
    throw InputError(
        phrase("the eye is at the target, {}, so there is no direction to look in. Move one of them", vectorText(eye_))
            .text());
  if (glm::length(up_) < nothing)
    throw InputError("up is (0, 0, 0), which is no direction. Give one such as [0, 1, 0]");
  for (int line = 1; line <= lines; ++line) workOut(line, false);
  if (glm::length(side_) < nothing * glm::length(up_))
    throw InputError(phrase("up {} is parallel to the view direction {}, so up × n is zero and gives no u. Give an "
                            "up that points another way, such as {}",
                            vectorText(up_), vectorText(-back_), std::abs(n_.y) > 0.9 ? "[0, 0, -1]" : "[0, 1, 0]")
                         .text());
}

const Mistake& ViewBasis::mistakeOn(int line) {
  if (line == 1) return mistakes::viewDirectionReversed;
  return line == lines ? mistakes::factorsInWrongOrder : mistakes::crossProductReversed;
}

void ViewBasis::workOut(int line, bool reversed) {
  if (line == 1 && reversed) back_ = -back_;
  if (line == 2) n_ = unitOrZero(back_);
  if (line == 3) side_ = reversed ? glm::cross(n_, up_) : glm::cross(up_, n_);
  if (line == 4) u_ = unitOrZero(side_);
  if (line == 5) v_ = reversed ? glm::cross(u_, n_) : glm::cross(n_, u_);
  if (line == lines) matrix_ = reversed ? translation() * rotation() : rotation() * translation();
}

Listing ViewBasis::listing(Vectors vectors) {
  const bool rows = vectors == Vectors::Row;
  return {{"N ← eye − target", "n ← N / |N|", "U ← up × n", "u ← U / |U|", "v ← n × u",
           rows ? "R ← the matrix with columns u, v, n" : "R ← the matrix with rows u, v, n", "T ← translate by −eye",
           rows ? "V ← T · R" : "V ← R · T"},
          {{"name", "Name"}, {"formula", "Formula"}, {"x", "x"}, {"y", "y"}, {"z", "z"}},
          {"vectors"},
          {&mistakes::viewDirectionReversed, &mistakes::crossProductReversed, &mistakes::factorsInWrongOrder}};
}

glm::dmat4 ViewBasis::rotation() const { return glm::transpose(glm::dmat3(u_, v_, n_)); }

glm::dmat4 ViewBasis::translation() const {
  glm::dmat4 matrix(1);
  matrix[3] = {-eye_, 1};
  return matrix;
}

World ViewBasis::world() const {
  World world;
  world.eye = eye_;
  world.target = target_;
  world.view = matrix();
  world.hasProjection = false;
  return world;
}

Row ViewBasis::row(int line) const {
  switch (line) {
  case 1: return vectorRow("N", "eye − target", back_);
  case 2: return vectorRow("n", "N / |N|", n_);
  case 3: return vectorRow("U", "up × n", side_);
  case 4: return vectorRow("u", "U / |U|", u_);
  case 5: return vectorRow("v", "n × u", v_);
  case 7: return vectorRow("T", "−eye", -eye_);
  default: return vectorRow("t", "−eye · (u, v, n)", matrix()[3]);
  }
}

void ViewBasis::tell(Explanation& e, int line, int part, Vectors vectors) const {
  const auto scaled = [&](const char* name, const glm::dvec3& vector) {
    const Number length = tidy(glm::length(vector));
    e.work("|{}| = √({}) = {};   {} / {()}", name, dotProductText(tidyParts(vector), tidyParts(vector)), length,
           vectorText(vector), length);
  };
  if (line == 1) {
    e.say(1, "N = {} points from the target back to the eye: the camera looks along −N.", vectorText(back_));
    e.work("N = eye − target = {} − {}", vectorText(eye_), vectorText(target_));
  } else if (line == 2) {
    e.say(2, "At length 1 it is n = {}, the camera's z axis.", vectorText(n_));
    scaled("N", back_);
  } else if (line == 3) {
    e.say(3, "U = {} is at right angles to both up and n, so it points to the camera's right.", vectorText(side_));
    e.work("U = up × n = {}", crossProductText(up_, n_));
  } else if (line == 4) {
    e.say(4, "At length 1 it is u = {}, the camera's x axis.", vectorText(u_));
    scaled("U", side_);
  } else if (line == 5) {
    e.say(5, "v = {} is the camera's y axis. It has length 1 already, as n and u are at right angles.", vectorText(v_));
    e.work("v = n × u = {}", crossProductText(n_, u_));
  } else {
    tellMatrix(e, line, part, vectors);
  }
  e.variable("eye", vectorText(eye_));
  e.variable("up", vectorText(up_));
  if (line >= 2) e.variable("n", vectorText(n_), line == 2);
  if (line >= 4) e.variable("u", vectorText(u_), line == 4);
  if (line >= 5) e.variable("v", vectorText(v_), line == 5);
  if (line == 1 && back_.y != 0) e.events.emplace_back("tilted");
  if (e.terse) return;
  mark(e, line);
  ask(e, line, part, vectors);
}

void ViewBasis::ask(Explanation& e, int line, int part, Vectors vectors) const {
  const auto given = [](const char* first, const glm::dvec3& a, const char* second, const glm::dvec3& b) {
    return phrase("{} = {} and {} = {}", first, vectorText(a), second, vectorText(b));
  };
  if (line == 1) askForPart(e, given("eye", eye_, "target", target_), "N", back_);
  if (line == 2) askForPart(e, phrase("N = {}", vectorText(back_)), "n", n_);
  if (line == 3) askForPart(e, given("up", up_, "n", n_), "U", side_);
  if (line == 4) askForPart(e, phrase("U = {}", vectorText(side_)), "u", u_);
  if (line == 5) askForPart(e, given("n", n_, "u", u_), "v", v_);
  if (line != lines) return;
  const auto index = static_cast<std::size_t>(part);
  askNumber(e, "entry",
            phrase("{}. What is entry {} of V's last {}",
                   given("eye", eye_, axisNames.at(index), std::array{u_, v_, n_}.at(index)), part + 1,
                   vectors == Vectors::Row ? "row" : "column"),
            tidyParts(matrix_[3])[index]);
}

void ViewBasis::tellMatrix(Explanation& e, int line, int part, Vectors vectors) const {
  const bool rows = vectors == Vectors::Row;
  if (line == 7) {
    e.say(7, "T moves the whole world by {}, which takes the eye to the origin.", vectorText(-eye_));
    e.matrices = {viewOf({"T", translation()}, vectors)};
    return;
  }
  if (line == rotationLine) {
    e.say(line, "R has u, v and n as its {}, so it turns them onto the x, y and z axes.", rows ? "columns" : "rows");
    e.work("Each new coordinate is a dot product with one of them.");
    e.matrices = {viewOf({"R", rotation()}, vectors)};
    return;
  }
  const auto index = static_cast<std::size_t>(part);
  const char* name = axisNames.at(index);
  const Number entry = tidyParts(matrix()[3])[index];
  e.say(8, "V = {} keeps R, and entry {} of its last {} is −eye · {} = {}.", productText("R", "T", vectors), part + 1,
        rows ? "row" : "column", name, entry);
  e.work("{} = {}", dotProductText(tidyParts(std::array{u_, v_, n_}.at(index)), tidyParts(-eye_)), entry);
  showProduct(e, {"R", rotation()}, {"T", translation()}, {"V", matrix()}, vectors);
  e.matrices[0].litRow = e.matrices[2].litRow = rows ? 3 : index;
  e.matrices[1].litColumn = e.matrices[2].litColumn = rows ? index : 3;
  for (std::size_t later = index + 1; later < 3; ++later) e.matrices[2].cells[rows ? 12 + later : 4 * later + 3] = {};
}

void ViewBasis::mark(Explanation& e, int line) const {
  const double reach = glm::length(back_) / 3; // so that the axes show at any scale
  const auto arrow = [&](const glm::dvec3& direction, const char* name, Tone tone) {
    e.inWorld.push_back({WorldMark::Kind::Arrow, tone, {eye_, eye_ + unitOrZero(direction) * reach}, name});
  };
  e.inWorld.push_back(
      {WorldMark::Kind::Arrow, line == 1 ? Tone::Now : Tone::Ghost, {target_, eye_}, line == 1 ? "N" : ""});
  if (line < 5) arrow(up_, "up", line == 3 ? Tone::Candidate : Tone::Ghost);
  if (line >= 2) arrow(n_, "n", line == 2 ? Tone::Now : Tone::Result);
  if (line >= 3) arrow(u_, line == 3 ? "U" : "u", line <= 4 ? Tone::Now : Tone::Result);
  if (line >= 5) arrow(v_, "v", line == 5 ? Tone::Now : Tone::Result);
  if (line == 7) e.inWorld.push_back({WorldMark::Kind::Arrow, Tone::Now, {eye_, glm::dvec3(0)}, "−eye"});
}

} // namespace pixelstep
