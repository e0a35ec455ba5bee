// Steps through a built-in line, and then through the algorithm in staircase.cpp.

#include "core/engine/stepper.hpp"
#include "core/io/preset.hpp"

#include <iostream>

using namespace pixelstep;

int main() try {
  const Document document = parsePreset(R"({"canvas": {"size": [8, 6]}, "scene": [
    {"algorithm": "bresenham", "points": [[0, 0], [7, 2]]},
    {"algorithm": "staircase", "start": [0, 3], "length": 5}]})");

  Surface scratch;
  Stepper stepper(std::make_shared<const Run>(prepare(document).checked(), scratch));
  while (stepper.step() < stepper.run().steps()) {
    stepper.seek(stepper.step() + 1);
    std::cout << stepper.step() << ". " << stepper.explanation().sentence.text() << '\n';
  }

  const Canvas& canvas = stepper.surface().canvas();
  for (Int y = canvas.box().height - 1; y >= 0; --y) {
    for (Int x = 0; x < canvas.box().width; ++x) std::cout << (canvas[{x, y}] == black ? '.' : '#');
    std::cout << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
