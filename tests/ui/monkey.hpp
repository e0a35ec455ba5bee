#pragma once

#include "core/base/dice.hpp"
#include "tests/ui/driver.hpp"

#include <deque>
#include <set>

namespace pixelstep::ui {

/// A user who presses, drags, types and drops at random. An event is one change of the input, and the frame after it.
/// Its home, its working folder and every file dialog are held inside a temporary folder.
class Monkey : public Driver {
protected:
  void SetUp() override;
  void TearDown() override;

  /// Does one thing that takes a few events, such as a click, a drag or filling in a field.
  void act();
  void tap(ImGuiKeyChord chord);
  /// Lets go of everything, and closes whatever is open.
  void calmDown();

  Dice dice{0};
  Int events = 0;
  std::filesystem::path home;
  std::vector<std::filesystem::path> examples; ///< copies, which it may save over
  std::string firstText;                       ///< of the open document, when it was opened
  std::set<std::string> modesSeen;

private:
  template <class List> auto oneOf(const List& list) {
    return *std::next(std::begin(list), dice.between(0, std::ssize(list) - 1));
  }
  void note(std::string act);
  void event(float seconds = 1.0F / 60);
  void point(ImVec2 place);
  void setButton(ImGuiMouseButton which, bool down);
  ImVec2 placeIn(const Rect& area);
  ImVec2 somewhere();
  void clickSomewhere();
  void dragSomewhere();
  void fillIn();
  void pressSomeKey();
  void changeSurroundings();

  std::filesystem::path folderBefore_;
  std::map<std::string, std::optional<std::string>> environmentBefore_;
  std::uint64_t openings_ = 0;
  std::deque<std::string> acts_;
};

} // namespace pixelstep::ui
