#pragma once

#include <functional>
#include <string>
#include <vector>

namespace pixelstep::ui {

/// A dialog of a few sentences and a row of buttons. Escape closes it, and does nothing else.
class Prompt {
public:
  struct Answer {
    std::string label;
    std::function<void()> action{};
  };
  struct Content {
    std::string title;
    std::string text;
    std::string remark;
    std::vector<Answer> answers; ///< the last is the primary one; if it is the only one, Enter gives it
  };

  void ask(Content content);
  bool isOpen() const { return open_; }
  /// Gives the action of the answer that was chosen in this frame, if it has one.
  std::function<void()> draw();

private:
  Content content_;
  bool open_ = false;
};

} // namespace pixelstep::ui
